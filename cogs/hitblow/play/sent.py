"""What each message of a game shows, as far as this process knows."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple
from weakref import WeakValueDictionary

import msgspec
from cachetools import TTLCache

from cogs.hitblow.system import clock
from cogs.hitblow.transport.messages import TOKEN_SECONDS, Posted
from cogs.hitblow.transport.requests import Request
from cogs.hitblow.ui.page import Page
from hitblow.text.language import Language

_MOST_GAMES = 2000


class Viewer(NamedTuple):
    """The one person who sees a private view."""

    player: int
    language: Language
    message_id: int | None = None  # if the view is there already


@dataclass(slots=True)
class SentMessage:
    """One message: whom it is for, what it shows, and how it can be reached."""

    viewer: Viewer | None = None  # or else everyone can see it
    by_token: Posted | None = None  # where the channel does not reach it
    revision: int = -1  # of the game, or -1 if that is not known
    contents: int | None = None  # a hash of the board
    is_replaced: bool = False
    has_replies: bool = False  # follow-ups, which would show as replies to a deleted message
    is_out_of_reach: bool = False  # Discord has refused to change it

    def shows(self, board: Page) -> bool:
        """Say whether the message is known to show this board."""
        return self.contents == _hash_of(board)

    def set_to(self, revision: int, board: Page | None) -> None:
        """Record what the message shows. Pass None if nobody knows."""
        self.revision, self.contents = (revision, _hash_of(board)) if board else (-1, None)

    @contextmanager
    def editing(self, revision: int, board: Page) -> Iterator[None]:
        """Wrap an edit. If it fails or overlaps another, nobody knows what the message shows."""
        self.set_to(revision, board)
        intended, is_known = (self.revision, self.contents), False
        try:
            yield
            is_known = intended == (self.revision, self.contents)
        finally:
            if not is_known:
                self.set_to(revision, None)


@dataclass
class SentGame:
    """The messages of one game."""

    messages: dict[int, SentMessage] = field(default_factory=dict)
    revision: int = 0  # the latest that this process has seen
    busy_until: float = 0  # in ticks: until then, a request may still be on its way to answer
    answering: int = 0  # how many requests are drawing its public board just now
    mover: tuple[int, int] | None = None  # a revision, and who made it, and so needs no ping
    request: Request | None = None  # the way to post, where the bot may not by itself
    news_parts: dict[str, int] = field(default_factory=dict)  # sent but not yet recorded, by nonce
    failures: int = 0  # passes in a row that met a fault

    def message(self, message_id: int) -> SentMessage:
        """Return the record of a message, adding one if there is none."""
        return self.messages.setdefault(message_id, SentMessage())


class SentGames:
    """The games that have been sent lately. Forgetting one costs an edit, or a tap on Refresh."""

    def __init__(self) -> None:
        self._games = WeakValueDictionary[int, SentGame]()
        # These keep the games alive. Tokens are kept apart, so that busy games do not evict them.
        self._recent = TTLCache[int, SentGame](_MOST_GAMES, TOKEN_SECONDS, clock.ticks)
        self._with_tokens = TTLCache[int, SentGame](_MOST_GAMES, TOKEN_SECONDS, clock.ticks)

    def of(self, game_id: int) -> SentGame:
        """Return the record of a game's messages, adding one if there is none."""
        self._recent[game_id] = game = self._games.get(game_id) or SentGame()
        self._games[game_id] = game
        return game

    def add_token(self, game_id: int, posted: Posted, viewer: Viewer | None = None) -> SentMessage:
        """Record how to reach a message. A player's private view replaces their last one."""
        self._with_tokens[game_id] = game = self.of(game_id)
        for other in game.messages.values() if viewer else ():
            if viewer and other.viewer and other.viewer.player == viewer.player:
                other.is_replaced = True
        message = game.message(posted.id)
        message.viewer = viewer and viewer._replace(message_id=posted.id)
        message.by_token, message.is_replaced, message.is_out_of_reach = posted, False, False
        return message


def _hash_of(board: Page) -> int:
    return hash(msgspec.json.encode([board.lines, board.prompt, board.rows, board.tone]))
