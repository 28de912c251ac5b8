"""What a subcommand of `/hitblow` needs beyond discord.py's own decorators."""

from collections.abc import Callable, Coroutine
from functools import wraps
from typing import Any, NamedTuple, ParamSpec, cast

import discord

from cogs.hitblow.play.app import App
from cogs.hitblow.transport.interactions import InteractionRequest
from cogs.hitblow.transport.requests import Request
from cogs.hitblow.ui.ids import Setup
from cogs.hitblow.ui.options import RuleOptions
from hitblow.variant import Variant

P = ParamSpec("P")

COG_NAME = "HitBlow"


class CommandContext(NamedTuple):
    """What a subcommand works with."""

    app: App
    request: Request  # who asked and where, and the ways to answer them


def guarded(
    command: Callable[P, Coroutine[Any, Any, None]],
) -> Callable[P, Coroutine[Any, Any, None]]:
    """Run a subcommand behind the rate limit and the error boundary. Put it next to the function.

    The subcommand can then call `context_of`, and raise a `Refusal` to tell the player why not.
    """

    @wraps(command)
    async def run(*args: P.args, **options: P.kwargs) -> None:
        interaction = cast(discord.Interaction[Any], args[0])
        app: App = interaction.client.get_cog(COG_NAME).app
        app.renderer.command_id = int(cast(Any, interaction.data)["id"])
        request = InteractionRequest(interaction, app.sender, app.store.settings)
        interaction.extras[COG_NAME] = CommandContext(app, request)
        try:
            await app.gate.serve(request, lambda: command(*args, **options))
        finally:
            del interaction.extras[COG_NAME]  # or each would keep the other in memory

    return run


def context_of(interaction: discord.Interaction) -> CommandContext:
    """Return the app and the request, in a subcommand that is `guarded`."""
    return cast(CommandContext, interaction.extras[COG_NAME])


def choose_rules(request: Request, options: RuleOptions, lies: int = 0) -> Variant:
    """Return the variant that a command's options ask for, and keep it for More games."""
    variant = options.variant()
    if options.are_given:
        request.setup = Setup.like(variant, lies)
    return variant
