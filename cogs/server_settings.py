"""`/hitblow settings`: changing a server's settings, and showing them."""

from bot import clock
from bot.language import LANGUAGES, N_, Language, language_named
from bot.storage.server_settings import ServerSettings
from cogs import daily_post
from cogs.callers import Command
from cogs.components import Board, Tone
from hitblow.refusals import Reason, Refusal

_WHY_NO_POST = {  # by Discord's error code
    daily_post.NOT_A_MEMBER: N_("I cannot post there, as I am not a member of this server."),
    10003: N_("I cannot post there, as the channel has gone."),
    50001: N_("I cannot post there: give me the View Channel permission in it."),
    50013: N_("I cannot post there: give me the Send Messages permission in it."),
}
_NO_POST = N_("I cannot post there at the moment, as Discord refused. I will keep trying.")


async def change(
    command: Command, locale: str | None, zone: str | None, channel: int | None, clear: str | None
) -> None:
    guild_id, app = command.server(), command.app
    if not command.interaction.permissions.manage_guild:
        raise Refusal(Reason.NOT_A_MANAGER)
    # Both are read first, so that a bad value changes nothing.
    locale, zone = locale and _language(locale), zone and _zone(zone)
    await command.defer(private=True)
    if locale or clear == "language":
        await app.store.settings.change(guild_id, language=locale)
    if zone or clear == "timezone":
        await app.calendar.change_zone(guild_id, zone)
    if channel or clear == "daily_channel":
        await app.store.settings.change(guild_id, daily_channel=channel, post_error=None)
    await daily_post.post(app, guild_id)
    page = draw(app.store.settings.of(guild_id), str(app.calendar.zone(None)), command.language)
    await command.whisper(page)


def _language(text: str) -> str:
    if code := language_named(text):
        return code
    raise Refusal(Reason.UNKNOWN_LANGUAGE, codes=", ".join(LANGUAGES))


def _zone(text: str) -> str:
    try:
        return clock.zone_named(text).key
    except KeyError:
        raise Refusal(Reason.UNKNOWN_TIMEZONE) from None


def draw(server: ServerSettings, hosts_zone: str, _: Language) -> Board:
    zone = f"`{server.timezone}`" if server.timezone else _("`{zone}`, the host's", zone=hosts_zone)
    channel = f"<#{server.daily_channel}>" if server.daily_channel else _("off")
    lines = [
        _("**This server's settings**"),
        _("Language: {language}", language=server.language or _("that of whoever starts a game")),
        _("Time zone: {zone}", zone=zone),
        _("Daily post: {channel}", channel=channel),
    ]
    if server.post_error is not None:
        lines.append("⚠️ " + _(_WHY_NO_POST.get(server.post_error, _NO_POST)))
    advice = _("-# The options of `/hitblow settings` change or clear them.")
    return Board([*lines, advice], tone=Tone.ASKING)
