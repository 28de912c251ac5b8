"""Actions of the main game, in which the bot guesses."""

from bot.chance import new_seed
from bot.language import language
from bot.store import Record
from cogs import table
from cogs.boards import think as boards
from cogs.boards.parts import form
from cogs.requests import Click, Request
from hitblow.games import think
from hitblow.games.game import Mode
from hitblow.notation import parse_code, parse_score
from hitblow.refusals import Reason, Refusal
from hitblow.rules import Rules, Score


async def start(request: Request, rules: Rules, total_first: bool, bluff: bool) -> None:
    game = think.start(rules, request.player, new_seed(), total_first=total_first, lies=int(bluff))
    await table.begin(request, game)


async def watch(request: Request, rules: Rules, text: str) -> None:
    secret = parse_code(text, rules)
    game = think.start(rules, request.player, new_seed())
    while not game.outcome:
        game = think.answer_truly(await request.bot.solver.take_turn(request, game), secret)
    await request.post(boards.watched(game, request.language))


async def reply(request: Request, record: Record, text: str, turn: int | None = None) -> None:
    """Score the waiting guess in words or, given a `turn`, correct that turn."""
    record.game.check_move(request.player, Mode.THINK)
    said = parse_score(text, record.game.rules, total_first=record.game.total_first)
    if turn is None or turn == len(record.game.turns) + 1:
        record = await table.as_seen(request, record)
        await table.play(request, record, lambda game: think.answer(game, request.player, said))
    else:
        await table.play(request, record, lambda g: think.correct(g, request.player, turn, said))


async def tap_score(click: Click, record: Record, value: str) -> None:
    said = Score(*map(int, value))
    await table.play(click, record, lambda game: think.answer(game, click.player, said))


async def pick_turn(click: Click, record: Record, value: str) -> None:
    if not 1 <= int(value) <= len(record.game.turns):
        raise Refusal(Reason.NO_SUCH_TURN)
    await click.edit(boards.correction(record, int(value), language(record.place.language)))


async def tap_correction(click: Click, record: Record, value: str) -> None:
    said, turn = Score(*map(int, value[-2:])), int(value[:-2])
    await table.play(click, record, lambda game: think.correct(game, click.player, turn, said))


async def undo(request: Request, record: Record) -> None:
    await table.play(request, record, lambda game: think.undo(game, request.player))


async def allow_lie(click: Click, record: Record) -> None:
    await table.play(click, record, lambda game: think.allow_lie(game, click.player))


async def give_up(click: Click, record: Record) -> None:
    await table.play(click, record, lambda game: think.give_up(game, click.player))


async def ask_reveal(click: Click, record: Record) -> None:
    _ = click.language
    await click.ask(form(record, "reveal", _("Reveal"), _("What was your number?"), _))


async def reveal(request: Request, record: Record, text: str) -> None:
    await table.play(request, record, lambda game: think.reveal(game, request.player, text))
