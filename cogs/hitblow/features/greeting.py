"""The greeting that a dedicated bot posts when it is added to a server."""

import discord

from cogs.hitblow.play.app import App
from cogs.hitblow.play.mode import Action


async def greet(app: App, guild: discord.Guild) -> None:
    """Greet a server that the bot has just been added to."""


BUTTONS: dict[str, Action] = {}
