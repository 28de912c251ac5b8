"""`hitblow status`: whether the bot is running, and how much it holds. It changes nothing."""

import json
from datetime import timedelta
from pathlib import Path

from cogs.hitblow.settings import Settings
from cogs.hitblow.storage.backups import made_in
from cogs.hitblow.storage.files import explaining_faults, is_claimed
from cogs.hitblow.storage.status import read_figures
from cogs.hitblow.storage.upgrade import known_format
from cogs.hitblow.system import clock
from hitblow import __version__


def status(settings: Settings, as_json: bool) -> int:
    """Print the status. Return the exit code, which is 1 if the bot is not running."""
    path = settings.database
    with explaining_faults(path):
        is_running = is_claimed(path)
        figures = read_figures(path, known_format(path, check_integrity=False))
        size = sum(each.stat().st_size for each in (path, Path(f"{path}-wal")) if each.exists())
    daily = (
        [moment for moment, _file in made_in(settings.backup_dir)] if settings.backup_dir else []
    )
    backed_up_at = max([*daily, figures.backed_up_at or 0])
    age = max(0, clock.now() - backed_up_at) if backed_up_at else None
    version = figures.version if is_running else __version__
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
        print(f"Version: {version or 'an earlier one'}{restart}")
        print(f"Servers: {_count(figures.servers)}")
        print(f"Live games: {figures.live_games:,}")
        print(
            f"Database: {path.resolve()}, {f'{size / 10**6:,.1f} MB' if size else 'not made yet'}"
        )
        print(f"Last backup: {'none known' if age is None else _ago(age)}")
        print(f"Deliveries waiting: {_count(figures.deliveries_waiting)}")
    return 0 if is_running else 1


def _count(count: int | None) -> str:
    return "unknown until this version has started" if count is None else f"{count:,}"


def _ago(seconds: int) -> str:
    age = timedelta(seconds=seconds)
    days = f"{age.days} d " if age.days else ""
    return f"{days}{age.seconds // 3600} h {age.seconds // 60 % 60} min ago"
