"""The worker that makes a game's messages agree with the stored game. See docs/delivery.md."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable
from functools import partial
from math import ceil, inf
from typing import Protocol

from cogs.hitblow.play.sent import SentGame, SentGames, SentMessage, Viewer
from cogs.hitblow.storage.games import Store
from cogs.hitblow.storage.records import G, Record, Role
from cogs.hitblow.system import clock
from cogs.hitblow.system.faults import describe
from cogs.hitblow.transport.background import Background
from cogs.hitblow.transport.messages import (
    DISCORD_FAULTS,
    FORM_SECONDS,
    Messages,
    Posted,
    ignoring_final_refusal,
    is_final,
)
from cogs.hitblow.ui.news import in_messages
from cogs.hitblow.ui.page import MOVED, News, Page
from hitblow.games.game import BOT, EVERYONE, Audience, Game

log = logging.getLogger(__name__)

Wait = float | None  # what a step returns: the seconds until another pass is needed, if one is
_AT_ONCE = 0.0
_MOST_FOLLOW_UPS = 3  # for news. Discord may allow only five, and a board and a view need one each.
_ANSWER_SECONDS = 3
_LONGEST_SLEEP = 4  # seconds. A longer wait is stored, and left to the sweep.
_LONGEST_BACKOFF = 120  # seconds: within the few minutes for which a nonce works


class Drawer(Protocol):
    """Whatever draws boards and private views for the worker."""

    async def draw(self, record: Record[Game]) -> Page: ...

    async def draw_own(self, record: Record[Game], viewer: Viewer) -> Page: ...


def has_onlookers(game: Game) -> bool:
    """Say whether someone besides its starter needs to see a game's board."""
    return game.admits(EVERYONE) or len(game.people) > 1


