"""Translating our commands' descriptions, options and choices, as Discord lists them."""

import discord
from discord import app_commands

from hitblow.text.language import LANGUAGES, N_, language
from hitblow.text.terms import rules_line
from hitblow.variant import Variant

GROUP_NAME = "hitblow"

# An option takes its name from an argument, where Babel cannot find it. One that is left out of
# this list keeps its English name.
OPTION_NAMES = (
    *(N_("rules"), N_("length"), N_("digits"), N_("repeats"), N_("leading_zero"), N_("colours")),
    *(N_("scoring"), N_("lies"), N_("mine"), N_("level"), N_("minutes"), N_("rounds")),
    *(N_("code"), N_("score"), N_("turn"), N_("secret"), N_("clues")),
    *(N_("player"), N_("opponent"), N_("period")),
    *(N_("language"), N_("timezone"), N_("clear")),
    *(N_("daily_channel"), N_("daily_hour"), N_("daily_role")),
)


class CommandTranslator(app_commands.Translator):
    """Translates `/hitblow`, and leaves the bot's other commands as they are."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        # Commands keep their English names, so that advice from any player works for all.
        where = app_commands.TranslationContextLocation
        is_name = context.location in (where.command_name, where.group_name)
        if is_name or locale.value not in LANGUAGES or not _is_ours(string, context.data):
            return None
        in_locale = language(locale.value)
        if "rules" in string.extras:
            return rules_line(Variant(string.extras["rules"]), in_locale)
        return in_locale(string.message)


def _is_ours(string: app_commands.locale_str, part: object) -> bool:
    """Say whether a part of a command belongs to `/hitblow`."""
    command = part.command if isinstance(part, app_commands.Parameter) else part
    if isinstance(command, app_commands.Command | app_commands.Group):
        return (command.root_parent or command).name == GROUP_NAME
    return GROUP_NAME in string.extras  # a choice does not know its command
