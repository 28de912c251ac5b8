"""The commands that look after the database. Their imports wait, so that games start sooner."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from bot.cli.options import between

if TYPE_CHECKING:
    from cogs.hitblow.settings import Settings

Run = Callable[[Namespace], int | None]
Add = Callable[[str, Run, str], ArgumentParser]  # given a name and a description


def add_upkeep_commands(add: Add) -> None:
    sub = add("status", _status, "Say whether the bot is running, and how much it holds.")
    sub.add_argument("--json", action="store_true", help="print it as JSON")

    sub = add("backup", _backup, "Copy the database, even while the bot runs.")
    sub.add_argument("file", type=Path, metavar="FILE", help="the new copy")

    sub = add("restore", _restore, "Put a backup in the database's place, with the bot stopped.")
    sub.add_argument("file", type=Path, nargs="?", metavar="FILE", help="default: the newest one")

    sub = add("forget", _forget, "Erase a person's data, even while the bot runs.")
    sub.add_argument("user", type=between(1, 2**63 - 1), metavar="USER_ID", help="their Discord id")


def _settings() -> "Settings":
    from cogs.hitblow.settings import load_settings

    return load_settings(with_token=False)  # a token's file may be for the service alone


def _status(args: Namespace) -> int:
    from bot.cli.status import status

    return status(_settings(), args.json)


def _backup(args: Namespace) -> None:
    from cogs.hitblow.storage.files import back_up
    from cogs.hitblow.storage.status import record_backup_by_hand

    back_up(database := _settings().database, args.file)
    record_backup_by_hand(database)
    print(f"Wrote {args.file}. It does not expire: delete it when you no longer need it.")


def _restore(args: Namespace) -> None:
    from bot.cli.restore import restore_backup

    restore_backup(_settings(), args.file)


def _forget(args: Namespace) -> None:
    from bot.cli.forget import forget

    forget(_settings(), args.user)
