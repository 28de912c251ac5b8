"""The /hitblow commands. Each one reads its options and hands over to an action."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVarTuple

from discord import User, app_commands
from discord.app_commands import Range, command, describe
from discord.ext import commands

from bot.language import N_
from bot.storage.records import G, Record
from cogs import finding, forgetting, general, options, server_settings
from cogs.app import App
from cogs.attending import attend
from cogs.callers import Command, Interaction
from cogs.errors import report
from cogs.modes import crack, daily, duel, hunt, race, solve, think
from cogs.options import Chosen
from hitblow.clue_list import MAX_CHARACTERS
from hitblow.deduction import MAX_LIES
from hitblow.notation import MAX_TEXT
from hitblow.palette import Palette
from hitblow.rules import MAX_LENGTH, MIN_LENGTH

Text = Range[str, 1, MAX_TEXT]  # codes too: an integer option would drop a leading zero
Length = Range[int, MIN_LENGTH, MAX_LENGTH]
Lies = Range[int, 0, MAX_LIES]
Values = TypeVarTuple("Values")


class Slash(commands.GroupCog, name="hitblow", description=N_("Play Hit & Blow")):
    def __init__(self, app: App) -> None:
        self.app = app
        app.bot.tree.error(self._unhandled)

    async def interaction_check(self, ask: Interaction) -> bool:  # type: ignore[override]
        """Only one process registers the commands. The others learn the id here."""
        data: Any = ask.data
        self.app.bot.command_id = int(data["id"])
        return True

    async def _unhandled(self, ask: Interaction, error: app_commands.AppCommandError) -> None:
        """A failure before any action ran, as when Discord still lists an older command."""
        await report(Command(self.app, ask), error)

    @command(description=N_("Think of a number, and I will guess it"))
    @describe(bluff=N_("Allow yourself one false answer"))
    @options.lies
    @options.rules
    @options.scoring
    async def start(
        self,
        ask: Interaction,
        rules: str = "classic",
        scoring: str = "hit-blow",
        bluff: bool = False,
        length: Length | None = None,
        digits: Text | None = None,
        repeats: bool | None = None,
        leading_zero: bool | None = None,
        colours: bool = False,
        lies: Lies = 0,
    ) -> None:
        chosen = Chosen(rules, length, digits, repeats, leading_zero, colours)
        await self._begin(ask, chosen, think.start, scoring == "right-placed", lies or int(bluff))

    @command(description=N_("Score my guess by typing"))
    @describe(
        score=N_("The score, like 1H2B, 1A2B or 1 2"),
        turn=N_("An earlier turn to correct, in place of my latest guess"),
    )
    async def reply(self, ask: Interaction, score: Text, turn: int | None = None) -> None:
        await self._in_game(ask, think.own_game, think.reply, score, turn)

    @command(description=N_("Take back your last answer"))
    async def undo(self, ask: Interaction) -> None:
        await self._in_game(ask, think.game_to_undo, think.undo)

    @command(description=N_("After a call-out, show your number and see which answer was false"))
    @describe(secret=N_("The number that you thought of"))
    async def reveal(self, ask: Interaction, secret: Text) -> None:
        await self._in_game(ask, think.own_game, think.reveal, secret)

    @command(description=N_("Give me a number, and watch me work it out"))
    @describe(secret=N_("The number to find"))
    @options.rules
    async def watch(
        self,
        ask: Interaction,
        secret: Text,
        rules: str = "classic",
        length: Length | None = None,
        digits: Text | None = None,
        repeats: bool | None = None,
        leading_zero: bool | None = None,
        colours: bool = False,
    ) -> None:
        chosen = Chosen(rules, length, digits, repeats, leading_zero, colours)
        await self._begin(ask, chosen, think.watch, secret)

    @command(description=N_("I think of a number, and anyone here can guess it"))
    @options.rules
    async def crack(
        self,
        ask: Interaction,
        rules: str = "classic",
        length: Length | None = None,
        digits: Text | None = None,
        repeats: bool | None = None,
        leading_zero: bool | None = None,
        colours: bool = False,
    ) -> None:
        chosen = Chosen(rules, length, digits, repeats, leading_zero, colours)
        await self._begin(ask, chosen, crack.start)

    @command(description=N_("Make a guess in a crack, duel, race or daily"))
    @describe(code=N_("Your guess"))
    async def guess(self, ask: Interaction, code: Text) -> None:
        await attend(Command(self.app, ask), hunt.guess_anywhere, code)

    @command(description=N_("Privately see what I would guess, and give up the win"))
    async def hint(self, ask: Interaction) -> None:
        await self._in_game(ask, finding.game_to_hint, crack.hint)

    @command(description=N_("Duel a friend, or me, to find each other's number"))
    @describe(opponent=N_("Whom to challenge (default: me)"))
    @options.rules
    @options.level
    async def duel(
        self,
        ask: Interaction,
        opponent: User | None = None,
        rules: str = "classic",
        level: str | None = None,
        length: Length | None = None,
        digits: Text | None = None,
        repeats: bool | None = None,
        leading_zero: bool | None = None,
        colours: bool = False,
    ) -> None:
        chosen = Chosen(rules, length, digits, repeats, leading_zero, colours)
        await self._begin(ask, chosen, duel.challenge, opponent, level)

    @command(description=N_("Play this server's puzzle of the day, in private"))
    async def daily(self, ask: Interaction) -> None:
        await attend(Command(self.app, ask), daily.start)

    @command(description=N_("Everyone hunts the same number in private, against the clock"))
    @describe(minutes=N_("How many minutes it lasts (default: 5)"))
    @options.rules
    async def race(
        self,
        ask: Interaction,
        minutes: Range[int, 1, 60] = 5,
        rules: str = "classic",
        length: Length | None = None,
        digits: Text | None = None,
        repeats: bool | None = None,
        leading_zero: bool | None = None,
        colours: bool = False,
    ) -> None:
        chosen = Chosen(rules, length, digits, repeats, leading_zero, colours)
        await self._begin(ask, chosen, race.start, minutes)

    @command(description=N_("Solve a game that you are playing elsewhere"))
    @describe(clues=N_("Your guesses and scores so far, like 1234 1H1B, 5678 0 2"))
    @options.rules
    @options.scoring
    @options.lies
    async def solve(
        self,
        ask: Interaction,
        clues: Range[str, 1, MAX_CHARACTERS] = "",
        rules: str = "classic",
        scoring: str = "hit-blow",
        lies: Lies = 0,
        length: Length | None = None,
        digits: Text | None = None,
        repeats: bool | None = None,
        leading_zero: bool | None = None,
        colours: bool = False,
    ) -> None:
        chosen = Chosen(rules, length, digits, repeats, leading_zero, colours)
        await self._begin(ask, chosen, solve.start, clues, scoring == "right-placed", lies)

    @command(description=N_("Go through the last game's guesses, for skill and luck"))
    async def review(self, ask: Interaction) -> None:
        await self._in_game(ask, finding.game_to_review, hunt.review)

    @command(description=N_("Show a player's record and the top ten of this server"))
    @describe(player=N_("Whose record to show (default: yours)"))
    async def stats(self, ask: Interaction, player: User | None = None) -> None:
        await attend(Command(self.app, ask), general.stats, (player or ask.user).id)

    @command(description=N_("Rank this server by points from dailies and races"))
    @options.period
    async def top(self, ask: Interaction, period: str = "week") -> None:
        await attend(Command(self.app, ask), general.top, period)

    @command(description=N_("See or change this server's settings, with Manage Server"))
    @options.settings
    async def settings(
        self,
        ask: Interaction,
        language: Text | None = None,
        timezone: Text | None = None,
        daily_channel: options.Channel | None = None,
        clear: str | None = None,
    ) -> None:
        changes = language, timezone, daily_channel, clear
        await attend(Command(self.app, ask), server_settings.change, *changes)

    @command(description=N_("Post your game's board again"))
    async def show(self, ask: Interaction) -> None:
        await attend(Command(self.app, ask), general.repost)

    @command(description=N_("End your game in this channel"))
    @describe(player=N_("Whose game to end instead, if you have Manage Messages"))
    async def stop(self, ask: Interaction, player: User | None = None) -> None:
        await attend(Command(self.app, ask), general.stop, player.id if player else None)

    @command(description=N_("Learn how to play"))
    async def help(self, ask: Interaction) -> None:
        await attend(Command(self.app, ask), general.teach)

    @command(description=N_("Erase everything that I store about you"))
    async def forget(self, ask: Interaction) -> None:
        await attend(Command(self.app, ask), forgetting.ask)

    async def _begin(
        self,
        ask: Interaction,
        chosen: Chosen,
        action: Callable[[Command, Palette, *Values], Awaitable[None]],
        *values: *Values,
    ) -> None:
        await attend(Command(self.app, ask), lambda c: action(c, chosen.palette(), *values))

    async def _in_game(
        self,
        ask: Interaction,
        find: Callable[[Command], Awaitable[Record[G]]],
        action: Callable[[Command, Record[G], *Values], Awaitable[None]],
        *values: *Values,
    ) -> None:
        async def found(caller: Command) -> None:
            await action(caller, await find(caller), *values)

        await attend(Command(self.app, ask), found)
