"""The way to Discord, and what to tell a host when it is shut."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from urllib.request import proxy_bypass

import aiohttp
import discord
from yarl import URL

from cogs.hitblow import Settings, SetupError, describe

PORTAL = "https://discord.com/developers/applications"
_GET_A_TOKEN = f"open {PORTAL}, choose or create an application, and press Bot > Reset Token"
NO_TOKEN = f"No token: {_GET_A_TOKEN}. Then run hitblow setup in a terminal, or set DISCORD_TOKEN."
BAD_TOKEN = f"Discord refused DISCORD_TOKEN: {_GET_A_TOKEN} for a new one."
NO_CONTENT = (
    f"Discord will not send messages' text: at {PORTAL} turn on Bot > Message Content Intent, "
    "or set HITBLOW_READ_MESSAGES=false."
)
# Buttons and commands need none of these. They are for typed messages, the daily post, keeping
# boards up to date, and the picture in a review.
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)
REQUEST_FAULTS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
_PATIENCE_SECONDS, _USUAL_BAN_SECONDS = 30, 3600


class BadToken(SetupError):
    """Discord refused the token."""


class Unreachable(SetupError):
    """Discord could not be reached, which may pass."""

    exit_code = 75  # EX_TEMPFAIL


@asynccontextmanager
async def logged_in(
    settings: Settings,
) -> AsyncIterator[tuple[discord.AppInfo, discord.ClientUser]]:
    """Log in for a few requests, and yield the application and its bot.

    It never opens the gateway, so it is safe beside a running bot.
    """
    silence_unused_features()
    client = discord.Client(intents=discord.Intents.none(), proxy=proxy_for(settings))
    try:
        async with client, asyncio.timeout(_PATIENCE_SECONDS):
            await client.login(settings.token)
            assert client.application and client.user
            yield client.application, client.user
    except discord.LoginFailure:
        raise BadToken(BAD_TOKEN) from None
    except REQUEST_FAULTS as fault:
        raise Unreachable(why_unreachable(fault)) from None


def silence_unused_features() -> None:
    """Turn off discord.py's warnings about voice and prefix commands, which we do not use."""
    logging.getLogger("discord.client").addFilter(lambda entry: "voice will NOT" not in entry.msg)
    logging.getLogger("discord.ext.commands.bot").setLevel(logging.ERROR)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


def server_install(application: discord.AppInfo) -> discord.AppInstallParams | None:
    """Return what the application's own install link asks of a server, if it has such a link."""
    install = application.guild_integration_config
    return (install and install.oauth2_install_params) or application.install_params


def may_read_messages(application: discord.AppInfo) -> bool:
    flags = application.flags
    return flags.gateway_message_content or flags.gateway_message_content_limited


def proxy_for(settings: Settings) -> str | None:
    """Return the proxy to use for Discord, or None if there is none or NO_PROXY exempts it.

    This reads Discord's address from a place that discord.py does not document. A test fails if
    that moves.
    """
    is_exempt = settings.proxy and proxy_bypass(URL(discord.http.Route.BASE).host or "")
    return None if is_exempt else settings.proxy


def is_blocked(fault: Exception) -> bool:
    """Say whether Cloudflare has banned this address. Discord's own 429s have a `Via` header."""
    if not isinstance(fault, discord.HTTPException):
        return False
    return fault.status == 429 and "Via" not in fault.response.headers


def seconds_to_wait(fault: Exception) -> float:
    """Return how long Discord has told us to stay away after a fault, or 0 if it has not."""
    if isinstance(fault, discord.RateLimited):
        return fault.retry_after
    if not isinstance(fault, discord.HTTPException):
        return 0
    try:
        return float(fault.response.headers["Retry-After"])
    except (KeyError, ValueError):
        return _USUAL_BAN_SECONDS if is_blocked(fault) else 0


def why_unreachable(fault: Exception) -> str:
    """Say in one line why Discord could not be reached, and what the host can do."""
    if is_blocked(fault):
        return (
            "Discord has blocked this machine's address for a while, usually an hour. "
            "On a shared host the cause may be a neighbour. Restarting does not help."
        )
    return f"Cannot reach Discord ({describe(fault)}): check the network, and HTTPS_PROXY if set."
