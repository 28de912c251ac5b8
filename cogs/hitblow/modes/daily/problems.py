"""What a server's manager must change, so that the daily post can be sent and can ping."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from discord import ChannelType, Guild, Permissions, Thread

from cogs.hitblow.play.app import App
from cogs.hitblow.storage.server_settings import ServerSettings
from cogs.hitblow.transport.errors import best_effort
from cogs.hitblow.transport.sender import UNKNOWN_CHANNEL
from hitblow.text.language import N_

NOT_A_MEMBER, RATE_LIMITED = -1, -2  # in place of an error code
_CANNOT_VIEW, _CANNOT_SEND = 50001, 50013
_WHY_NO_POST = {  # by Discord's error code
    NOT_A_MEMBER: N_("I cannot post there, as I am not a member of this server."),
    RATE_LIMITED: N_("Discord is making me wait, so the post will be brought up to date later."),
    UNKNOWN_CHANNEL: N_("I cannot post there, as the channel has gone."),
    _CANNOT_VIEW: N_("I cannot post there: give me the View Channel permission in it."),
    _CANNOT_SEND: N_("I cannot post there: give me the Send Messages permission in it."),
}
_WHY_NO_POST_IN_A_THREAD = _WHY_NO_POST | {
    _CANNOT_VIEW: N_(
        "I cannot post in that thread: give me the View Channel and Send Messages in Threads "
        "permissions in its channel."
    ),
    _CANNOT_SEND: N_(
        "I cannot post in that thread: give me the Send Messages in Threads permission."
    ),
}
_NO_POST = N_("I cannot post there at the moment, as Discord refused. I will keep trying.")
_MAY_NOT_PING = N_(
    "I may not ping that role. In its settings, turn on “Allow anyone to @mention this role”, "
    "or give me the permission to mention all roles in that channel."
)
_IS_A_THREAD = N_(
    "That is a thread, where a role's ping can fail to reach its members. A channel is safer."
)


class Channel(NamedTuple):
    """What is known of the daily's channel."""

    is_thread: bool = False
    permissions: Permissions | None = None  # the bot's
    is_deleted: bool = False

    @classmethod
    def from_option(cls, data: Mapping[str, Any]) -> "Channel":
        """Read a channel as a command's option carries it, which covers an archived thread too."""
        may = data.get("app_permissions")
        is_thread = data["type"] in (ChannelType.public_thread.value, ChannelType.news_thread.value)
        return cls(is_thread, None if may is None else Permissions(int(may)))


async def why_not(app: App, guild_id: int, chosen: Channel | None = None) -> list[str]:
    """Return a sentence, not yet translated, for each thing that stops the post or its ping.

    Pass `chosen` if Discord has just described the channel.
    """
    server, guild = app.store.settings.of(guild_id), app.bot.get_guild(guild_id)
    if not server.daily_channel:
        no_channel = N_("Nobody is pinged until you also choose a `daily_channel`.")
        return [no_channel] if server.daily_role else []
    if not guild:
        return [_WHY_NO_POST[NOT_A_MEMBER]]
    channel = await _look_up(app, guild, server.daily_channel)
    if chosen:
        may = channel.permissions if chosen.permissions is None else chosen.permissions
        channel = chosen._replace(permissions=may)
    problems = [_why_no_post(server, channel), _why_no_ping(server, guild, channel)]
    return [each for each in (*problems, channel.is_thread and _IS_A_THREAD) if each]


async def _look_up(app: App, guild: Guild, channel_id: int) -> Channel:
    if listed := guild.get_channel_or_thread(channel_id):
        may = listed.permissions_for(guild.me) if guild.me else None
        return Channel(isinstance(listed, Thread), may)
    # A server lists all its channels, and no archived thread.
    with best_effort("look for the daily's channel"):
        is_deleted = await app.sender.is_deleted(channel_id)
        return Channel(is_thread=not is_deleted, is_deleted=is_deleted)
    return Channel()


def _why_no_post(server: ServerSettings, channel: Channel) -> str | None:
    """Explain the refusal that a post would meet, or else the one that the last try met."""
    code = _foreseen_refusal(channel) or server.post_error
    reasons = _WHY_NO_POST_IN_A_THREAD if channel.is_thread else _WHY_NO_POST
    return None if code is None else reasons.get(code, _NO_POST)


def _foreseen_refusal(channel: Channel) -> int | None:
    """Return the error code with which Discord would refuse a post, if that can be told."""
    if channel.is_deleted:
        return UNKNOWN_CHANNEL
    if (may := channel.permissions) is None:
        return None
    if not may.view_channel:
        return _CANNOT_VIEW
    may_send = may.send_messages_in_threads if channel.is_thread else may.send_messages
    return None if may_send else _CANNOT_SEND


def _why_no_ping(server: ServerSettings, guild: Guild, channel: Channel) -> str | None:
    if not server.daily_role:
        return None
    if not (role := guild.get_role(server.daily_role)):
        return N_("That role has gone: choose another `daily_role`.")
    may = channel.permissions or (guild.me and guild.me.guild_permissions)
    return None if role.mentionable or (may and may.mention_everyone) else _MAY_NOT_PING
