"""Preparing the application at Discord, as a host would otherwise do in the portal."""

from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from typing import NamedTuple

import discord

from bot import portal
from bot.cli.setup.icon import draw_icon
from cogs.hitblow.settings import Settings
from cogs.hitblow.system.faults import describe

DESCRIPTION = (
    "Hit & Blow, also known as Bulls and Cows: find the secret number. Play the bot, race or duel "
    "your friends, and solve a daily puzzle. Lie to the bot, and it proves that you did. "
    "Start with /hitblow play."
)
TAGS = ["game", "puzzle", "bulls and cows", "mastermind", "daily"]
_COMMANDS = "applications.commands"


class Change(NamedTuple):
    what: str  # completes "Set ..."
    make: Callable[[], Awaitable[object]]
    may_be_refused: bool = False  # so a refusal is no fault


async def prepare_application(settings: Settings) -> bool:
    """Make and print each change that is needed. Return False if one of them failed.

    Each is a request of its own, so that one which Discord refuses does not undo the rest.
    """
    is_prepared = True
    async with portal.logged_in(settings) as (application, user):
        for what, make, may_be_refused in [
            *_access(application, settings),
            *_profile(application, user),
        ]:
            try:
                await make()
                print(f"Set {what}.")
            except discord.HTTPException as fault:
                if portal.is_blocked(fault):
                    raise
                print(f"Could not set {what} ({describe(fault)}).")
                is_prepared &= may_be_refused
    return is_prepared


def _access(application: discord.AppInfo, settings: Settings) -> Iterator[Change]:
    """List what must change for people to install the app, and for it to read their messages."""
    link = portal.server_install(application)
    scopes = link.scopes if link else []
    permissions = link.permissions if link else discord.Permissions.none()
    missing = [scope for scope in (_COMMANDS, "bot") if scope not in scopes]
    is_private = not (application.bot_public or link)  # which Discord allows no install link
    is_link_ready = is_private or (not missing and permissions >= portal.PERMISSIONS)
    if not (is_link_ready and application.user_integration_config):
        # Both kinds of install go together, since Discord may drop a kind that is left out.
        edit = partial(
            application.edit,
            guild_install_scopes=[*scopes, *missing],
            guild_install_permissions=permissions | portal.PERMISSIONS,
            user_install_scopes=[_COMMANDS],
        )
        what = "the scopes and permissions of a server install, and user installs"
        yield Change(what, edit, may_be_refused=is_private)
    if settings.read_messages and not portal.may_read_messages(application):
        flags = application.flags | discord.ApplicationFlags(gateway_message_content_limited=True)
        yield Change("the Message Content Intent", partial(application.edit, flags=flags))


def _profile(application: discord.AppInfo, user: discord.ClientUser) -> Iterator[Change]:
    """List the parts of the profile that are blank. What the host has set is never touched."""
    if not application.description:
        yield Change("the description", partial(application.edit, description=DESCRIPTION))
    if not application.tags:
        yield Change("the tags", partial(application.edit, tags=TAGS))
    if not application.icon:
        icon = draw_icon()
        yield Change("the icon", partial(application.edit, icon=icon))
        if not user.avatar:
            yield Change("the bot's avatar", partial(user.edit, avatar=icon), may_be_refused=True)
