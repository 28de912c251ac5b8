"""The way to Discord, and what to tell a host when it is shut."""

import logging
from urllib.request import proxy_bypass

import discord
from yarl import URL

from cogs.hitblow.settings import Settings
from cogs.hitblow.system.faults import describe

PORTAL = "https://discord.com/developers/applications"
_GET_A_TOKEN = f"open {PORTAL}, choose or create an application, and press Bot > Reset Token"
NO_TOKEN = f"No token: {_GET_A_TOKEN}, then put DISCORD_TOKEN=<token> in .env."
BAD_TOKEN = f"Discord refused DISCORD_TOKEN: {_GET_A_TOKEN} for a new one."
NO_CONTENT = (
    f"Discord will not send messages' text: at {PORTAL} turn on Bot > Message Content Intent, "
    "or set HITBLOW_READ_MESSAGES=false."
)
# Buttons and commands need none of these. They are for typed messages, the daily post, and
# keeping boards up to date.
_PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True
)


def silence_unused_features() -> None:
    """Turn off discord.py's warnings about voice and prefix commands, which we do not use."""
    logging.getLogger("discord.client").addFilter(lambda entry: "voice will NOT" not in entry.msg)
    logging.getLogger("discord.ext.commands.bot").setLevel(logging.ERROR)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=_PERMISSIONS)


def proxy_for(settings: Settings) -> str | None:
    """Return the proxy to use for Discord, or None if there is none or NO_PROXY exempts it.

    This reads Discord's address from a place that discord.py does not document.
    """
    is_exempt = settings.proxy and proxy_bypass(URL(discord.http.Route.BASE).host or "")
    return None if is_exempt else settings.proxy


def is_blocked(fault: Exception) -> bool:
    """Say whether Cloudflare has banned this address.

    That is the only 429 which discord.py raises as an HTTP error.
    """
    return isinstance(fault, discord.HTTPException) and fault.status == 429


def why_unreachable(fault: Exception) -> str:
    """Say in one line why Discord could not be reached, and what the host can do."""
    if is_blocked(fault):
        return (
            "Discord has blocked this machine's address for a while, usually an hour. "
            "On a shared host the cause may be a neighbour. Restarting does not help."
        )
    return f"Cannot reach Discord ({describe(fault)}): check the network, and HTTPS_PROXY if set."
