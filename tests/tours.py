"""Each game played up to its sixth guess, keeping every message on which a player must act.

Where a message only grows from guess to guess, it is kept at the start and after the sixth.
"""

from itertools import count
from random import Random
from typing import NamedTuple

import discord

from cogs.hitblow.ui.ids import read_id
from hitblow import PRESETS, score
from hitblow.variant import Variant
from tests.support.plain import plain_codes
from tests.support.reading import BUTTON, parts

GUESSES = 6
MENU = 3


class Sight(NamedTuple):
    """A message as it stood at one moment."""

    name: str
    message: discord.Message


class Tour:
    """A player's way through the games of one preset, in a channel of its own."""

    def __init__(self, sim, preset):
        self.sim, self.preset, self.sights = sim, preset, {}
        self.variant = Variant(PRESETS[preset], preset in ("mastermind", "super"))
        self.options = {"rules": preset, "colours": self.variant.colours}
        self.codes = Random(1).sample(plain_codes(self.variant.rules), GUESSES + 2)
        self.secret = self.codes.pop()
        sim.channel = sim.guild.create_text_channel(preset)

    def messages(self, by=None):
        return self.sim.channel.history(viewer=by or self.sim.player)

    def look(self, moment):
        """Keep the messages that the player has not yet seen as they now stand."""
        for message in self.messages():
            if controls(message) and not message.content:
                whose = "own view" if message.flags.ephemeral else "board"
                contents = str([each.to_dict() for each in message.components])
                self.sights.setdefault(
                    contents, Sight(f"{self.preset}, {moment}, {whose}", message)
                )

    def find(self, action, value=None, by=None):
        """Return the newest message with a control for an action, and that control's id."""
        for message in reversed(self.messages(by)):
            for id in controls(message):
                if read_id(id).action == action and value in (None, read_id(id).value):
                    return message, id
        return None

    async def tap(self, action, value=None, by=None):
        message, id = self.find(action, value, by)
        return await (by or self.sim.player).click(message, custom_id=id)

    async def pick(self, value):
        message, _id = self.find("pick")
        await self.sim.player.select(message, [value])

    async def type(self, action, text, by=None):
        form = await self.tap(action, by=by)
        await (by or self.sim.player).submit_modal(form, {"code": text})

    async def game(self):
        return (await self.sim.record()).game

    async def misses(self):
        secret = (await self.game()).secret
        return [code for code in self.codes if code != secret][:GUESSES]

    def pasted(self, codes):
        return ", ".join("{} {}H{}B".format(code, *score(self.secret, code)) for code in codes)


def controls(message):
    found = [*parts(message, BUTTON), *parts(message, MENU)]
    return [each["custom_id"] for each in found if "custom_id" in each and not each.get("disabled")]


async def home(tour):
    await tour.sim.slash("crack")
    await tour.sim.slash("play")
    fields = {"preset": [tour.preset], "lies": ["1"], "colours": True, "help": False}
    await tour.sim.player.submit_modal(await tour.tap("rules"), fields)
    tour.look("panel")
    await tour.tap("home", "duel")
    tour.look("choice of opponent")
    await tour.tap("panel")
    for page in range(4):
        await tour.tap("learn")
        tour.look(f"lesson {page + 1}")


async def bot_guesses(tour, lies=0):
    """Answer truly, but deny the win, so that the game ends in a call-out."""
    await tour.sim.slash("start", lies=lies, **tour.options)
    for turn in range(1, GUESSES + 1):
        tour.look(f"guess {turn}")
        if not (guess := (await tour.game()).guess):
            break
        said = (0, 1) if guess == tour.secret else score(tour.secret, guess)
        await tour.tap("score", "{}{}".format(*said))
    while not lies and (await tour.game()).guess and len((await tour.game()).turns) < GUESSES:
        await tour.tap("score", "00")
    if tour.find("pick"):
        tour.look("call-out")
        await tour.tap("keypad")
        tour.look("reveal")
        await tour.pick("1")
        tour.look("correction")


async def bluff(tour):
    await bot_guesses(tour, lies=1)


