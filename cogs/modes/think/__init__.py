"""Actions of the main game, in which the bot guesses."""

from bot.chance import new_seed
from bot.language import N_, language
from bot.storage.records import Record
from cogs import finding, moves
from cogs.callers import Caller, Click
from cogs.components import form
from cogs.delivery import show
from cogs.modes.mode import Control, Mode
from cogs.modes.think import board
from hitblow.games.think import Think
from hitblow.notation import holds_a_score, parse_code, parse_score
from hitblow.refusals import Reason, Refusal
from hitblow.rules import Rules, Score

_MAYBE_CHAT = {Reason.HALF_A_SCORE, Reason.CODE_FOR_SCORE}  # a slip only if it is said to the bot


async def start(caller: Caller, rules: Rules, total_first: bool, lies: int) -> None:
    me, seed = caller.player, new_seed()
    game = Think(rules=rules, player=me, seed=seed, total_first=total_first, lies=lies)
    await moves.begin(caller, game)


async def play_again(click: Click, record: Record[Think]) -> None:
    game = record.game
    await start(click, game.rules, game.total_first, game.lies - game.forgiven)


async def own_game(caller: Caller) -> Record[Think]:
    return await finding.game_for(caller, Think)


async def watch(caller: Caller, rules: Rules, text: str) -> None:
    secret = parse_code(text, rules)
    game = Think(rules=rules, player=caller.player, seed=new_seed())
    while not game.outcome:
        game = (await caller.app.solver.take_turn(caller, game)).answered_truly(secret)
    await caller.post(board.watched(game, caller.language))


def hears(game: Think, text: str, addressed: bool) -> bool:
    """Whether the text is meant as a score, even an impossible one."""
    try:
        parse_score(text, game.rules, total_first=game.total_first)
    except Refusal as refusal:
        if refusal.reason is Reason.NOT_A_SCORE:
            return addressed and holds_a_score(text)
        return addressed or not (refusal.reason in _MAYBE_CHAT or text.isdecimal())
    return True


async def reply(caller: Caller, record: Record[Think], text: str, turn: int | None = None) -> None:
    """Score the waiting guess in words or, given a `turn`, correct that turn."""
    record.game.check_move(caller.player)
    said = parse_score(text, record.game.rules, total_first=record.game.total_first)
    if turn is None or turn == len(record.game.turns) + 1:
        record = await moves.as_seen(caller, record)
        await moves.play(caller, record, lambda game: game.answered(caller.player, said))
    else:
        await moves.play(caller, record, lambda game: game.corrected(caller.player, turn, said))


async def tap_score(click: Click, record: Record[Think]) -> None:
    said = Score(*map(int, click.value))
    await moves.play(click, record, lambda game: game.answered(click.player, said))


async def pick_turn(click: Click, record: Record[Think]) -> None:
    if not 1 <= int(click.value) <= len(record.game.turns):
        raise Refusal(Reason.NO_SUCH_TURN)
    await click.edit(board.correction(record, int(click.value), language(record.place.language)))


async def tap_correction(click: Click, record: Record[Think]) -> None:
    turn, said = int(click.value[:-2]), Score(*map(int, click.value[-2:]))
    await moves.play(click, record, lambda game: game.corrected(click.player, turn, said))


async def undo(caller: Caller, record: Record[Think]) -> None:
    await moves.play(caller, record, lambda game: game.undone(caller.player))


async def forgive(click: Click, record: Record[Think]) -> None:
    await moves.play(click, record, lambda game: game.forgiving(click.player))


async def give_up(click: Click, record: Record[Think]) -> None:
    await moves.play(click, record, lambda game: game.given_up(click.player))


async def ask_reveal(click: Click, record: Record[Think]) -> None:
    _ = click.language
    await click.ask(form(record, "reveal", _("Reveal"), _("What was your number?"), _))


async def reveal(caller: Caller, record: Record[Think], text: str) -> None:
    await moves.play(caller, record, lambda game: game.revealed(caller.player, text))


MODE = Mode[Think](
    game=Think,
    title=N_("I guess"),
    draw=board.draw,
    hears=hears,
    take_text=reply,
    controls={
        "score": Control(tap_score),
        "undo": Control(undo),
        "pick": Control(pick_turn),
        "correct": Control(tap_correction),
        "show": Control(show),
        "anyway": Control(forgive),
        "give-up": Control(give_up),
        "ask-reveal": Control(ask_reveal),
        "reveal": Control(lambda c, record: reveal(c, record, c.value), any_revision=True),
        "again": Control(play_again, any_revision=True, anyone=True),
    },
)
