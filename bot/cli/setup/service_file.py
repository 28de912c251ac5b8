"""The systemd unit, for the paths of this installation."""

import re
import shlex
import sys
import sysconfig
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import bot
from bot.cli.setup.files import template, write_unless_edited
from cogs.hitblow.settings import Settings
from cogs.hitblow.system.faults import SetupError

INSTALLED, ACCOUNT = Path("/etc/systemd/system/hitblow.service"), "hitblow"
# Each of these protections hides some folders, so it is eased if the bot's files are in one.
_HIDING = [
    ("ProtectHome", "read-only", ["/home", "/root", "/run/user"]),
    ("PrivateTmp", "no", ["/tmp", "/var/tmp"]),
]


def write(settings: Settings) -> None:
    """Write `hitblow.service` in the working folder, unless the same unit is already installed."""
    for folder in _other_folders(settings):
        with suppress(OSError):  # doctor's checks say why
            folder.mkdir(0o700, parents=True, exist_ok=True)  # the service itself could not
    text = unit(settings)
    if INSTALLED.exists() and INSTALLED.read_text("utf-8", "replace").startswith(text):
        return
    if write_unless_edited(Path(INSTALLED.name), text, "# {}"):
        if _owner() is None:
            print(
                f"  It runs as the user {ACCOUNT}: first make that user, and give it this folder."
            )
        print(f"  To use it, copy it to {INSTALLED.parent} and run: systemctl enable --now hitblow")


def unit(settings: Settings) -> str:
    """Return a unit that runs this installation in the working folder, as that folder's owner."""
    writable = [Path.cwd(), *_other_folders(settings)]
    needed = [*writable, *map(Path, (sys.executable, sys.base_prefix, bot.__file__))]
    values = {
        "User": _owner() or ACCOUNT,
        "ExecStart": shlex.join([*command(), "run"]),
        "WorkingDirectory": str(Path.cwd()),
        "ReadWritePaths": shlex.join(map(str, writable)),
    }
    values |= {key: eased for key, eased, hidden in _HIDING if _any_inside(needed, hidden)}
    if any(re.search(r"[\x00-\x1f\\]", value) for value in values.values()):
        raise SetupError("systemd cannot take a path with a line break or a backslash: rename it.")
    lines = []
    for line in template("deploy/hitblow.service").splitlines():
        key = line.partition("=")[0]
        lines.append(f"{key}={values[key].replace('%', '%%')}" if key in values else line)
    return "\n".join(lines) + "\n"


def command() -> list[str]:
    """Return the `hitblow` command of this installation."""
    script = Path(sysconfig.get_path("scripts"), "hitblow")
    return [str(script)] if script.exists() else [sys.executable, "-m", "bot"]


def _owner() -> str | None:
    """Return the name of the working folder's owner, or None if that is root or has no name."""
    with suppress(KeyError):
        return Path.cwd().owner() if Path.cwd().stat().st_uid else None
    return None


def _other_folders(settings: Settings) -> list[Path]:
    """Return the outermost folders, besides the working folder, in which the bot writes."""
    folders = {settings.database.parent.resolve(), settings.backup_folder.resolve()}
    return sorted(
        folder
        for folder in folders - {Path.cwd()}
        if not any(parent in {Path.cwd(), *folders} for parent in folder.parents)
    )


def _any_inside(paths: Iterable[Path], folders: list[str]) -> bool:
    return any(path.is_relative_to(folder) for path in paths for folder in folders)
