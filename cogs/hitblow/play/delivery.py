"""The workers that make a game's channel agree with the stored game. See docs/delivery.md."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial
from hashlib import blake2s
from math import ceil, inf

import discord
from cachetools import LRUCache

from cogs.hitblow.play.drawer import Drawer
from cogs.hitblow.play.views import Views
from cogs.hitblow.storage.games import Store
from cogs.hitblow.storage.records import Record
from cogs.hitblow.system import clock
from cogs.hitblow.system.faults import describe
from cogs.hitblow.system.locks import Locks
from cogs.hitblow.transport.background import BACKLOG_AT_ONCE, Background
from cogs.hitblow.transport.errors import best_effort
from cogs.hitblow.transport.sender import (
    DISCORD_FAULTS,
    REFUSAL_SECONDS,
    UNKNOWN_MESSAGE,
    Sender,
    is_final,
)
from cogs.hitblow.ui.news import in_messages
from cogs.hitblow.ui.page import News, Page
from cogs.hitblow.ui.parts import link_to_board
from hitblow.games.game import BOT, EVERYONE, Audience, Game

log = logging.getLogger(__name__)

Step = Callable[[Record[Game]], Awaitable[None]]

_GIVE_UP_SECONDS = 24 * 3600  # after a move, if Discord still refuses its messages
_MOST_REPLACEMENTS = 3  # between two moves, since another bot may delete every one
_MOST_FOLLOW_UPS = 3  # for news. Discord may allow only five, and a board and a view need one each.


def is_shared(game: Game) -> bool:
    """Say whether someone besides its starter needs to see a game's board."""
    return game.admits(EVERYONE) or len(game.people) > 1


