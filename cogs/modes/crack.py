"""Crack: the channel guesses the bot's secret together."""

from bot.chance import new_secret, new_seed
from bot.language import N_, Language, language
from bot.storage.records import Record
from bot.words.charts import clue_rows, decimal
from bot.words.terms import mention
from cogs import moves
from cogs.callers import Caller, Click
from cogs.components import Board, button, small_print
from cogs.delivery import show
from cogs.modes import hunt
from cogs.modes.mode import Control, Mode
from hitblow.deduction import counts, remaining
from hitblow.games.crack import Crack
from hitblow.games.hunt import Hunt
from hitblow.review import Outlook, outlook
from hitblow.rules import Rules
from hitblow.solver.strategies import Question


async def start(caller: Caller, rules: Rules) -> None:
    game = Crack(rules=rules, player=caller.player, seed=new_seed(), secret=new_secret(rules))
    await moves.begin(caller, game)


async def play_again(click: Click, record: Record[Crack]) -> None:
    await start(click, record.game.rules)


async def hint(caller: Caller, record: Record[Hunt]) -> None:
    app = caller.app
    record = await app.referee.move(
        caller, record, lambda g: g.with_hint(caller.player), retry=True
    )
    game = record.game
    code = await app.solver.guess(caller, Question(game.rules, game.clues, seed=game.seed))
    advice = outlook(remaining(game.rules, game.clues), code)
    await show(caller, record, hint_line(advice, language(record.place.language)))


def draw(record: Record[Crack], _: Language) -> Board:
    game = record.game
    left = counts(game.rules, game.clues, 0)
    table = clue_rows(game.clues, left, _, bars=False)  # a phone needs the room for the name
    rows = [f"`{row}` {mention(turn.by, _)}" for row, turn in zip(table, game.turns, strict=True)]
    if game.outcome:
        heading = hunt.ending(game, _)
        buttons = [button(record, _("Play again"), "again", main=True)]
        if game.turns:
            buttons.append(button(record, _("Review"), "review"))
    else:
        heading = [_("**Crack my number!** Anyone can guess."), hunt.guesses_left(game, _)]
        buttons = [
            button(record, _("Guess"), "ask-guess", main=True),
            button(record, _("Hint"), "hint"),
        ]
    assisted = ["-# " + _("Assisted: a hint was used.")] if game.hinted else []
    return Board(
        [*heading, *rows, *hunt.known(game, _), *assisted, *small_print(game, _)], [buttons]
    )


def hint_line(advice: Outlook, _: Language) -> str:
    if advice.candidates == 1:
        return _("Hint: only **{guess}** fits the clues.", guess=advice.guess)
    return _(
        "Hint: try **{guess}**. Of {candidates} candidates it typically leaves {typical}, "
        "and {worst} at most.",
        guess=advice.guess,
        candidates=decimal(advice.candidates),
        typical=decimal(advice.typical),
        worst=decimal(advice.worst),
    )


MODE = Mode(
    game=Crack,
    title=N_("Crack"),
    draw=draw,
    hears=hunt.hears,
    take_text=hunt.guess,
    controls={
        "ask-guess": Control(hunt.ask_guess, any_revision=True),
        "guess": Control(hunt.submit_guess, any_revision=True),
        "hint": Control(hint, any_revision=True),
        "review": Control(hunt.review, any_revision=True),
        "again": Control(play_again, any_revision=True),
    },
)
