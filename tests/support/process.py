"""The bot as a real process, and a player in front of a loopback Discord."""

import asyncio
import os
import sqlite3
import sys
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass, field
from inspect import getsource
from pathlib import Path
from time import perf_counter

from tests.support import payloads
from tests.support.launch import Forked
from tests.support.loopback import EPHEMERAL, Exchange, Loopback
from tests.support.reading import buttons, text, true_label

ROOT = Path(__file__).parents[2]
TOKEN = "not.a.real-token"
NEW_INTERPRETER = "tests.support.launch"
PATIENCE = 30  # only so that a failing test ends


async def until(condition):
    try:
        async with asyncio.timeout(PATIENCE):
            while not condition():
                await asyncio.sleep(0.01)
    except TimeoutError:
        raise AssertionError(f"Never came true: {getsource(condition).strip()}") from None


def clean_environment(**variables):
    ours = ("HITBLOW_", "DISCORD_", "LANG", "LC_", "HTTPS_PROXY", "NO_PROXY")
    return {k: v for k, v in os.environ.items() if not k.upper().startswith(ours)} | variables


@asynccontextmanager
async def launched(discord, folder, *args, module=None, **variables):
    """Start the bot in `folder`, with its output added to the file `log` there.

    It is forked, which saves a second of imports. Name a `module` to start a new interpreter.
    """
    variables = {"DISCORD_TOKEN": TOKEN, "PYTHONPATH": str(ROOT)} | variables
    args, environment = [str(discord.port), *args], clean_environment(**variables)
    with (folder / "log").open("ab") as log:
        if module:
            process = await asyncio.create_subprocess_exec(
                sys.executable,
                "-m",
                module,
                *args,
                cwd=folder,
                env=environment,
                stdout=log,
                stderr=log,
            )
        else:
            process = Forked(args, folder, environment)
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


@asynccontextmanager
async def running(discord, folder, **variables):
    """The same, once it has logged in."""
    logins = len(discord.logins)
    async with launched(discord, folder, **variables) as process:
        await until(lambda: len(discord.logins) > logins or process.returncode is not None)
        assert process.returncode is None, (folder / "log").read_text()
        yield process


def query(folder, sql, *values):
    with closing(sqlite3.connect(folder / "hitblow.db", isolation_level=None)) as connection:
        return connection.execute(sql, values).fetchall()


def is_private(message):
    return bool(message["flags"] & EPHEMERAL)


@dataclass
class Seat:
    """A player in a channel. The `send_` methods do not wait for the answer."""

    discord: Loopback
    user: int = 100
    channel: int = 200
    guild: int | None = 300
    parent: int | None = None  # if the channel is a thread
    group_dm: bool = False
    hidden: bool = False  # they lack Use External Apps, where the bot is no member
    may: int = 0  # their permissions
    locale: str = "en-US"
    board_id: int | None = None
    last: Exchange | None = None
    tap: Exchange | None = field(default=None, init=False)  # so a copy is a second device

    @property
    def board(self):
        """The board that they last saw or, if it has gone, the channel's newest message."""
        return self.discord.messages.get(self.board_id) or self.discord.shown_in(self.channel)[-1]

    @property
    def is_asked(self):
        return "Is it" in text(self.board)

    async def send_slash(self, name, **options):
        return await self.discord.interact(2, self, payloads.subcommand(name, options))

    async def send_click(self, label, board=None):
        board = board or self.board
        return await self.send_tap(board, buttons(board)[label])

    async def send_tap(self, board, custom_id, **more):
        """Use a control. As in Discord's client, the last tap must first be answered or lost."""
        while self.tap and self.tap.acknowledged_in is None and perf_counter() < self.tap.sent + 3:
            await asyncio.sleep(0.005)
        data = {"component_type": 2, "custom_id": custom_id} | more
        self.tap = await self.discord.interact(3, self, data, board)
        return self.tap

    async def send_form(self, form, typed, board=None):
        filled = {"type": 4, "custom_id": "code", "value": typed}
        data = {"custom_id": form["custom_id"], "components": [{"type": 18, "component": filled}]}
        return await self.discord.interact(5, self, data, board or self.board)

    async def say(self, content, **more):
        message = payloads.typed(next(self.discord.ids), self, content, **more)
        await self.discord.dispatch("MESSAGE_CREATE", message, self.guild)

    async def seen(self, exchange):
        self.last = exchange
        await asyncio.wait([exchange.answer], timeout=PATIENCE)
        assert exchange.answer.done(), f"Nothing was shown to {self.user} in {self.channel}"
        message = exchange.answer.result()
        if "flags" in message and not is_private(message):
            self.board_id = int(message["id"])
        return message

    async def slash(self, name, **options):
        return await self.seen(await self.send_slash(name, **options))

    async def click(self, label, board=None):
        return await self.seen(await self.send_click(label, board))

    async def fill(self, label, typed, board=None):
        return await self.seen(await self.send_form(await self.click(label, board), typed, board))

    async def answer(self, secret):
        return await self.click(true_label(secret, text(self.board)))

    async def play_out(self, secret):
        while self.is_asked:
            assert not is_private(message := await self.answer(secret)), text(message)
        assert f"**Got it:** {secret}" in text(self.board)
