"""Actions of the main game, in which the bot guesses."""

from dataclasses import replace

from bot.chance import new_seed
from bot.language import N_
from bot.storage.records import Record
from bot.words import think as words
from cogs import finding, leaving, moves
from cogs.callers import Caller, Click
from cogs.components import form
from cogs.delivery import show
from cogs.modes import why
from cogs.modes.mode import Control, Mode, Typing
from cogs.modes.think import board
from hitblow.games.think import Think
from hitblow.palette import Palette
from hitblow.refusals import Reason, Refusal
from hitblow.rules import Score
from hitblow.scores import could_be_chat, holds_a_score

_MAYBE_CHAT = {Reason.HALF_A_SCORE, Reason.CODE_FOR_SCORE}  # a slip only if it is said to the bot
_YES = "yes yep yeah correct はい 正解 当たり 是 是的 对 對 네 예 응 정답 да верно"
_UNDO = "undo 戻す 取り消し 撤销 撤銷 收回 復原 되돌리기 отмена отменить назад"


async def start(caller: Caller, palette: Palette, total_first: bool, lies: int) -> None:
    game = replace(_new(caller, palette), total_first=total_first, lies=lies)
    await moves.begin(caller, game)


def _new(caller: Caller, palette: Palette) -> Think:
    return Think(
        rules=palette.rules, colours=palette.colours, player=caller.player, seed=new_seed()
    )


async def play_again(click: Click, record: Record[Think]) -> None:
    game = record.game
    await start(click, game.palette, game.total_first, game.lies - game.forgiven)


async def own_game(caller: Caller) -> Record[Think]:
    return await finding.game_for(caller, Think)


async def watch(caller: Caller, palette: Palette, text: str) -> None:
    secret, game = palette.parse(text), _new(caller, palette)
    while not game.outcome:
        game = (await caller.app.solver.take_turn(caller, game)).answered_truly(secret)
    await caller.post(board.watched(game, caller.language))


def hears(game: Think, text: str, addressed: bool) -> bool:
    """Whether the text is meant as a score, even an impossible one."""
    if not addressed and could_be_chat(text):
        return False
    try:
        game.reading(text)
    except Refusal as refusal:
        if refusal.reason is Reason.NOT_A_SCORE:
            return addressed and holds_a_score(text)
        return addressed or not (refusal.reason in _MAYBE_CHAT or text.isdecimal())
    return True


async def reply(caller: Caller, record: Record[Think], text: str, turn: int | None = None) -> None:
    """Score the waiting guess in words or, given a `turn`, correct that turn."""
    me, game = caller.player, record.game
    game.check_move(me)
    game.reading(text)  # refuse before any wait
    number = len(game.turns) + 1 if turn is None else turn
    if number == len(game.turns) + 1:
        game.check_asking(me)
        turn, record = None, await moves.as_seen(caller, record)

    def echo(game: Think) -> list[str]:
        """How the words were read, so that a misreading is caught at once."""
        _ = caller.app.language_of(record)
        return [f"-# {words.answered(game, number, _)}"] if number <= len(game.turns) else []

    await moves.play(caller, record, lambda game: game.told(me, text, turn), notes=echo)


async def say_yes(caller: Caller) -> None:
    record = await own_game(caller)
    await reply(caller, record, f"{record.game.rules.length}H")


async def say_undo(caller: Caller) -> None:
    await undo(caller, await game_to_undo(caller))


async def game_to_undo(caller: Caller) -> Record[Think]:
    """The player's live game or, failing that, the one that they have just finished."""
    begun = await caller.app.store.begun_by(caller.player, caller.place.channel_id)
    last = next((record.of(Think) for record in begun if isinstance(record.game, Think)), None)
    if last and last.game.can_undo:
        return last
    return await own_game(caller)


async def tap_score(click: Click, record: Record[Think]) -> None:
    said = Score(*map(int, click.value))
    await moves.play(click, record, lambda game: game.answered(click.player, said))


async def pick_turn(click: Click, record: Record[Think]) -> None:
    if not 1 <= int(click.value) <= len(record.game.turns):
        raise Refusal(Reason.NO_SUCH_TURN)
    await click.edit(board.correction(record, int(click.value), click.app.language_of(record)))


async def tap_correction(click: Click, record: Record[Think]) -> None:
    turn, said = int(click.value[:-2]), Score(*map(int, click.value[-2:]))
    await moves.play(click, record, lambda game: game.corrected(click.player, turn, said))


async def undo(caller: Caller, record: Record[Think]) -> None:
    if record.game.outcome:
        store, channel_id = caller.app.store, record.place.channel_id
        begun = await store.begun_by(caller.player, channel_id, since=record.moved_at)
        if any(other.id > record.id for other in begun):
            raise Refusal(Reason.TOO_LATE_TO_UNDO)
    await moves.play(caller, record, lambda game: game.undone(caller.player))


async def forgive(click: Click, record: Record[Think]) -> None:
    await moves.play(click, record, lambda game: game.forgiving(click.player))


async def go_back(click: Click, record: Record[Think]) -> None:
    if record.game.called_out and click.can_redraw(record):
        visit = click.snowflake % 10**15  # short enough for a button's id
        await click.edit(board.call_out(record, click.app.language_of(record), visit))
    else:
        await show(click, record)


async def ask_reveal(click: Click, record: Record[Think]) -> None:
    _ = click.language
    await click.ask(form(record, "reveal", _("Reveal"), _("What was your number?"), _))


async def reveal(caller: Caller, record: Record[Think], text: str) -> None:
    await moves.play(caller, record, lambda game: game.revealed(caller.player, text))


async def give_up(click: Click, record: Record[Think]) -> None:
    question = N_("End this game without finding out which answer was false?")
    await leaving.ask_first(click, record, question)


MODE = Mode[Think](
    game=Think,
    title=N_("I guess"),
    draw=board.draw,
    typing=Typing(
        hears,
        reply,
        advice=N_("Tap the score of my guess, or say its two numbers, like 1 2."),
        words=dict.fromkeys(_YES.split(), say_yes) | dict.fromkeys(_UNDO.split(), say_undo),
    ),
    controls={
        "score": Control(tap_score),
        "undo": Control(undo),
        "pick": Control(pick_turn),
        "correct": Control(tap_correction),
        "show": Control(go_back),
        "why": Control(why.tell, anyone=True),
        "anyway": Control(forgive),
        "give-up": Control(give_up),
        "ask-reveal": Control(ask_reveal),
        "reveal": Control(lambda c, record: reveal(c, record, c.value), any_revision=True),
        "again": Control(play_again, any_revision=True, anyone=True),
    },
)
