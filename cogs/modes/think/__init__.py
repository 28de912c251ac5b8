"""The main game, in which the bot guesses."""

from bot.referee import occupants as occupants
from bot.storage.games import Once as Once
from bot.storage.records import Place as Place
from bot.storage.records import Record as Record
from bot.system import clock as clock
from bot.system.chance import new_secret as new_secret
from bot.system.chance import new_seed as new_seed
from bot.text.language import N_
from bot.text.language import Language as Language
from cogs.modes.think import actions, board, typed_scores
from cogs.play import guessing as guessing
from cogs.play import hunt_parts as hunt_parts
from cogs.play import lookup, moves, why
from cogs.play import stopping as stopping
from cogs.play.commands import subcommand
from cogs.play.guessing import GUESSING as GUESSING
from cogs.play.keypad import KEYPAD
from cogs.play.mode import App, Control, Mode, Typing
from cogs.play.mode import Job as Job
from cogs.transport.requests import Click as Click
from cogs.transport.requests import Request
from cogs.ui.board import Board as Board
from cogs.ui.board import Button as Button
from cogs.ui.board import Menu as Menu
from cogs.ui.board import Row as Row
from cogs.ui.board import Tone as Tone
from cogs.ui.ids import game_id as game_id
from cogs.ui.ids import plain_id as plain_id
from cogs.ui.options import LIES, SCORING, Lies, Option, Text
from cogs.ui.parts import button as button
from cogs.ui.parts import countdown as countdown
from cogs.ui.parts import fixed_width as fixed_width
from cogs.ui.parts import form as form
from cogs.ui.parts import small_print as small_print
from cogs.ui.parts import tone_of as tone_of
from cogs.ui.setup import Setup
from hitblow.games.game import BOT as BOT
from hitblow.games.game import FORGOTTEN as FORGOTTEN
from hitblow.games.game import Game as Game
from hitblow.games.game import Outcome as Outcome
from hitblow.games.game import Result as Result
from hitblow.games.think import Think
from hitblow.palette import Palette
from hitblow.refusals import Reason as Reason
from hitblow.refusals import Refusal as Refusal

_YES = "yes yep yeah correct はい 正解 当たり 是 是的 对 對 네 예 응 정답 да верно"
_UNDO = "undo 戻す 取り消し 撤销 撤銷 收回 復原 되돌리기 отмена отменить назад"


@subcommand(
    N_("Think of a number, and I will guess it"),
    SCORING,
    LIES,
    Option(N_("bluff"), N_("Allow yourself one false answer")),
)
async def start(
    app: App,
    request: Request,
    palette: Palette,
    scoring: str = "hit-blow",
    bluff: bool = False,
    lies: Lies = 0,
) -> None:
    total_first = scoring == "right-placed"
    await actions.begin(app, request, palette, total_first=total_first, lies=lies or int(bluff))


async def start_from_home(app: App, click: Click, setup: Setup) -> None:
    await actions.begin(app, click, setup.palette(), lies=setup.lies, help=setup.help)


@subcommand(
    N_("Score my guess by typing"),
    Option(N_("score"), N_("The score, like 1H2B, 1A2B or 1 2")),
    Option(N_("turn"), N_("An earlier turn to correct, in place of my latest guess")),
)
async def reply(app: App, request: Request, score: Text, turn: int | None = None) -> None:
    await typed_scores.take(app, request, await lookup.game_for(app, request, Think), score, turn)


async def say_yes(app: App, request: Request) -> None:
    record = await lookup.game_for(app, request, Think)
    await typed_scores.take(app, request, record, f"{record.game.rules.length}H")


@subcommand(N_("Take back your last answer"))
async def undo(app: App, request: Request) -> None:
    """In the player's live game or, failing that, the one that they have just finished."""
    begun = await app.store.begun_by(request.player, request.place.channel_id)
    last = next((record.of(Think) for record in begun if isinstance(record.game, Think)), None)
    record = last if last and last.game.can_undo else await lookup.game_for(app, request, Think)
    await actions.undo(app, request, record)


@subcommand(
    N_("After a call-out, show your number and see which answer was false"),
    Option(N_("secret"), N_("The number that you thought of")),
)
async def reveal(app: App, request: Request, secret: Text) -> None:
    await actions.reveal(app, request, await lookup.game_for(app, request, Think), secret)


@subcommand(
    N_("Give me a number, and watch me work it out"), Option(N_("secret"), N_("The number to find"))
)
async def watch(app: App, request: Request, palette: Palette, secret: Text) -> None:
    secret, game = palette.parse(secret), Think(**moves.new_facts(request, palette))

    def watched() -> Board:
        played = game
        while not played.outcome:
            played = played.with_bots_turn().answered_truly(secret)
        return board.watched(played, request.language)

    await request.post(await app.solver.search(request, game.rules, watched))


MODE = Mode[Think](
    game=Think,
    title=N_("I guess"),
    pitch=N_("Think of a number, and I find it. Don't lie!"),
    start=start_from_home,
    commands=[start, reply, undo, reveal, watch],
    controls={
        **KEYPAD,
        "score": Control(actions.tap_score, current=True, value=r"\d\d"),
        "undo": Control(actions.undo, current=True),
        "pick": Control(actions.pick_turn, current=True, value=r"\d\d?"),
        "correct": Control(actions.tap_correction, current=True, value=r"\d{3,4}"),
        "show": Control(actions.go_back, current=True),
        "why": Control(why.tell, current=True, anyone=True),
        "anyway": Control(actions.forgive, current=True),
        "give-up": Control(actions.give_up, current=True),
        "ask-reveal": Control(actions.ask_reveal, current=True),
        "reveal": Control(lambda app, click, game: actions.reveal(app, click, game, click.value)),
        "again": Control(actions.play_again, anyone=True),
        "your-turn": Control(actions.swap_sides, current=True),
    },
    draw=board.draw,
    draw_own=board.draw_own,
    entry=actions.entry,
    typing=Typing(
        typed_scores.hears,
        typed_scores.take,
        advice=N_("Tap the score of my guess, or say its two numbers, like 1 2."),
        words=dict.fromkeys(_YES.split(), say_yes) | dict.fromkeys(_UNDO.split(), undo.action),
    ),
)
