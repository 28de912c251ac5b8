"""The real bot with no limit on a player's actions. From SIGUSR1 on, it times its event loop."""

import asyncio
import signal
import sys
import time

from bot.cli import main
from cogs.hitblow.transport import throttle
from tests.support.launch import point_at

TICK = 0.001
delays = []


def tick(due=None):
    now = time.perf_counter()
    delays.append(now - (due or now))
    asyncio.get_running_loop().call_later(TICK, tick, now + TICK)


if __name__ == "__main__":
    throttle.ACTIONS = 10**9
    signal.signal(signal.SIGUSR1, lambda *_: asyncio.get_running_loop().call_soon_threadsafe(tick))
    point_at(int(sys.argv[1]))
    main(["run"])
    print(f"the event loop was held for {1000 * max(delays):.0f} ms at most")
