"""The list of erasures: a file beside the backups, and the database's record of those applied."""

import hashlib
import logging
import secrets
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import msgspec

from cogs.hitblow.storage.database import Database
from cogs.hitblow.storage.files import make_folder, match_owner, sync
from cogs.hitblow.storage.records import Record
from cogs.hitblow.system import clock
from hitblow.games.game import Game
from hitblow.refusals import Refusal
from hitblow.text.language import N_

log = logging.getLogger(__name__)

_BEGAN_BEFORE = N_(
    "This game began before your data was erased, so you cannot play in it. Try a new one."
)


class Erasure(msgspec.Struct, frozen=True):
    """The fact that someone was erased, without their id."""

    salt: str
    digest: str  # of the salt and the id
    guild_id: int | None  # if it was only in one server
    at: int  # in Unix seconds
    # The id of the newest game at that time. Unlike `at`, it tells the games before from those
    # after even within one second, or under a wrong clock.
    last_game: int


def digest_of(player: int, salt: str) -> str:
    return hashlib.sha256(f"{salt}:{player}".encode()).hexdigest()


def read_list(file: Path) -> list[Erasure]:
    """Return the erasures in a list, which is empty if there is no such file."""
    try:
        lines = file.read_bytes().splitlines()
    except (FileNotFoundError, NotADirectoryError):
        return []
    return [erasure for line in lines if line.strip() and (erasure := _read_line(line))]


@cache  # so that a bad line is reported once
def _read_line(line: bytes) -> Erasure | None:
    try:
        return msgspec.json.decode(line, type=Erasure)
    except (msgspec.DecodeError, UnicodeDecodeError):
        log.warning("A line in the list of erasures is damaged, so it is skipped")
        return None


def add_to_list(file: Path, erasures: Iterable[Erasure]) -> None:
    """Append erasures to a list, and sync it. Two processes may do this at once."""
    # The newline comes first, so that a line which a full disk cut short spoils no other.
    if lines := b"".join(b"\n" + msgspec.json.encode(each) for each in erasures):
        make_folder(file.parent)
        if not file.exists():
            file.touch(0o600)
            match_owner(file)
        with file.open("ab") as stream:
            stream.write(lines)
        sync(file)
        sync(file.parent)


def new_erasure(
    player: int, guild_id: int | None, last_game: int, earlier: Iterable[Erasure]
) -> Erasure:
    """Describe an erasure that is made now.

    It shares the salt of an earlier one, so that looking a player up takes one hash.
    """
    salt = next((each.salt for each in earlier), None) or secrets.token_hex(16)
    return Erasure(salt, digest_of(player, salt), guild_id, clock.now(), last_game)


class ErasureTable:
    """The erasures that this database has seen. They are also in memory, since moves ask."""

    list_file: Path  # once it is loaded

    def __init__(self, database: Database) -> None:
        self._run = database.run
        self.applied: set[Erasure] = set()
        self._by_salt: dict[str, dict[str, set[Erasure]]] = defaultdict(lambda: defaultdict(set))

    async def load(self, list_file: Path) -> None:
        """Read the applied erasures into memory, and note where this database's list is."""
        self.list_file = list_file
        self.applied = {Erasure(*row) for row in await self._run("SELECT * FROM erasures")}
        for erasure in self.applied:
            self.begin(erasure)

    def begin(self, erasure: Erasure) -> None:
        """Keep an erased person out of earlier games from now on."""
        self._by_salt[erasure.salt][erasure.digest].add(erasure)

    async def finish(self, erasure: Erasure) -> None:
        """Record that an erasure has been applied to the whole database."""
        if erasure not in self.applied:
            values = msgspec.structs.astuple(erasure)
            await self._run("INSERT INTO erasures VALUES (?, ?, ?, ?, ?)", values)
            self.applied.add(erasure)

    def of(self, player: int, guild_id: int | None) -> list[Erasure]:
        """Return a player's erasures that cover a server, or DMs if it is None."""
        return [
            erasure
            for salt, by_digest in self._by_salt.items()
            for erasure in by_digest.get(digest_of(player, salt), ())
            if erasure.guild_id in (None, guild_id)
        ]

    def bars(self, player: int, record: Record[Game]) -> bool:
        """Say whether someone was erased after a live game began, and so may know its secret."""
        if record.game.outcome or player in record.game.people:
            return False
        return any(record.id <= each.last_game for each in self.of(player, record.place.guild_id))

    def check_may_play(self, player: int, record: Record[Game]) -> None:
        if self.bars(player, record):
            raise Refusal(_BEGAN_BEFORE)
