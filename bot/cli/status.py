"""`hitblow status`: whether the bot is running, and how much it holds. It changes nothing."""

import json
from datetime import timedelta
from pathlib import Path

from cogs.hitblow.settings import Settings
from cogs.hitblow.storage.backups import Backups
from cogs.hitblow.storage.files import explaining_faults, is_claimed
from cogs.hitblow.storage.status import Figures, last_backup_by_hand, read_figures
from cogs.hitblow.storage.upgrade import MIGRATIONS, known_format
from cogs.hitblow.system import clock
from cogs.hitblow.system.faults import SetupError
from hitblow import __version__


def status(settings: Settings, as_json: bool) -> int:
    """Print the status. Return the exit code, which is 1 if the bot is not running."""
    path = settings.database
    with explaining_faults(path):
        is_running = is_claimed(path)
        file_format = known_format(path, check_integrity=False)
        if 0 < file_format < len(MIGRATIONS):
            raise SetupError(
                f"The database {path} is from an earlier release: "
                f"start or restart the bot, so that {__version__} upgrades it."
            )
        figures = read_figures(path) if file_format else Figures()
        size = sum(each.stat().st_size for each in (path, Path(f"{path}-wal")) if each.exists())
        daily = [copy.made_at for copy in Backups(settings).newest_first()[:1]]
    backed_up_at = max([*daily, last_backup_by_hand(path)])
    age = max(0, clock.now() - backed_up_at) if backed_up_at else None
    version = (is_running and figures.version) or __version__
    if as_json:
        facts = {
            "running": is_running,
            "version": version,
            "installed_version": __version__,
            "servers": figures.servers,
            "live_games": figures.live_games,
            "database": str(path.resolve()),
            "database_bytes": size,
            "backup_age_seconds": age,
            "deliveries_waiting": figures.deliveries_waiting,
        }
        print(json.dumps(facts))
    else:
        print("The bot is running." if is_running else "The bot is not running.")
        restart = "" if version == __version__ else f" ({__version__} is installed: restart it)"
        print(f"Version: {version}{restart}")
        print(f"Servers: {figures.servers:,}")
        print(f"Live games: {figures.live_games:,}")
        if_none = "missing: run `hitblow restore`" if daily else "not made yet"
        print(f"Database: {path.resolve()}, {f'{size / 10**6:,.1f} MB' if size else if_none}")
        print(f"Last backup: {'none known' if age is None else _ago(age)}")
        print(f"Deliveries waiting: {figures.deliveries_waiting:,}")
    return 0 if is_running else 1


def _ago(seconds: int) -> str:
    age = timedelta(seconds=seconds)
    days = f"{age.days} d " if age.days else ""
    return f"{days}{age.seconds // 3600} h {age.seconds // 60 % 60} min ago"