class Delivery:
    """Keeps each public game's board up to date, and announces its news."""

    def __init__(
        self, store: Store, sender: Sender, background: Background, drawer: Drawer, views: Views
    ) -> None:
        self._views = views
        self._store, self._table = store, store.deliveries
        self._sender, self._background, self._drawer = sender, background, drawer
        self.board_locks = Locks()  # by game: only the holder edits its board
        self._news_locks = Locks()
        self._movers = LRUCache[tuple[int, int], int](1000)  # by game and revision
        self._deletions = LRUCache[tuple[int, int], int](1000)  # likewise

    def record_move(self, record: Record[Game], player: int) -> None:
        """Take note of a saved move. One that no player made has no answer to show it."""
        if player == BOT or is_shared(record.game):
            self._movers[record.id, record.revision] = player
        if player == BOT or record.game.audience is not Audience.PRIVATE:
            self._views.wake(record.id)
        if player == BOT:
            self.sweep()

    def wake(self, game_id: int) -> list[asyncio.Task[None]]:
        """Start a game's two workers, so that a slow edit holds up no ping. Many wakes make one."""
        self._views.wake(game_id)
        start = self._background.start
        return [
            start(("board", game_id), partial(self._board_worker, game_id)),
            start(("news", game_id), partial(self._news_worker, game_id)),
        ]

    def workers_of(self, game_id: int) -> list[asyncio.Task[None]]:
        """Return those of a game's workers that are running."""
        tasks = (self._background.task_for((name, game_id)) for name in ("board", "news"))
        return [task for task in tasks if task]

    @contextmanager
    def taking_over_on_failure(self, game_id: int) -> Iterator[None]:
        """Wrap an answer that draws a board, so that the workers draw it if the answer fails."""
        try:
            yield
        except Exception:
            self.wake(game_id)
            raise

    def sweep(self) -> None:
        """Wake the games that are due, a few at a time. This is the only retry."""
        self._background.start("sweep", self._sweep)

    async def mark_shown(self, record: Record[Game], board_id: int, page: Page) -> None:
        """Record that a message shows a game's board, and have anything that is left sent.

        Of two boards, the newer is live and the older is put away.
        """
        last_news = max((news.number for news in page.news), default=0)
        while True:
            old_id = record.message_id
            if old_id and old_id > board_id and self._sender.can_post(record.place):
                self._put_away(record, board_id, old_id)
                self.wake(record.id)
                return
            if (is_done := await self._table.mark_shown(record, board_id, last_news)) is not None:
                break
            record = record.with_board((await self._store.get(record.id)).message_id)
        if old_id and old_id != board_id:
            self._put_away(record, old_id, board_id)
        if not is_done:
            self.wake(record.id)

    async def announce_through(
        self, game_id: int, follow_up: Callable[[News], Awaitable[object]]
    ) -> None:
        """Send a game's news as follow-ups to an answer, where the bot cannot post.

        No worker could send it later, so none of it waits for its delay.
        """
        async with self._news_locks[game_id]:
            record, room = await self._store.get(game_id), _MOST_FOLLOW_UPS
            for news in (await self._drawer.board(record)).news_after(record.announced):
                if room <= 0:
                    return
                for message in self._messages_for(record, news, room):
                    await follow_up(message)
                    room -= 1
                await self._table.mark_announced(record, news.number)

    async def replace_if_a_board(self, deleted_id: int) -> None:
        """Have a new board posted, if a message that someone has deleted was a live game's."""
        for record in await self._store.shown_on(deleted_id):
            key = record.id, record.revision
            self._deletions[key] = self._deletions.get(key, 0) + 1
            if not record.game.outcome and self._deletions[key] <= _MOST_REPLACEMENTS:
                # The lock's holder may be about to mark the deleted board as shown.
                async with self.board_locks[record.id]:
                    await self._table.mark_not_shown(record)
                self.wake(record.id)

    async def replace_all(self, record: Record[Game], page: Page) -> None:
        """Try once to put a page in place of the board and the views of a game that was erased."""
        for view in self._views.of(record.id).values():
            with best_effort("clear an erased game's view"):
                await view.message.edit(page)
        if record.message_id and self._sender.can_post(record.place):
            with best_effort("clear an erased game's board"):
                async with self.board_locks[record.id]:
                    await self._sender.edit(record.place, record.message_id, page)

    async def _sweep(self) -> None:
        while not self._background.closing and (due := await self._table.take_due(BACKLOG_AT_ONCE)):
            await self._background.work_through(due, self.wake)

    async def _board_worker(self, game_id: int) -> None:
        """Bring a board up to date, unless an answer is drawing it and so will see to that."""
        if not (record := await self._deliverable(game_id)) or record.shown:
            return
        await self._sender.wait_to_edit(record.place)
        if not (lock := self.board_locks[game_id]).locked():
            async with lock:
                if (record := await self._deliverable(game_id)) and not record.shown:
                    await self._try(self._update_board, record)

    async def _news_worker(self, game_id: int) -> None:
        async with self._news_locks[game_id]:
            # News links to the board, so it waits until there is one.
            if (record := await self._deliverable(game_id)) and record.message_id:
                await self._try(self._announce, record)

    async def _deliverable(self, game_id: int) -> Record[Game] | None:
        """Read a game afresh, or return None if it has no channel in which the bot can post."""
        if not (record := await self._store.find("id = ? AND NOT private", game_id)):
            return None
        # A deadline comes with no interaction to say that the permissions have been mended.
        if self._mover_of(record) == BOT and self._sender.has_permission_now(record.place):
            record = await self._store.set_permission(record, True)
        if not self._sender.can_post(record.place):
            await self._put_off(record, self._sender.has_refused(record.place.channel_id))
            return None
        return record

    def _mover_of(self, record: Record[Game]) -> int | None:
        """Return who made a game's last move, if that is remembered."""
        return self._movers.get((record.id, record.revision))

    async def _try(self, step: Step, record: Record[Game]) -> None:
        """Take a step. If it fails the game is still due, and Discord may have said when to try."""
        try:
            await step(record)
        except DISCORD_FAULTS as fault:
            log.info("Could not deliver a message: %s", describe(fault))
            if isinstance(fault, discord.RateLimited):
                moment = clock.now() + ceil(fault.retry_after)
                await self._table.look_again(record, moment, if_shown=False)
            elif is_final(fault):
                await self._put_off(record, may_pass=True)

    async def _put_off(self, record: Record[Game], may_pass: bool) -> None:
        """Leave a game to its next answer. If the obstacle `may_pass`, try again much later."""
        age = clock.now() - record.moved_at
        is_worth_a_try = may_pass and age < _GIVE_UP_SECONDS
        moment = clock.now() + max(REFUSAL_SECONDS, age) if is_worth_a_try else None
        await self._table.look_again(record, moment, if_shown=False)

    async def _update_board(self, record: Record[Game]) -> None:
        """Edit a board that is out of date, or post one if there is none."""
        page, board_id = await self._drawer.board(record), record.message_id
        if not (board_id and await _finds_message(self._sender.edit(record.place, board_id, page))):
            nonce = _nonce(record, "board", board_id, record.revision)
            board_id = await self._sender.post(record.place, page, nonce)
        await self.mark_shown(record, board_id, page)

    async def _announce(self, record: Record[Game]) -> None:
        """Send the news that is due, and record when the next will be."""
        next_at = None
        for news in (await self._drawer.board(record)).news_after(record.announced):
            if news.delay and record.moved_at + news.delay > clock.now():
                next_at = record.moved_at + news.delay
                break
            for part, message in enumerate(self._messages_for(record, news)):
                nonce = _nonce(record, "news", news.number, part)
                # A nonce whose message has gone was sent before, and someone has deleted it.
                await _finds_message(self._sender.post(record.place, message, nonce))
            await self._table.mark_announced(record, news.number)
        await self._table.look_again(record, next_at, if_shown=True)

    def _messages_for(self, record: Record[Game], news: News, most: float = inf) -> list[News]:
        """Return the messages that tell some news. Whoever has just moved needs no ping."""
        if not (news.is_result or news.delay):
            mover = self._mover_of(record)
            news = news._replace(people=[each for each in news.people if each != mover])
        is_wanted = news.people or news.is_result or news.buttons
        return in_messages(news, record.link, most) if is_wanted else []

    def _put_away(self, record: Record[Game], old_id: int, live_id: int) -> None:
        """Try once to delete a replaced board or, if others may be looking at it, to shrink it."""
        place = record.place
        if is_shared(record.game):
            line = link_to_board(record.with_board(live_id), self._drawer.language_of(record))
            work = partial(self._sender.edit, place, old_id, line)
        else:
            work = partial(self._sender.delete, place, old_id)
        if self._sender.can_post(place):
            self._background.start(("old board", old_id), work)


async def _finds_message(request: Awaitable[object]) -> bool:
    """Make a request, and return False if Discord says that its message has been deleted."""
    try:
        await request
    except discord.NotFound as fault:
        if fault.code != UNKNOWN_MESSAGE:
            raise
        return False
    return True


def _nonce(record: Record[Game], *what: object) -> str:
    """Name one of a game's messages in 24 characters, so that sending it twice posts it once."""
    name = repr((record.place.channel_id, record.id, *what))
    return blake2s(name.encode(), digest_size=12).hexdigest()
