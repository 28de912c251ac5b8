"""Translating the command list for Discord's picker."""

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot.text.language import LANGUAGES, language
from bot.text.terms import rules_line
from hitblow.palette import Palette


class CommandTranslator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        # Commands keep their English names, so that advice from any player works for all.
        named = context.location in (Location.command_name, Location.group_name)
        if named or locale.value not in LANGUAGES:
            return None
        in_locale = language(locale.value)
        if "rules" in string.extras:
            return rules_line(Palette(string.extras["rules"]), in_locale)
        return in_locale(string.message)
