"""The way in for every request: the rate limit, the queue and the one error boundary."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Concatenate, ParamSpec, TypeVar

from bot import throttle
from cogs.callers import Caller, Message
from cogs.errors import report
from hitblow.refusals import Reason, Refusal

log = logging.getLogger(__name__)

P = ParamSpec("P")
R = TypeVar("R", bound=Caller)


async def attend(
    caller: R,
    action: Callable[Concatenate[R, P], Awaitable[None]],
    /,
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    """Run an action for a player, if the bot is open and they are within the rate limit."""
    bot, task = caller.app.bot, asyncio.current_task()
    assert task is not None
    excess = bot.throttle.excess(caller.player)
    if excess > 1 and isinstance(caller, Message):
        return  # answering each one would spend the bot's own rate limit
    bot.in_hand.add(task)
    caller.app.forms.closed(caller.player)  # whatever they do next, their form is gone
    try:
        if not await caller.wait_in_queue():
            log.warning("Too busy to answer in time in channel %d", caller.place.channel_id)
            return
        if bot.closing:
            raise Refusal(Reason.CLOSING)
        if excess:
            raise Refusal(Reason.TOO_FAST, seconds=throttle.SECONDS)
        await action(caller, *args, **kwargs)
    except Exception as error:
        await report(caller, error)
    finally:
        caller.leave_queue()
        bot.in_hand.discard(task)
