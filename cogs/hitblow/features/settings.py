"""`/hitblow settings`: changing a server's settings, and showing them."""

from discord import AppCommandOptionType, ChannelType
from discord.abc import Snowflake
from discord.app_commands import Range, Transform, Transformer

from bot.client import HitBlowBot
from cogs.hitblow.play.app import App
from cogs.hitblow.play.mode import subcommand
from cogs.hitblow.storage.server_settings import ServerSettings
from cogs.hitblow.system.zones import zone_label, zone_named, zones_like
from cogs.hitblow.transport.interactions import Interaction
from cogs.hitblow.transport.requests import Request
from cogs.hitblow.ui.options import Option, Text
from cogs.hitblow.ui.page import Page, Tone
from hitblow.refusals import Refusal
from hitblow.text.language import LANGUAGES, N_, Language, language_named, languages_like


class _Id(Transformer[HitBlowBot]):
    """Turns a channel or role option into its id.

    discord.py's own types fail in a server that the bot is not in.
    """

    async def transform(self, interaction: Interaction, value: Snowflake, /) -> int:
        return value.id


class _TextChannel(_Id):
    type = AppCommandOptionType.channel
    channel_types = [ChannelType.text, ChannelType.news, ChannelType.public_thread]  # noqa: RUF012


class _Role(_Id):
    type = AppCommandOptionType.role


_OPTIONS = (
    Option(N_("language"), N_("The language of public boards, such as ja"), {}, languages_like),
    Option(N_("timezone"), N_("Where the day turns, such as Asia/Tokyo"), {}, zones_like),
    Option(N_("daily_channel"), N_("Where to post the daily puzzle")),
    Option(N_("daily_hour"), N_("The hour of that post: 0 to 23")),
    Option(N_("daily_role"), N_("A role for that post to ping")),
)


@subcommand(
    N_("See or change this server's settings, with Manage Server"),
    *_OPTIONS,
    Option(N_("clear"), N_("A setting to clear"), {each.name: each.name for each in _OPTIONS}),
    private=True,
)
async def settings(
    app: App,
    request: Request,
    language: Text | None = None,
    timezone: Text | None = None,
    daily_channel: Transform[int, _TextChannel] | None = None,
    daily_hour: Range[int, 0, 23] | None = None,
    daily_role: Transform[int, _Role] | None = None,
    clear: str | None = None,
) -> None:
    _, guild_id, table = request.language, request.server(), app.store.settings
    if not request.permissions.manage_guild:
        raise Refusal(N_("This server's settings need Manage Server."))
    if daily_role == guild_id:
        raise Refusal(N_("I do not ping everyone: choose a role that people can opt in to."))
    # Both are read first, so that a bad value changes nothing.
    language, timezone = language and _language(language), timezone and _zone(timezone)
    await request.defer()
    if language or clear == "language":
        await table.change(guild_id, language=language)
    if daily_role or clear == "daily_role":
        await table.change(guild_id, daily_role=daily_role)
    if daily_hour is not None or clear == "daily_hour":
        await table.change(guild_id, daily_hour=daily_hour)
    if timezone or clear == "timezone":
        await app.calendar.change_zone(guild_id, timezone)
    if daily_channel or clear == "daily_channel":
        await table.change(guild_id, daily_channel=daily_channel, post_error=None)
    warnings = []
    for mode in app.modes:
        warnings += await mode.extras.after_settings(app, guild_id, _)
    await request.send_private(draw(table.of(guild_id), str(app.calendar.zone(None)), warnings, _))


def _language(text: str) -> str:
    """Return the code of a typed language, or refuse it."""
    if (code := language_named(text)) not in LANGUAGES:
        raise Refusal(N_("Choose one of these languages: {codes}."), codes=", ".join(LANGUAGES))
    return code


def _zone(text: str) -> str:
    """Return the name of a typed time zone, or refuse it."""
    try:
        return zone_named(text).key
    except KeyError:
        raise Refusal(N_("Choose a time zone from the list, such as Asia/Tokyo.")) from None


def draw(server: ServerSettings, hosts_zone: str, warnings: list[str], _: Language) -> Page:
    """Draw a server's settings, with any warnings."""
    zone = zone_label(server.timezone or hosts_zone)
    zone = f"`{zone}`" if server.timezone else _("`{zone}`, the host's", zone=zone)
    channel = f"<#{server.daily_channel}>" if server.daily_channel else _("off")
    channel += f", {server.daily_hour or 0}:00" if server.daily_channel or server.daily_hour else ""
    role = f"<@&{server.daily_role}>" if server.daily_role else _("nobody")
    lines = [
        _("**This server's settings**"),
        _("Language: {language}", language=server.language or _("that of whoever starts a game")),
        _("Time zone: {zone}", zone=zone),
        _("Daily post: {channel}", channel=channel),
        _(
            "It pings: {role}",
            role=role,
        ),
    ]
    advice = _("-# The options of `/hitblow settings` change or clear them.")
    return Page([*lines, *warnings, advice], tone=Tone.ASKING)
