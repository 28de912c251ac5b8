"""Riddles: posted for all, and answered in private."""

from collections import Counter
from dataclasses import replace

import discord
from discord import app_commands

from cogs.hitblow.modes.riddle import board
from cogs.hitblow.play import answers, explaining, guessing, moves
from cogs.hitblow.play.app import App
from cogs.hitblow.play.commands import context_of, guarded
from cogs.hitblow.play.drawer import Entry
from cogs.hitblow.play.guessing import GUESSING
from cogs.hitblow.play.mode import Control, Extras, Mode
from cogs.hitblow.storage.records import Place, Record
from cogs.hitblow.system import clock
from cogs.hitblow.transport.requests import Click, Request
from cogs.hitblow.ui.options import (
    ABOUT_COLOURS,
    PRESET_CHOICES,
    RuleOptions,
    choices_from,
)
from hitblow.games.game import Result
from hitblow.games.riddle import Riddle
from hitblow.refusals import Refusal
from hitblow.riddles import making
from hitblow.text.language import N_, Language
from hitblow.text.riddles import LEVELS
from hitblow.variant import Variant

_OPEN_SECONDS = 24 * 3600


@app_commands.command(description=N_("Post a lock riddle for anyone here to solve"))
@app_commands.describe(
    level=N_("How hard it is (default: easy)"),
    rules=N_("Which rules to play (default: three digits)"),
    colours=ABOUT_COLOURS,
)
@app_commands.choices(level=choices_from(LEVELS), rules=PRESET_CHOICES)
@guarded
async def riddle(
    interaction: discord.Interaction, level: str = "easy", rules: str = "", colours: bool = False
) -> None:
    app, request = context_of(interaction)
    usual = "mastermind" if colours else "numeron"  # ten digits are too many for colours
    await _begin(app, request, RuleOptions(rules or usual, colours=colours).variant(), level)


async def _begin(app: App, request: Request, variant: Variant, level: str = "easy") -> None:
    """Draw a riddle that can be fully explained, and post it."""

    def make() -> tuple[int, making.Riddle]:
        seed = making.explainable_seed(variant.rules, level, game.seed)
        return seed, making.riddle(variant.rules, level, seed)

    game = Riddle(**moves.new_facts(request, variant), given=(), level=level)
    await app.referee.make_room(game, request.place)  # so that a refusal comes before the search
    await request.defer_new_message()
    seed, (secret, clues, _steps) = await app.solver.search(request, variant.rules, make)
    closes = clock.now() + _OPEN_SECONDS
    await moves.begin(
        app, request, replace(game, seed=seed, secret=secret, given=clues, deadline=closes)
    )


async def play_again(app: App, click: Click, record: Record[Riddle]) -> None:
    await _begin(app, click, record.game.variant, record.game.level)


async def show_step(app: App, click: Click, record: Record[Riddle]) -> None:
    """Show the step that a button names, or else the first that the player has not seen."""
    me, game = click.player, record.game
    if game.outcome or game.is_done(me):
        await explain(app, click, record)
        return
    click.decide_privacy(True)
    unseen = game.steps_of(me) + 1
    if int(click.value or unseen) >= unseen:
        record = await app.referee.move(click, record, lambda game: game.with_step(me), retry=True)
        record = await answers.keep_board_current(app, click, record)
    answer = board.answer_button(record, click.language, main=False)
    await explaining.explain(app, click, record, game.given, unseen, [answer])


async def explain(app: App, click: Click, record: Record[Riddle]) -> None:
    game = record.game
    if not (game.outcome or game.is_done(click.player)):
        raise Refusal(N_("Finish the riddle first, or take a step at a time."))
    await explaining.explain(app, click, record, game.given)


def entry(game: Riddle, player: int) -> Entry[Riddle] | None:
    """Give a keypad to a player who still has tries."""
    return None if game.is_done(player) else guessing.entry(game, player)


class RiddleExtras(Extras):
    async def in_stats(
        self, app: App, place: Place, player: int, games: Counter[str], _: Language
    ) -> list[str]:
        return [
            _(
                "Riddles solved: {solved} of {tried}",
                solved=games[Result.SOLVED],
                tried=games.total(),
            )
        ]


MODE = Mode[Riddle](
    game=Riddle,
    title=N_("Riddle"),
    pitch=N_("A lock riddle: a few clues, and one answer."),
    start=lambda app, click, setup: _begin(app, click, setup.variant(usual="numeron")),
    commands=[riddle],
    controls={
        **GUESSING,
        "step": Control(show_step, value=explaining.VALUE),
        "back": Control(show_step, value=explaining.VALUE),
        "explain": Control(explain, value=explaining.VALUE),
        "again": Control(play_again),
    },
    draw=board.draw,
    draw_own=board.draw_own,
    keypad_entry=entry,
    extras=RiddleExtras(),
)
