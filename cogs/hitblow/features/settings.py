"""`/hitblow settings`: changing a server's settings, and showing them."""

from typing import Any

import discord
from discord import AppCommandOptionType, ChannelType, app_commands
from discord.abc import Snowflake
from discord.app_commands import Range, Transform, Transformer

from cogs.hitblow.modes.daily import posting, problems
from cogs.hitblow.play.app import App
from cogs.hitblow.play.commands import context_of, guarded
from cogs.hitblow.storage.server_settings import ServerSettings
from cogs.hitblow.system.zones import zone_label, zone_named, zones_like
from cogs.hitblow.transport.requests import Request
from cogs.hitblow.ui.options import Text, choices_from, suggesting
from cogs.hitblow.ui.page import Page, Tone
from hitblow.refusals import Refusal
from hitblow.text.language import (
    LANGUAGES,
    N_,
    Language,
    language_named,
    language_title,
    languages_like,
)


class _Id(Transformer[discord.Client]):
    """Turns a channel or role option into its id.

    discord.py's own types fail in a server that the bot is not in.
    """

    async def transform(self, interaction: discord.Interaction, value: Snowflake, /) -> int:
        return value.id


class _TextChannel(_Id):
    type = AppCommandOptionType.channel
    channel_types = [ChannelType.text, ChannelType.news, ChannelType.public_thread]  # noqa: RUF012


class _Role(_Id):
    type = AppCommandOptionType.role


_SETTINGS = ("language", "timezone", "daily_channel", "daily_hour", "daily_role")


@app_commands.command(description=N_("See or change this server's settings, with Manage Server"))
@app_commands.describe(
    language=N_("The language of public boards, such as ja"),
    timezone=N_("Where the day turns, such as Asia/Tokyo"),
    daily_channel=N_("Where to post the daily puzzle"),
    daily_hour=N_("The hour of that post: 0 to 23"),
    daily_role=N_("A role for that post to ping"),
    clear=N_("A setting to clear"),
)
@app_commands.choices(clear=choices_from({name: name for name in _SETTINGS}))
@app_commands.autocomplete(language=suggesting(languages_like), timezone=suggesting(zones_like))
@guarded
async def settings(
    interaction: discord.Interaction,
    language: Text | None = None,
    timezone: Text | None = None,
    daily_channel: Transform[int, _TextChannel] | None = None,
    daily_hour: Range[int, 0, 23] | None = None,
    daily_role: Transform[int, _Role] | None = None,
    clear: str | None = None,
) -> None:
    app, request = context_of(interaction)
    request.decide_privacy(True)
    guild_id, table = managed_server(request), app.store.settings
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
    await posting.update_now(app, guild_id, replace_deleted=daily_channel is not None)
    await show(app, request, _chosen_channel(interaction))


def managed_server(request: Request) -> int:
    """Return the id of a request's server, or refuse someone who may not manage it."""
    guild_id = request.server()
    if not request.permissions.manage_guild:
        raise Refusal(N_("This server's settings need Manage Server."))
    return guild_id


async def show(app: App, request: Request, chosen: problems.Channel | None = None) -> None:
    """Show a manager their server's settings, with a warning for each that will not work."""
    _, guild_id = request.language, request.server()
    warnings = [f"⚠️ {_(each)}" for each in await problems.why_not(app, guild_id, chosen)]
    server, hosts_zone = app.store.settings.of(guild_id), str(app.calendar.zone(None))
    await request.send_private(draw(server, hosts_zone, warnings, _))


def _chosen_channel(interaction: discord.Interaction) -> problems.Channel | None:
    """Return what Discord says of the channel in a command's options, if there is one."""
    data: Any = interaction.data
    channels = data.get("resolved", {}).get("channels", {}).values()
    return next(map(problems.Channel.from_option, channels), None)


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
    language = server.language and language_title(server.language)
    lines = [
        _("**This server's settings**"),
        _("Language: {language}", language=language or _("that of whoever starts a game")),
        _("Time zone: {zone}", zone=zone),
        _("Daily post: {channel}", channel=channel),
        _("It pings: {role}", role=role),
    ]
    advice = _("-# The options of `/hitblow settings` change or clear them.")
    return Page([*lines, *warnings, advice], tone=Tone.ASKING)
