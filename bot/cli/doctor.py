"""`hitblow doctor`: every check that needs no gateway. It changes nothing."""

import asyncio
import os
import shutil
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import discord

from bot import portal
from cogs.hitblow.settings import Settings, read_settings
from cogs.hitblow.storage.backups import Backups
from cogs.hitblow.storage.upgrade import MIGRATIONS, known_format
from cogs.hitblow.system.faults import SetupError

_SPARE_MEGABYTES = 50
OK, WARN, FAULT = "ok", "WARN", "FAULT"
_NO_CONTACT = "Discord wants a way for players to report a problem: set HITBLOW_CONTACT."


class Finding(NamedTuple):
    level: str
    text: str


class Report(NamedTuple):
    """What was found out about the application."""

    findings: list[Finding]
    application_id: int | None = None
    portal_steps: Sequence[Finding] = ()  # what nothing but the portal can change


def doctor() -> int:
    """Print the findings, the invite link and the portal's steps. Return 1 if there is a fault."""
    settings, faults, warnings = read_settings()
    findings = [Finding(FAULT, fault) for fault in [*faults, *warnings]]
    findings = findings or [Finding(OK, "The settings are well formed.")]
    findings += _database(settings)
    findings += _folder(settings.backup_folder, "HITBLOW_BACKUP_DIR")
    report = asyncio.run(_discord(settings))
    findings += report.findings
    if not settings.contact:
        findings.append(Finding(WARN, _NO_CONTACT))
    _print(findings)
    if report.application_id:
        print(f"\nInvite the bot to a server: {portal.invite_link(report.application_id)}")
    if report.portal_steps:
        print(f"\nOnly the portal can change these, at {portal.PORTAL}/{report.application_id}")
        _print(report.portal_steps)
    return int(any(level == FAULT for level, _ in [*findings, *report.portal_steps]))


def _print(findings: Iterable[Finding]) -> None:
    for level, text in dict.fromkeys(findings):  # two settings can name one folder
        print(f"{level:<5} {text}")


def _database(settings: Settings) -> Iterator[Finding]:
    """Check that the database can be read and written, and is not damaged."""
    path = settings.database
    yield from _folder(path.parent, "HITBLOW_DATABASE")
    for file in (Path(f"{path}{ending}") for ending in ("", "-wal", "-shm", ".lock")):
        if os.access(file, os.F_OK) and not os.access(file, os.R_OK | os.W_OK):
            yield Finding(FAULT, f"This user cannot write to {file}: change its owner or mode.")
    try:
        version = known_format(path)
        Backups(settings).check_not_lost()
    except (SetupError, OSError) as error:
        yield Finding(FAULT, str(error))
        return
    if not version:
        yield Finding(OK, f"A new, empty database will be made at {path.resolve()}.")
    else:
        to_do = "" if version == len(MIGRATIONS) else " The next start migrates it."
        yield Finding(OK, f"The database {path.resolve()} is sound, in format {version}.{to_do}")


def _folder(folder: Path, setting: str) -> Iterator[Finding]:
    """Check that a folder is writable and has room. If it is missing, check its nearest parent."""
    folder = folder.resolve()
    nearest = next(each for each in (folder, *folder.parents) if os.access(each, os.F_OK))
    if not (nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)):
        yield Finding(FAULT, f"This user cannot write in {nearest}: allow it, or change {setting}.")
    elif (free := shutil.disk_usage(nearest).free // 10**6) < _SPARE_MEGABYTES:
        yield Finding(FAULT, f"Only {free} MB is free in {nearest}: make room.")
    else:
        yield Finding(OK, f"{nearest} is writable, with {free:,} MB free.")


async def _discord(settings: Settings) -> Report:
    """Log in to check the token, and then the application's settings."""
    if not settings.token:
        return Report([Finding(FAULT, portal.NO_TOKEN)])
    try:
        async with portal.logged_in(settings) as (application, _user):
            findings = list(_application(application, settings))
            return Report(findings, application.id, list(_portal_steps(application)))
    except SetupError as error:
        return Report([Finding(FAULT, str(error))])


def _application(application: discord.AppInfo, settings: Settings) -> Iterator[Finding]:
    """Check the parts of the application that `setup` can mend."""
    yield Finding(OK, "Discord accepts the token.")
    if settings.read_messages and not portal.may_read_messages(application):
        yield Finding(FAULT, portal.NO_CONTENT)
    link = portal.server_install(application)
    if link and "bot" not in link.scopes and not application.custom_install_url:
        yield Finding(
            FAULT,
            "The application's install link leaves out the scope bot, so typed moves and the "
            "daily post would not work: run hitblow setup.",
        )


def _portal_steps(application: discord.AppInfo) -> Iterator[Finding]:
    """Check the parts of the application that only Discord's developer portal can change."""
    if application.bot_require_code_grant:
        yield Finding(FAULT, "Invites would fail: turn off Bot > Requires OAuth2 Code Grant.")
    if application.interactions_endpoint_url:
        yield Finding(FAULT, "Commands would go elsewhere: clear the Interactions Endpoint URL.")
    if not application.privacy_policy_url:
        yield Finding(
            WARN,
            "Discord requires a privacy policy, and none is linked. Publish the privacy.md that "
            "setup writes, and put its address in General Information > Privacy Policy URL.",
        )
    if application.bot_public:
        yield Finding(
            WARN,
            "Anyone can add this bot to a server. Unless you want that, set Installation > "
            "Install Link to None, and then turn off Bot > Public Bot.",
        )
