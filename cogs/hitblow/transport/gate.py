"""The way in for every request: the rate limit, the queue and the one error boundary."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from math import inf

from discord.utils import snowflake_time

from bot.client import HitBlowBot
from cogs.hitblow.system import clock
from cogs.hitblow.transport import throttle
from cogs.hitblow.transport.errors import report
from cogs.hitblow.transport.interactions import InteractionRequest, TooLate
from cogs.hitblow.transport.messages import Messages
from cogs.hitblow.transport.requests import Click, MessageRequest, Request
from cogs.hitblow.ui import keys
from hitblow.refusals import Refusal
from hitblow.text.language import N_

log = logging.getLogger(__name__)

# The rest of a burst waits in order. Begun all together, they would all finish late.
ANSWERS_AT_ONCE = 256
_ANSWER_SECONDS = 3  # Discord's deadline
_MARGIN_SECONDS = 0.6  # from saving a move to Discord having its answer, when the bot is busy
_CLOSING = N_("I am restarting: your game is safe, so try again in a moment.")
_TOO_FAST = N_("That is a lot of moves at once: wait {seconds} seconds and try again.")


class Ages:
    """Tells how long ago Discord made an interaction, without trusting this machine's clock.

    The quickest interaction to arrive shows how the two clocks differ. Any other is older by as
    much as it was slower.
    """

    _DRIFT = 0.01  # seconds a second, by which the clocks may move apart
    _LONGEST_QUEUE = 30  # seconds: a greater delay means that a clock has jumped

    def __init__(self) -> None:
        self._least_delay, self._measured_at = inf, 0.0

    def of(self, interaction_id: int) -> float:
        """Return an interaction's age in seconds."""
        now = clock.ticks()
        delay = now - snowflake_time(interaction_id).timestamp()
        least = self._least_delay + self._DRIFT * (now - self._measured_at)
        self._least_delay = least if 0 < delay - least < self._LONGEST_QUEUE else delay
        self._measured_at = now
        return delay - self._least_delay


class Gate:
    """Admits every request, and reports any error that its action raises."""

    def __init__(self, bot: HitBlowBot, messages: Messages) -> None:
        self._bot, self._messages = bot, messages
        self._actions = throttle.Throttle(throttle.ACTIONS)
        # Open chat and a keypad's keys spend none of a player's actions.
        self._chat = throttle.Throttle(throttle.ACTIONS)
        self._keys = throttle.Throttle(10 * throttle.ACTIONS)
        self._queue = asyncio.Semaphore(ANSWERS_AT_ONCE)
        self._ages, self._warned_at = Ages(), -inf

    async def serve(self, request: Request, action: Callable[[], Awaitable[None]]) -> None:
        """Run an action for a player, if the bot is open and they are within the rate limit."""
        excess = self._throttle_for(request).count_action(request.player)
        if excess > 1 and isinstance(request, MessageRequest):
            return  # answering each one would spend the bot's own rate limit
        self._bot.finish_before_closing(asyncio.current_task())
        if not isinstance(request, InteractionRequest):
            # A message has no deadline to beat, and its rate limits must hold up no button.
            await self._run(request, action, excess)
            return
        self._messages.open_forms.pop(request.player, None)  # whatever they do next, it is gone
        seconds_left = _ANSWER_SECONDS - _MARGIN_SECONDS - self._ages.of(request.id)
        request.answer_by = clock.ticks() + seconds_left
        await self._queue.acquire()
        with request.until_answered as stack:
            stack.callback(self._queue.release)
            await self._run(request, action, excess)

    def _throttle_for(self, request: Request) -> throttle.Throttle:
        """Return the limit that a request counts against."""
        if isinstance(request, MessageRequest) and not request.addressed:
            return self._chat
        is_key = isinstance(request, Click) and request.target.action in keys.ACTIONS
        return self._keys if is_key else self._actions

    async def _run(
        self, request: Request, action: Callable[[], Awaitable[None]], excess: int
    ) -> None:
        """Run an action unless it must be refused, and report any error."""
        try:
            request.check_in_time()
            if self._bot.closing:
                raise Refusal(_CLOSING)
            if excess:
                raise Refusal(_TOO_FAST, seconds=throttle.SECONDS)
            names, guild_id = self._bot.store.names, request.place.guild_id
            is_new = names.remember(guild_id, request.player, request.name)
            await action()
            if is_new:
                await names.save(guild_id, [request.player])
        except TooLate:
            if clock.ticks() > self._warned_at + 10:  # a line for each would add to the load
                self._warned_at = clock.ticks()
                log.warning("Too busy: dropping the clicks that cannot be answered in time")
        except Exception as error:
            await report(request, error)
