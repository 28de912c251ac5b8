"""Crack: the channel guesses the bot's secret together."""

from bot.chance import new_secret, new_seed
from bot.language import N_, Language
from bot.storage.records import Record
from bot.words.terms import mention
from cogs import moves
from cogs.callers import Caller, Click
from cogs.components import Board, button, small_print, tone_of
from cogs.delivery import aside
from cogs.modes import hunt
from cogs.modes.mode import Control, Mode, Typing
from hitblow.deduction import remaining
from hitblow.games.crack import Crack
from hitblow.games.hunt import Hunt
from hitblow.palette import Palette
from hitblow.review import Outlook, outlook
from hitblow.solver.strategies import Question

_MOST_NAMED = 20


async def start(caller: Caller, palette: Palette) -> None:
    rules, me = palette.rules, caller.player
    game = Crack(
        rules=rules, colours=palette.colours, player=me, seed=new_seed(), secret=new_secret(rules)
    )
    await moves.begin(caller, game)


async def play_again(click: Click, record: Record[Crack]) -> None:
    await start(click, record.game.palette)


async def hint(caller: Caller, record: Record[Hunt]) -> None:
    app, me = caller.app, caller.player
    record = await app.referee.move(caller, record, lambda game: game.with_hint(me), retry=True)
    game = record.game
    async with aside(caller, record):
        await caller.defer(private=True)
        code = await app.solver.guess(caller, Question(game.rules, game.clues, seed=game.seed))
        advice = outlook(remaining(game.rules, game.clues), code)
        await caller.whisper(Board([hint_line(advice, game.palette, caller.language)]))


def draw(record: Record[Crack], _: Language) -> Board:
    game = record.game
    table = hunt.table(game, game.player, _, room=0)  # a phone needs the room for the name
    names = ["", *(mention(turn.by, _) for turn in game.turns)]
    rows = [f"`{row}` {name}" for row, name in zip(table, names, strict=False)]
    if game.outcome:
        again = button(record, _("Play again"), "again", main=True)
        buttons = [again, button(record, _("Review"), "review", disabled=not game.turns)]
    else:
        guess = button(record, _("Guess"), "ask-guess", main=True)
        buttons = [guess, button(record, _("Hint"), "hint")]
    lines = [_("**Crack my code!** Anyone can guess."), *small_print(game, _), *rows]
    lines += _hinted(game.hinted, _) if game.hinted else []
    return Board(lines, [buttons], hunt.status(game, _), tone_of(game))


def _hinted(players: tuple[int, ...], _: Language) -> list[str]:
    names = ", ".join(mention(player, _) for player in players[:_MOST_NAMED])
    more = "…" if len(players) > _MOST_NAMED else ""
    return [_("-# Took a hint, so cannot earn the win: {players}", players=names + more)]


def hint_line(advice: Outlook, palette: Palette, _: Language) -> str:
    guess = palette.show(advice.guess)
    if advice.candidates == 1:
        return _("Hint: only {guess} fits the clues.", guess=guess)
    return _(
        "Hint: try {guess}. Of {candidates} candidates it typically leaves {typical}, "
        "and {worst} at most.",
        guess=guess,
        candidates=_.number(advice.candidates),
        typical=_.number(advice.typical),
        worst=_.number(advice.worst),
    )


MODE = Mode[Crack](
    game=Crack,
    title=N_("Crack"),
    draw=draw,
    typing=Typing(
        hunt.hears, hunt.guess, advice=N_("To guess, press Guess or use `/hitblow guess`.")
    ),
    controls={
        "ask-guess": Control(hunt.ask_guess, any_revision=True),
        "guess": Control(hunt.submit_guess, any_revision=True),
        "hint": Control(hint, any_revision=True),
        "review": Control(hunt.review, any_revision=True),
        "again": Control(play_again, any_revision=True),
    },
)
