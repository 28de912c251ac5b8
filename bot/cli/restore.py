"""`hitblow restore`: going back to a backup."""

from pathlib import Path

from cogs.hitblow.settings import Settings
from cogs.hitblow.storage.backups import Backups
from cogs.hitblow.storage.restore import restore
from cogs.hitblow.system.faults import SetupError


def restore_backup(settings: Settings, file: Path | None) -> None:
    """Restore a file, or else the newest backup, and print what was done."""
    backups = Backups(settings)
    file = file or next((copy.file for copy in backups.newest_first()), None)
    if not file:
        raise SetupError(
            f"{backups.folder} has no backup of {settings.database}: name the file to restore."
        )
    kept = restore(settings.database, backups, file)
    print(f"Restored {file} as {settings.database}.")
    if kept:
        print(f"What it replaced is kept as {kept}, until it expires like a backup.")
    print("Now start the bot. It will erase again anyone who was erased since that copy was made.")