async def call_out(tour):
    """Answer at random, which needs longer proofs."""
    for seed in range(3):
        tour.sim.channel = tour.sim.guild.create_text_channel("call-out")
        await tour.sim.slash("start", **tour.options)
        chance = Random(seed)
        for _turn in range(GUESSES):
            if tour.find("score"):
                await tour.tap("score", chance.choice(["00", "01", "02", "10", "11"]))
        if tour.find("pick"):
            tour.look(f"lies {seed + 1}")


async def crack(tour, lies=0):
    await tour.sim.slash("crack", lies=lies, **tour.options)
    await tour.tap("keypad")
    tour.look("start")
    for code in await tour.misses():
        await tour.type("ask-guess", code, by=tour.sim.other if code == tour.codes[1] else None)
    tour.look("guess 6")
    await tour.tap("hint")
    await tour.tap("take-hint")
    tour.look("hint")


async def lying_crack(tour):
    await crack(tour, lies=1)
    lie = (await tour.game()).lie.turn
    for name, turn in ("overruled", lie % 4 + 1), ("upheld", lie):
        await tour.tap("object", "")
        tour.look("objection")
        await tour.tap("object", str(turn))
        tour.look(name)
        await tour.tap("hint")
        tour.look(f"{name}, then a hint")


async def set_a_secret(tour):
    await tour.sim.slash("crack", mine=True, **tour.options)
    await tour.tap("keypad")
    tour.look("choosing")
    await tour.type("ask-secret", tour.secret)
    for code in await tour.misses():
        await tour.type("ask-guess", code, by=tour.sim.other)
    tour.look("guess 6")


async def daily(tour):
    await tour.sim.slash("daily")
    tour.look("start")
    for code in await tour.misses():
        await tour.type("ask-guess", code)
    tour.look("guess 6")


async def duel(tour):
    other = tour.sim.other
    await tour.sim.slash("duel", opponent=other, **tour.options)
    await tour.tap("keypad")
    tour.look("choosing")
    await tour.type("ask-secret", tour.secret)
    await tour.type("accept", tour.secret, by=other)
    tour.look("start")
    for code in await tour.misses():
        await tour.type("ask-guess", code)
        await tour.type("ask-guess", code, by=other)
    tour.look("guess 6")


async def race(tour):
    """Race three others in a series, of whom one finds the secret at once."""
    others = [tour.sim.other, tour.sim.member("rival"), tour.sim.member("guest")]
    await tour.sim.slash("race", rounds=2, **tour.options)
    for racer in (*others, tour.sim.player):
        await tour.tap("join", by=racer)
    tour.look("lobby")
    await tour.tap("begin")
    tour.look("start")
    secret = (await tour.game()).secret
    for racer, code in zip(others, [secret, *tour.codes], strict=False):
        await tour.type("ask-guess", code, by=racer)
    for code in await tour.misses():
        await tour.type("ask-guess", code)
    tour.look("guess 6")
    for racer in (*others[1:], tour.sim.player):
        await tour.type("ask-guess", secret, by=racer)
    tour.look("break")


async def riddle(tour):
    for level in ("easy", "hard"):
        tour.sim.channel = tour.sim.guild.create_text_channel(level)
        await tour.sim.slash("riddle", level=level, **tour.options)
        await tour.tap("keypad")
        tour.look(f"{level}, start")
        for code in (await tour.misses())[:2]:
            await tour.type("ask-guess", code)
        tour.look(f"{level}, last try")
        for step in count(1):
            await tour.tap("step")
            tour.look(f"{level}, step {step}")
            if not any(":step" in id for id in controls(tour.messages()[-1])):
                break


async def solve(tour):
    for given in range(GUESSES + 1):
        clues = {"clues": tour.pasted(tour.codes[:given])} if given else {}
        await tour.sim.slash("solve", **clues, **tour.options)
        tour.look(f"{given} clues")
    await tour.pick("1")
    tour.look("correction")
    clues = tour.pasted(tour.codes[: GUESSES - 1])
    for name, last in ("conflict", f"{tour.secret} 0H1B"), ("unread score", f"{tour.secret} what"):
        await tour.sim.slash("solve", clues=f"{clues}, {last}", **tour.options)
        tour.look(name)


TOURS = [home, bot_guesses, bluff, call_out, crack, lying_crack, set_a_secret]
TOURS += [daily, duel, race, riddle, solve]
