"""What a server's manager must change, so that the daily post can be sent and can ping."""

from discord import Guild

from cogs.hitblow.storage.server_settings import ServerSettings
from hitblow.text.language import N_

NOT_A_MEMBER, RATE_LIMITED = -1, -2  # in place of an error code
_WHY_NO_POST = {  # by Discord's error code
    NOT_A_MEMBER: N_("I cannot post there, as I am not a member of this server."),
    RATE_LIMITED: N_("Discord is making me wait, so the post will be brought up to date later."),
    10003: N_("I cannot post there, as the channel has gone."),
    50001: N_("I cannot post there: give me the View Channel permission in it."),
    50013: N_("I cannot post there: give me the Send Messages permission in it."),
}
_WHY_NO_POST_IN_A_THREAD = _WHY_NO_POST | {
    50001: N_(
        "I cannot post in that thread: give me the View Channel and Send Messages in Threads "
        "permissions in its channel."
    ),
    50013: N_("I cannot post in that thread: give me the Send Messages in Threads permission."),
}
_NO_POST = N_("I cannot post there at the moment, as Discord refused. I will keep trying.")
_MAY_NOT_PING = N_(
    "I may not ping that role. In its settings, turn on “Allow anyone to @mention this role”, "
    "or give me the permission to mention all roles in that channel."
)


def why_not(server: ServerSettings, guild: Guild | None) -> list[str]:
    """Return a sentence, not yet translated, for each thing that stops the post or its ping."""
    return [each for each in (_why_no_post(server, guild), _why_no_ping(server, guild)) if each]


def _why_no_post(server: ServerSettings, guild: Guild | None) -> str | None:
    if server.post_error is None or not server.daily_channel:
        return None
    # A server lists all its channels, and no archived thread.
    is_thread = guild and not guild.get_channel(server.daily_channel)
    return (_WHY_NO_POST_IN_A_THREAD if is_thread else _WHY_NO_POST).get(
        server.post_error, _NO_POST
    )


def _why_no_ping(server: ServerSettings, guild: Guild | None) -> str | None:
    if not (server.daily_role and guild):
        return None
    if not server.daily_channel:
        return N_("Nobody is pinged until you also choose a `daily_channel`.")
    if not (role := guild.get_role(server.daily_role)):
        return N_("That role has gone: choose another `daily_role`.")
    channel = guild.get_channel_or_thread(server.daily_channel)
    permissions = channel.permissions_for(guild.me) if channel else guild.me.guild_permissions
    return None if role.mentionable or permissions.mention_everyone else _MAY_NOT_PING
