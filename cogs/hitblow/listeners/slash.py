"""The /hitblow group, built from the subcommands that modes and features bring, and translated."""

from collections.abc import Callable, Iterable, Mapping
from inspect import signature
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import AppCommandContext, Choice
from discord.app_commands import TranslationContextLocation as Location

from cogs.hitblow.play.app import App
from cogs.hitblow.play.mode import Subcommand
from cogs.hitblow.transport.errors import report
from cogs.hitblow.transport.gate import Gate
from cogs.hitblow.transport.interactions import Interaction, InteractionRequest
from cogs.hitblow.ui.ids import Setup
from cogs.hitblow.ui.options import RULE_OPTIONS, variant_of
from hitblow.text.language import LANGUAGES, N_, language
from hitblow.text.terms import rules_line
from hitblow.variant import Variant

_MOST_SUGGESTIONS = 25  # Discord's limit


class Slash(app_commands.Group):
    def __init__(self, app: App, gate: Gate, subcommands: Iterable[Subcommand]) -> None:
        installs = app.bot.installs
        places = AppCommandContext(guild=True, dm_channel=True, private_channel=installs.user)
        super().__init__(
            name="hitblow",
            description=N_("Play Hit & Blow"),
            allowed_installs=installs,
            allowed_contexts=places,
        )
        self._app, self._gate = app, gate
        for subcommand in subcommands:
            self._add(subcommand)
        app.bot.tree.error(self._unhandled)

    async def interaction_check(self, interaction: Any, /) -> bool:
        """Learn the command's id from an interaction, and allow it.

        Only one process registers the commands, and so is told the id.
        """
        self._app.bot.command_id = int(interaction.data["id"])
        return True

    async def _unhandled(self, interaction: Interaction, error: Exception) -> None:
        """Report a failure before any action ran, as when Discord still lists an older command."""
        await report(InteractionRequest(self._app.messages, interaction), error)

    def _add(self, subcommand: Subcommand) -> None:
        """Register a subcommand, with the options that its action's signature asks for."""
        action, description, options, is_private = subcommand
        _app, first, *arguments = signature(action).parameters.values()
        rule_options = signature(variant_of).parameters
        if variant := signature(action).parameters.get("variant"):
            arguments = [each for each in arguments if each.name != "variant"]
            arguments += rule_options.values()
            options += RULE_OPTIONS

        async def callback(interaction: Any, /, **given: Any) -> None:
            async def act() -> None:
                if variant:
                    chosen = {k: v for k in rule_options if (v := given.pop(k)) is not None}
                    if chosen or variant.default is not None:
                        given["variant"] = variant_of(**chosen)
                        request.setup = (
                            Setup.like(given["variant"], given.get("lies", 0))
                            if chosen
                            else Setup()
                        )
                await action(self._app, request, **given)

            request = InteractionRequest(self._app.messages, interaction)
            if is_private:
                request.decide_privacy(True)
            await self._gate.serve(request, act)

        # discord.py takes a command's options from its callback's signature.
        vars(callback)["__signature__"] = signature(action).replace(parameters=[first, *arguments])
        for name, about, labels, suggest in options:
            app_commands.describe(**{name: about})(callback)
            if labels:
                app_commands.choices(**{name: _choices(labels)})(callback)
            if suggest:
                app_commands.autocomplete(**{name: _autocomplete(suggest)})(callback)
        self.command(name=subcommand.name, description=description)(callback)


def _autocomplete(suggest: Callable[[str], Mapping[str, str]]) -> Callable[..., Any]:
    async def complete(interaction: Interaction, typed: str) -> list[Choice[str]]:
        return _choices(suggest(typed))[:_MOST_SUGGESTIONS]

    return complete


def _choices(labels: Mapping[str, str | app_commands.locale_str]) -> list[Choice[str]]:
    return [Choice(name=label, value=value) for value, label in labels.items()]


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
            return rules_line(Variant(string.extras["rules"]), in_locale)
        return in_locale(string.message)
