"""The /hitblow group, built from the subcommands that modes and features bring."""

from collections.abc import Callable, Iterable, Mapping
from inspect import signature
from typing import Any

from discord import app_commands
from discord.app_commands import AppCommandContext, Choice

from bot.text.language import N_
from cogs.play.commands import Subcommand
from cogs.play.mode import App
from cogs.transport.errors import report
from cogs.transport.gate import Gate
from cogs.transport.interactions import Interaction, InteractionRequest
from cogs.ui.options import PALETTE, palette_of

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
        """Only one process registers the commands. The others learn the id here."""
        self._app.bot.command_id = int(interaction.data["id"])
        return True

    async def _unhandled(self, interaction: Interaction, error: Exception) -> None:
        """A failure before any action ran, as when Discord still lists an older command."""
        await report(InteractionRequest(self._app.messages, interaction), error)

    def _add(self, subcommand: Subcommand) -> None:
        action, description, options = subcommand
        _app, request, *arguments = signature(action).parameters.values()
        rule_options = signature(palette_of).parameters
        if palette := signature(action).parameters.get("palette"):
            arguments = [each for each in arguments if each.name != "palette"]
            arguments += rule_options.values()
            options += PALETTE

        async def callback(interaction: Any, /, **given: Any) -> None:
            async def act() -> None:
                if palette:
                    chosen = {k: v for k in rule_options if (v := given.pop(k)) is not None}
                    if chosen or palette.default is not None:
                        given["palette"] = palette_of(**chosen)
                await action(self._app, request, **given)

            request = InteractionRequest(self._app.messages, interaction)
            await self._gate.serve(request, act)

        # discord.py takes a command's options from its callback's signature.
        vars(callback)["__signature__"] = signature(action).replace(
            parameters=[request, *arguments]
        )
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
