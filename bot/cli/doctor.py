"""`hitblow doctor`: every check that needs no gateway. It changes nothing."""

import asyncio
import os
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import aiohttp
import discord

from bot import portal
from cogs.hitblow.settings import Settings, read_settings
from cogs.hitblow.storage.upgrade import MIGRATIONS, known_format
from cogs.hitblow.system.faults import SetupError

_SPARE_MEGABYTES = 50
_PATIENCE_SECONDS = 20


class Finding(NamedTuple):
    is_ok: bool
    text: str


def doctor() -> int:
    """Print every finding, and return 0 only if none is a fault."""
    settings, faults, warnings = read_settings()
    findings = [Finding(False, fault) for fault in [*faults, *warnings]]
    findings = findings or [Finding(True, "The settings are well formed.")]
    findings += _database(settings.database)
    if settings.backup_dir:
        findings += _folder(settings.backup_dir, "HITBLOW_BACKUP_DIR")
    findings += asyncio.run(_discord(settings))
    for is_ok, text in dict.fromkeys(findings):  # two settings can name one folder
        print("ok   " if is_ok else "FAULT", text)
    if not settings.contact:
        print("WARN  Discord wants a way for players to report a problem: set HITBLOW_CONTACT.")
    return 0 if all(finding.is_ok for finding in findings) else 1


def _database(path: Path) -> Iterator[Finding]:
    """Check that the database can be read and written, and is not damaged."""
    yield from _folder(path.parent, "HITBLOW_DATABASE")
    for file in (Path(f"{path}{ending}") for ending in ("", "-wal", "-shm", ".lock")):
        if os.access(file, os.F_OK) and not os.access(file, os.R_OK | os.W_OK):
            yield Finding(False, f"This user cannot write to {file}: change its owner or mode.")
    try:
        version = known_format(path)
    except SetupError as error:
        yield Finding(False, str(error))
        return
    if not version:
        yield Finding(True, f"A new, empty database will be made at {path.resolve()}.")
    else:
        to_do = "" if version == len(MIGRATIONS) else " The next start migrates it."
        yield Finding(True, f"The database {path.resolve()} is sound, in format {version}.{to_do}")


def _folder(folder: Path, setting: str) -> Iterator[Finding]:
    """Check that a folder is writable and has room. If it is missing, check its nearest parent."""
    folder = folder.resolve()
    nearest = next(each for each in (folder, *folder.parents) if os.access(each, os.F_OK))
    if not (nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)):
        yield Finding(False, f"This user cannot write in {nearest}: allow it, or change {setting}.")
    elif (free := shutil.disk_usage(nearest).free // 10**6) < _SPARE_MEGABYTES:
        yield Finding(False, f"Only {free} MB is free in {nearest}: make room.")
    else:
        yield Finding(True, f"{nearest} is writable, with {free:,} MB free.")


async def _discord(settings: Settings) -> list[Finding]:
    """Log in to check the token, and then the application's settings."""
    if not settings.token:
        return [Finding(False, portal.NO_TOKEN)]
    portal.silence_unused_features()
    client = discord.Client(intents=discord.Intents.none(), proxy=portal.proxy_for(settings))
    try:
        async with client, asyncio.timeout(_PATIENCE_SECONDS):
            await client.login(settings.token)
    except discord.LoginFailure:
        return [Finding(False, portal.BAD_TOKEN)]
    except (OSError, aiohttp.ClientError, discord.HTTPException) as fault:
        return [Finding(False, portal.why_unreachable(fault))]
    assert client.application is not None
    return list(_application(client.application, settings.read_messages))


def _application(application: discord.AppInfo, read_messages: bool) -> Iterator[Finding]:
    """Check the application's settings in Discord's developer portal."""
    yield Finding(True, "Discord accepts the token.")
    flags, install = application.flags, application.guild_integration_config
    if read_messages and not (
        flags.gateway_message_content or flags.gateway_message_content_limited
    ):
        yield Finding(False, portal.NO_CONTENT)
    link = (install and install.oauth2_install_params) or application.install_params
    if link and "bot" not in link.scopes and not application.custom_install_url:
        yield Finding(
            False,
            "The application's install link leaves out the bot, so typed moves and the daily post "
            "would not work: under Installation > Guild Install, add the scope bot.",
        )
    if application.bot_require_code_grant:
        yield Finding(False, "Invites would fail: turn off Bot > Requires OAuth2 Code Grant.")
    if application.interactions_endpoint_url:
        yield Finding(False, "Commands would go elsewhere: clear the Interactions Endpoint URL.")
    yield Finding(True, f"Invite the bot to a server: {portal.invite_link(application.id)}")
