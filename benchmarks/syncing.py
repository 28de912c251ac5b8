"""What syncing every move costs, on this disk and on a simulated one that takes 5 ms to sync.

Linux only, and it needs `cc`. The slow disk is a library, preloaded into the bot alone, that sleeps
for 5 ms in each `fsync` and `fdatasync` in place of the real call.
"""

import asyncio
import gc
import subprocess
import sys
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import harmonic_mean, quantiles
from tempfile import TemporaryDirectory

from benchmarks.load import in_turn, steady, table

SLEEPING = """
#include <unistd.h>
int fsync(int fd) { return MICROSECONDS ? usleep(MICROSECONDS) : 0; }
int fdatasync(int fd) { return fsync(fd); }
"""
UNSHARED = "benchmarks.unshared_bot"
RATES = (10, 50)  # moves a second. With a commit each, the slow disk cannot reach 100.


def disk(folder, milliseconds):
    """Build the library, and return the environment that preloads it."""
    library, define = Path(folder, f"{milliseconds}.so"), f"-DMICROSECONDS={1000 * milliseconds}"
    command = ["cc", "-shared", "-fPIC", define, "-x", "c", "-", "-o", library]
    subprocess.run(command, input=SLEEPING, text=True, check=True)
    return {"LD_PRELOAD": str(library)}


async def compare(bots, rounds):
    """The bots take turns, so that a busy spell on the machine slows them all."""
    async with AsyncExitStack() as stack:
        tables = {
            name: (await stack.enter_async_context(table(1000, **options)))[1]
            for name, options in bots.items()
        }
        speeds = {name: [] for name in tables}
        waits = {(name, rate): [] for name in tables for rate in RATES}
        for _ in range(rounds):
            for name, players in tables.items():
                speeds[name].append(await in_turn(players, 1000, at_once=50))
                await asyncio.sleep(1)  # for what the bot records after its answers
            for (name, rate), times in waits.items():
                times += await steady(tables[name], rate, seconds=3)
            gc.collect()
    for name in tables:
        print(f"{name}: {harmonic_mean(speeds[name]):.0f} moves/s at most")
        for rate in RATES:
            times = [1000 * seconds for seconds in waits[name, rate]]
            median, slowest = quantiles(times)[1], max(times)
            print(f"  at {rate} moves/s: median answer {median:.1f} ms, slowest {slowest:.0f} ms")


async def main(rounds):
    gc.disable()  # a collection in this process would be timed as the bot's delay
    with TemporaryDirectory() as folder:
        slow, never_synced = disk(folder, 5), disk(folder, 0)
        print("On this disk")
        bots = {"never synced": never_synced, "a commit each": {"module": UNSHARED}}
        await compare(bots | {"shared commits": {}}, rounds)
        print("On a disk that takes 5 ms to sync")
        await compare(
            {"a commit each": slow | {"module": UNSHARED}, "shared commits": slow}, rounds
        )


if __name__ == "__main__":
    asyncio.run(main(rounds=int(sys.argv[1]) if sys.argv[1:] else 5))