class Delivery:
    """Runs a worker for each game that has messages to send, edit or delete."""

    def __init__(
        self, store: Store, messages: Messages, background: Background, drawer: Drawer
    ) -> None:
        self._store, self._table, self._messages = store, store.deliveries, messages
        self._background, self._drawer = background, drawer
        self.sent = SentGames()

    def wake(self, game_id: int) -> None:
        """Have a game's messages brought up to date. Many wakes make one pass."""
        self._background.start(game_id, partial(self._deliver, game_id))

    def record_move(self, record: Record[Game], player: int) -> None:
        """Take note of a saved move. One that no player made has no request to wake the worker."""
        sent = self.sent.of(record.id)
        sent.revision, sent.mover = max(sent.revision, record.revision), (record.revision, player)
        sent.busy_until = clock.ticks() + _ANSWER_SECONDS
        if player == BOT:
            self.wake(record.id)

    def wake_if_neglected(self, game_id: int) -> None:
        """Wake a game's worker, unless it is running or a request is still seeing to the game."""
        sent = self.sent.of(game_id)
        if not (self.is_awake(game_id) or sent.answering or clock.ticks() < sent.busy_until):
            self.wake(game_id)

    def is_awake(self, game_id: int) -> bool:
        """Say whether a game's worker is running."""
        return self._background.is_running(game_id)

    def find(self, record: Record[Game], message_id: int | None) -> Posted | None:
        """Return a way to change one of a game's messages, if it is within reach."""
        message = self.sent.of(record.id).messages.get(message_id or 0, SentMessage())
        if message.is_out_of_reach:
            return None
        by_token = message.by_token
        by_channel = (
            None
            if by_token and by_token.ephemeral
            else self._messages.find(record.place, message_id)
        )
        return by_channel or (
            by_token if by_token and by_token.expires_at > clock.ticks() else None
        )

    def reachable(self, record: Record[Game]) -> list[Posted]:
        """Return a game's board and private views, as far as they are within reach."""
        views = [n for n, each in self.sent.of(record.id).messages.items() if each.viewer]
        return [posted for n in (record.message_id, *views) if (posted := self.find(record, n))]

    async def add_board(
        self, record: Record[G], posted: Posted, nonce: int = 0, board: Page | None = None
    ) -> Record[G]:
        """Make a message the game's board.

        Pass the `nonce` that it was expected under, if any, and the `board` if it is known to show
        that now.
        """
        if posted.ephemeral and has_onlookers(record.game):  # the others still look at the old one
            await self._table.forget_message(record, nonce)
            return record
        self.record_reached(record, posted)
        self.sent.of(record.id).message(posted.id).set_to(record.revision, board)
        return await self._table.add_board(record, posted.id, nonce, shown=bool(board))

    def record_reached(self, record: Record[Game], posted: Posted) -> None:
        """Record that a message was just reached, and its token if the channel will not do."""
        if posted.ephemeral or not self._messages.can_reach(record.place):
            self.sent.add_token(record.id, posted)
        elif message := self.sent.of(record.id).messages.get(posted.id):
            message.is_out_of_reach = False

    async def _deliver(self, game_id: int) -> None:
        """Make one pass: take every step that the stored game calls for, and record the result."""
        sent = self.sent.of(game_id)
        if not (record := await self._store.find("id = ?", game_id)):
            return
        sent.revision, failures = max(sent.revision, record.revision), sent.failures
        steps = []
        if is_public := record.game.audience is not Audience.PRIVATE:
            board = await self._drawer.draw(record)
            steps += [
                self._announce(record, sent, board.news_after(record.announced)),
                self._update_board(record, sent, board),
            ]
            steps += [self._tidy(record, sent, board, number) for number in record.other_messages]
        steps += [
            self._update_view(record, n, each) for n, each in sent.messages.items() if each.viewer
        ]
        waits = await asyncio.gather(*(_attempt(step, sent, failures) for step in steps))
        sent.failures = 0 if sent.failures == failures else failures + 1
        wait = min((each for each in waits if each is not None), default=None)
        if is_public and not sent.answering:  # or else the last answer will wake it again
            shown = sent.message(record.message_id or 0).revision == record.revision
            await self._table.finish(
                record, shown, None if wait is None else clock.now() + ceil(wait)
            )
        if wait is not None and wait <= _LONGEST_SLEEP:
            await asyncio.sleep(wait)
            self.wake(game_id)

    async def _announce(self, record: Record[Game], sent: SentGame, news: News | None) -> Wait:
        """Send the next news, once its delay has passed, and record it."""
        if not news:
            return None
        if news.delay and (seconds := record.moved_at + news.delay - clock.now()) > 0:
            if not any(each.role is Role.NOTICE for each in record.other_messages.values()):
                return seconds
            await self._table.add_news(record, record.announced, [])  # the last one is out of date
            return _AT_ONCE
        if not (news.is_result or news.delay):  # whoever has just moved needs no ping
            people = [each for each in news.people if (record.revision, each) != sent.mover]
            news = news._replace(people=people)
        is_wanted, notices = news.people or news.is_result or news.buttons, []
        most = _MOST_FOLLOW_UPS if sent.request else inf
        parts = {
            f"{record.id}.{news.number}.{number}.{record.place.channel_id % 10**6}": part
            for number, part in enumerate(in_messages(news, record.link, most) if is_wanted else ())
        }
        has_nonces = parts and not sent.request and self._messages.can_reach(record.place)
        if has_nonces and not (news.is_result or -news.number in record.other_messages):
            await self._table.expect_notice(record, news.number, parts)
        for nonce, part in parts.items():
            if nonce not in sent.news_parts:
                if not (posted := await self._post(record, sent, part, nonce)):
                    return None  # until a request brings a token
                self.record_reached(record, posted)
                sent.news_parts[nonce] = posted.id
            notices += [] if news.is_result else [sent.news_parts[nonce]]
        await self._table.add_news(record, news.number, notices)
        sent.news_parts.clear()
        return _AT_ONCE

    async def _post(
        self, record: Record[Game], sent: SentGame, message: Page | News, nonce: str
    ) -> Posted | None:
        """Post through a request or in the channel. Return None if neither can be used."""
        if sent.request and sent.request.expires_at > clock.ticks():
            stays = isinstance(message, Page) or message.is_result
            if stays and (response := sent.messages.get(sent.request.response_id or 0)):
                response.has_replies = True
            return await sent.request.post(message)
        can_reach = self._messages.can_reach(record.place)
        return await self._messages.send(record.place, message, nonce) if can_reach else None

    async def _update_board(self, record: Record[Game], sent: SentGame, board: Page) -> Wait:
        """Edit the public board if it is out of date, or post one if it is out of reach."""
        is_known = (record.message_id or 0) in sent.messages
        message = sent.message(record.message_id or 0)
        if (record.shown and not is_known) or message.shows(board):
            message.set_to(max(record.revision, message.revision), board)
        if message.revision >= record.revision:
            return None
        if not (posted := self.find(record, record.message_id)):
            return await self._replace_board(record, sent, board)
        if posted is not message.by_token:
            # Waiting for the channel's turn here would hold up the private views.
            if seconds := self._background.channel_limit.seconds_to_wait(record.place.channel_id):
                return min(seconds, 1)
            await self._background.channel_limit.wait(record.place.channel_id)
            await self._background.games_limit.wait()
        return await self._edit(record, message, posted, board)

    async def _replace_board(self, record: Record[Game], sent: SentGame, board: Page) -> Wait:
        """Post a board for a game that has none, or whose board only an expired token reached."""
        message, nonce = sent.message(record.message_id or 0), record.place.channel_id + record.id
        if sent.answering or any(
            o.role is Role.UNCONFIRMED for o in record.other_messages.values()
        ):
            return None
        if sent.request and (board.news_after(record.announced) or not record.game.hides_guesses):
            if (
                posted := await self._post(record, sent, board, str(nonce))
            ) and not posted.ephemeral:
                await self.add_board(record, posted, board=board)
                return _AT_ONCE
        elif not (record.message_id or message.is_out_of_reach):
            message.is_out_of_reach = True  # so that a refusal is not met again and again
            await self._table.expect_board(record, nonce)
            return _AT_ONCE
        return None

    async def _update_view(self, record: Record[Game], number: int, message: SentMessage) -> Wait:
        """Edit a private view if it is out of date, or delete it if it has been replaced."""
        assert message.viewer is not None
        if message.is_replaced or not (posted := self.find(record, number)):
            return await self._delete(record, number)
        if message.revision >= record.revision:
            return None
        return await self._edit(
            record, message, posted, await self._drawer.draw_own(record, message.viewer)
        )

    async def _tidy(self, record: Record[Game], sent: SentGame, board: Page, number: int) -> Wait:
        """Delete a message that is out of date, or find a board that may have been posted."""
        role, token, _ = record.other_messages[number]
        if role is Role.NOTICE or sent.answering:
            return None
        if role is Role.UNCONFIRMED_NOTICE:
            return await self._withdraw_notice(record, board, number)
        if role is Role.REPLACED and (wait := await self._delete(record, number)):
            return wait
        can_reach = self._messages.can_reach(record.place)
        with ignoring_final_refusal():
            if token:
                posted = await self._messages.edit_response(token, board)
                if not (posted.ephemeral and can_reach):
                    await self.add_board(record, posted, number)
            elif role is Role.UNCONFIRMED and can_reach:
                posted = await self._messages.send(record.place, board, str(number))
                await self.add_board(record, posted, number)
        await self._table.forget_message(record, number)
        return _AT_ONCE

    async def _withdraw_notice(self, record: Record[Game], board: Page, number: int) -> Wait:
        """Delete a notice that may have been posted, unless it is still being announced."""
        if (news := board.news_after(record.announced)) and number == -news.number:
            return None
        if self._messages.can_reach(record.place):
            for nonce in record.other_messages[number].nonces:
                with ignoring_final_refusal():  # only a post with the same nonce tells its id
                    posted = await self._messages.send(record.place, MOVED, nonce)
                    await posted.delete()
        await self._table.forget_message(record, number)
        return _AT_ONCE

    async def _edit(
        self, record: Record[Game], message: SentMessage, posted: Posted, board: Page
    ) -> Wait:
        """Edit a message into a board, unless it shows that already."""
        if message.revision >= record.revision:  # an answer got there during the drawing
            return None
        try:
            is_unchanged = message.shows(board)
            with message.editing(record.revision, board):
                if not is_unchanged:
                    await self._messages.send_with(posted.edit, board)
        except DISCORD_FAULTS as fault:
            message.is_out_of_reach = is_final(fault)
            raise
        return _AT_ONCE if message.revision < record.revision else None

    async def _delete(self, record: Record[Game], number: int) -> Wait:
        """Delete a message, or empty it if it has replies or an open form, which would fail."""
        sent, posted = self.sent.of(record.id), self.find(record, number)
        message, has_form = sent.message(number), number in self._messages.open_forms.values()
        with ignoring_final_refusal():
            if posted and not (has_form or message.has_replies):
                await posted.delete()
            elif posted and not message.shows(MOVED):
                with message.editing(-1, MOVED):
                    await self._messages.send_with(posted.edit, MOVED)
            if posted and has_form:
                return FORM_SECONDS
        sent.messages.pop(number, None)
        return None


async def _attempt(step: Awaitable[Wait], sent: SentGame, failures: int) -> Wait:
    """Take a step. After a passing fault, wait twice as long as the last time."""
    try:
        return await step
    except (*DISCORD_FAULTS, sqlite3.Error) as fault:
        log.info("Could not deliver a message: %s", describe(fault))
        if is_final(fault):
            return None
        sent.failures += 1
        return max(
            min(2.0 ** min(failures, 10), _LONGEST_BACKOFF), getattr(fault, "retry_after", 0)
        )
