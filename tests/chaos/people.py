"""People who press whatever they can see, and now and then know the secret."""

import asyncio
import re
from dataclasses import dataclass
from random import Random
from typing import Any

from cogs.hitblow.modes import MODES
from tests.support.payloads import BOT, BOT_ID
from tests.support.process import Seat
from tests.support.reading import BUTTON, game_of, parts, text

MENU = 3
COMMANDS = [*(mode.commands[0].name for mode in MODES), "play", "show", "stop"]
# Any button can be pressed. These are pressed more often, or games would rarely get far.
_LEADS_ON = re.compile(r":(keypad|take-up|accept|ask-\w+|join|begin|enter|duel-anyone|set-one)\b")


@dataclass
class Person(Seat):
    random: Random = None
    witness: Any = None

    async def play(self):
        while True:
            await asyncio.sleep(self.random.uniform(0.05, 0.4))
            if self.random.random() < 0.15 or not (message := self._pick_message()):
                await self._run_command(self.random.choice([*COMMANDS, "guess", "typed"]))
            else:
                await self._use(message)

    async def set_up(self, kind):
        """Open a lobby or an open duel, or erase oneself, which chance would seldom reach."""
        if kind == "forget":
            self.witness.erased.add(self.user)
            if question := await self._answer(await self.send_slash("forget")):
                await self._answer(await self.send_tap(question, "hb:forget"))
        elif kind == "series":
            await self._run_command("race")
        elif panel := await self._answer(await self.send_slash("play")):
            await self._answer(await self.send_tap(panel, "hb:duel-anyone"))

    async def _run_command(self, name):
        others = [seat for seat in self.witness.people if seat.channel == self.channel]
        options = {
            "duel": {"opponent": self.random.choice(others)},
            "race": {"rounds": 3, "minutes": 1},
            "guess": {"code": self.witness.code_for(self.user, None)},
        }
        if name == "typed":
            await self.say(
                f"<@{BOT_ID}> {self.random.choice(['0 1', 'undo', 'try 0123'])}", mentions=[BOT]
            )
        else:
            await self._answer(await self.send_slash(name, **options.get(name, {})))

    def _pick_message(self):
        visible = [
            message
            for number, message in self.discord.messages.items()
            if message["channel_id"] == str(self.channel)
            and self.discord.readers.get(number, self.user) == self.user
            and self._controls(message)
        ]
        live = [each for each in visible[-40:] if self.witness.is_live(game_of(each))]
        pool = live if live and self.random.random() < 0.8 else visible[-8:]
        return self.random.choice(pool) if pool else None

    def _controls(self, message):
        return [
            c for c in (*parts(message, BUTTON), *parts(message, MENU)) if not c.get("disabled")
        ]

    async def _use(self, message):
        controls = self._controls(message)
        weights = [20 if _LEADS_ON.search(each["custom_id"]) else 1 for each in controls]
        [control] = self.random.choices(controls, weights)
        custom_id, code = control["custom_id"], self.witness.code_for(self.user, game_of(message))
        if custom_id.endswith(":enter"):
            for digit in code:
                await self._answer(await self.send_tap(message, f"{custom_id[:-5]}key:{digit}"))
        options = [each["value"] for each in control.get("options", ())]
        chosen = (
            {"component_type": MENU, "values": [self.random.choice(options)]} if options else {}
        )
        answer = await self._answer(await self.send_tap(message, custom_id, **chosen))
        if answer and "title" in answer and int(message["id"]) in self.discord.messages:
            answer = await self._answer(await self.send_form(answer, code, message))
        if answer and "id" in answer and re.search(rf"^\d+ +{code} ", text(answer), re.MULTILINE):
            self.witness.acknowledged.append((game_of(answer), code))

    async def _answer(self, exchange):
        await asyncio.wait([exchange.answer], timeout=1.5)
        return exchange.answer.result() if exchange.answer.done() else None
