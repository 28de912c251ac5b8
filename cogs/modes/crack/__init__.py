"""Crack: the channel guesses the bot's secret together."""

from bot.referee import occupants as occupants
from bot.storage.games import Once as Once
from bot.storage.records import Place as Place
from bot.storage.records import Record
from bot.system import clock as clock
from bot.system.chance import new_secret
from bot.system.chance import new_seed as new_seed
from bot.text.language import N_
from bot.text.language import Language as Language
from cogs.modes.crack.board import draw, draw_own, hint_line
from cogs.play import guessing, lookup, moves
from cogs.play import hunt_parts as hunt_parts
from cogs.play import stopping as stopping
from cogs.play import why as why
from cogs.play.commands import subcommand
from cogs.play.guessing import GUESSING
from cogs.play.mode import App, Control, Mode, Typing
from cogs.play.mode import Job as Job
from cogs.transport.requests import Click, Request
from cogs.ui.board import Board
from cogs.ui.board import Button as Button
from cogs.ui.board import Menu as Menu
from cogs.ui.board import Row as Row
from cogs.ui.board import Tone as Tone
from cogs.ui.ids import game_id as game_id
from cogs.ui.ids import plain_id as plain_id
from cogs.ui.options import LIES as LIES
from cogs.ui.options import SCORING as SCORING
from cogs.ui.options import Lies as Lies
from cogs.ui.options import Option as Option
from cogs.ui.options import Text as Text
from cogs.ui.parts import button as button
from cogs.ui.parts import countdown as countdown
from cogs.ui.parts import fixed_width as fixed_width
from cogs.ui.parts import form as form
from cogs.ui.parts import small_print as small_print
from cogs.ui.parts import tone_of as tone_of
from hitblow.deduction import remaining
from hitblow.games.crack import Crack
from hitblow.games.game import BOT as BOT
from hitblow.games.game import FORGOTTEN as FORGOTTEN
from hitblow.games.game import Game as Game
from hitblow.games.game import Outcome as Outcome
from hitblow.games.game import Result as Result
from hitblow.palette import Palette
from hitblow.refusals import Reason as Reason
from hitblow.refusals import Refusal
from hitblow.review import Outlook, outlook
from hitblow.solver.strategies import Question


@subcommand(N_("I think of a number, and anyone here can guess it"))
async def crack(app: App, request: Request, palette: Palette) -> None:
    await _begin(app, request, palette)


async def _begin(
    app: App, request: Request, palette: Palette, lies: int = 0, help: bool = True
) -> None:
    game = Crack(**moves.new_facts(request, palette), secret=new_secret(palette.rules), help=help)
    await moves.begin(app, request, game)


async def play_again(app: App, click: Click, record: Record[Crack]) -> None:
    await _begin(app, click, record.game.palette, record.game.lies, record.game.help)


@subcommand(N_("Privately see what I would guess, and give up the win"))
async def hint(app: App, request: Request) -> None:
    cracks = [r for r in await lookup.public_games(app, request) if isinstance(r.game, Crack)]
    if await lookup.private_games(app, request):  # they may mean that one, and lose a win for it
        raise Refusal(N_("Your daily has no hints. For a crack, use its Hint button."))
    record = lookup.first(cracks, N_("Hints are only for `/hitblow crack`."))
    await give_hint(app, request, record.of(Crack))


async def ask_first(app: App, click: Click, record: Record[Crack]) -> None:
    _ = click.language
    record.game.check_live()
    if click.player in record.game.hinted:  # so they have no win left to lose
        await give_hint(app, click, record)
        return
    question = _("A hint shows my best guess, but then you cannot earn the win. Take it?")
    take = button(record, _("Take the hint"), "take-hint", main=True)
    await click.whisper(Board([question], [[take, button(record, _("Keep playing"), "stay")]]))


async def give_hint(app: App, request: Request, record: Record[Crack]) -> None:
    me, request.private = request.player, True
    record = await app.referee.move(request, record, lambda game: game.with_hint(me), retry=True)
    record, game = await app.boards.keep_token(request, record), record.game
    app.boards.sync(record)

    def advise() -> Outlook:
        code = Question(game.rules, game.clues, seed=game.seed, lies=game.lies).guess()
        return outlook(remaining(game.rules, game.clues, game.lies), code)

    advice = await app.solver.search(request, game.rules, advise)
    page = Board([hint_line(advice, game.palette, request.language)])
    if isinstance(request, Click) and request.target.action == "take-hint":
        await request.edit(page)  # in place of the question
    else:
        await request.whisper(page)


MODE = Mode[Crack](
    game=Crack,
    title=N_("Crack"),
    pitch=N_("Find my number, alone or together."),
    start=lambda app, click, setup: _begin(app, click, setup.palette(), setup.lies, setup.help),
    commands=[crack, hint],
    controls={
        **GUESSING,
        "hint": Control(ask_first),
        "take-hint": Control(give_hint),
        "again": Control(play_again),
    },
    draw=draw,
    draw_own=draw_own,
    entry=guessing.entry,
    typing=Typing(
        guessing.hears, guessing.guess, N_("To guess, press Guess or use `/hitblow guess`.")
    ),
)
