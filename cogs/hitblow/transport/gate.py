"""The way in for every request: the rate limit, the queue and the one error boundary."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from cachetools import FIFOCache

from cogs.hitblow.storage.names import Names
from cogs.hitblow.transport import throttle
from cogs.hitblow.transport.background import Background
from cogs.hitblow.transport.errors import report
from cogs.hitblow.transport.interactions import InteractionRequest, TooLate
from cogs.hitblow.transport.requests import Click, Request
from cogs.hitblow.transport.typed_messages import TypedMessage
from cogs.hitblow.ui import keys
from hitblow.refusals import Refusal
from hitblow.text.language import N_

log = logging.getLogger(__name__)

# The rest of a burst waits in order. Begun all together, they would all finish late.
ANSWERS_AT_ONCE = 256
_CLOSING = N_("I am restarting: your game is safe, so try again in a moment.")
_TOO_FAST = N_("That is a lot of moves at once: wait {seconds} seconds and try again.")


class Gate:
    """Admits every request, and reports any error that its action raises."""

    def __init__(self, background: Background, names: Names) -> None:
        self._background, self._names = background, names
        self._actions = throttle.Throttle(throttle.ACTIONS)
        # Open chat and a keypad's keys spend none of a player's actions.
        self._chat = throttle.Throttle(throttle.ACTIONS)
        self._keys = throttle.Throttle(10 * throttle.ACTIONS)
        self._warnings = throttle.Throttle(1)  # to each player, and to the host as player 0
        self._queue = asyncio.Semaphore(ANSWERS_AT_ONCE)
        self._seen = FIFOCache[int, None](1000)  # the ids of the latest requests

    async def serve(self, request: Request, action: Callable[[], Awaitable[None]]) -> None:
        """Run an action for a player, if the bot is open and they are within the rate limit."""
        if request.id in self._seen:  # the gateway can deliver an event twice
            return
        self._seen[request.id] = None
        self._background.finish_before_closing(asyncio.current_task())
        is_allowed = self._throttle_for(request).allows(request.player)
        if isinstance(request, InteractionRequest):
            await self._queue.acquire()
            with request.until_answered as stack:
                stack.callback(self._queue.release)
                await self._run(request, action, is_allowed)
        # A message has no deadline, so it does not queue. Answering every one of a flood would
        # spend the bot's own rate limit.
        elif is_allowed or self._warnings.allows(request.player):
            await self._run(request, action, is_allowed)

    def _throttle_for(self, request: Request) -> throttle.Throttle:
        """Return the limit that a request counts against."""
        if isinstance(request, TypedMessage) and not request.addressed:
            return self._chat
        is_key = isinstance(request, Click) and request.target.action in keys.ACTIONS
        return self._keys if is_key else self._actions

    async def _run(
        self, request: Request, action: Callable[[], Awaitable[None]], is_allowed: bool
    ) -> None:
        """Run an action unless it must be refused, and report any error."""
        try:
            request.check_in_time()
            if self._background.closing:
                raise Refusal(_CLOSING)
            if not is_allowed:
                raise Refusal(_TOO_FAST, seconds=throttle.SECONDS)
            guild_id = request.place.guild_id
            is_new = self._names.remember(guild_id, request.player, request.name)
            await action()
            if is_new:
                await self._names.save(guild_id, [request.player])
        except TooLate:
            if self._warnings.allows(0):  # a line for each would add to the load
                log.warning("Too busy: dropping the clicks that cannot be answered in time")
        except Exception as error:
            await report(request, error)
