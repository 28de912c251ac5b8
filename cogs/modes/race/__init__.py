"""A race's actions."""

from dataclasses import replace

from discord.app_commands import Range

from bot.referee import occupants as occupants
from bot.storage.games import Once as Once
from bot.storage.records import Place as Place
from bot.storage.records import Record
from bot.system import clock
from bot.system.chance import new_secret, new_seed
from bot.text.language import N_
from bot.text.language import Language as Language
from cogs.modes.race.board import draw, draw_own
from cogs.play import guessing, moves
from cogs.play import hunt_parts as hunt_parts
from cogs.play import lookup as lookup
from cogs.play import stopping as stopping
from cogs.play import why as why
from cogs.play.commands import subcommand
from cogs.play.guessing import GUESSING
from cogs.play.mode import App, Control, Mode
from cogs.play.mode import Job as Job
from cogs.play.mode import Typing as Typing
from cogs.transport.requests import Click, Request
from cogs.ui.board import Board as Board
from cogs.ui.board import Button as Button
from cogs.ui.board import Menu as Menu
from cogs.ui.board import Row as Row
from cogs.ui.board import Tone as Tone
from cogs.ui.ids import game_id as game_id
from cogs.ui.ids import plain_id as plain_id
from cogs.ui.options import LIES as LIES
from cogs.ui.options import SCORING as SCORING
from cogs.ui.options import Lies as Lies
from cogs.ui.options import Option
from cogs.ui.options import Text as Text
from cogs.ui.parts import button as button
from cogs.ui.parts import countdown as countdown
from cogs.ui.parts import fixed_width as fixed_width
from cogs.ui.parts import form as form
from cogs.ui.parts import small_print as small_print
from cogs.ui.parts import tone_of as tone_of
from hitblow.games.game import BOT as BOT
from hitblow.games.game import FORGOTTEN as FORGOTTEN
from hitblow.games.game import Game as Game
from hitblow.games.game import Outcome as Outcome
from hitblow.games.game import Result as Result
from hitblow.games.race import Race
from hitblow.palette import Palette
from hitblow.refusals import Reason as Reason
from hitblow.refusals import Refusal as Refusal


@subcommand(
    N_("Everyone hunts the same number in private, against the clock"),
    Option(N_("minutes"), N_("How many minutes it lasts (default: 5)")),
)
async def race(
    app: App, request: Request, palette: Palette, minutes: Range[int, 1, 60] = 5
) -> None:
    game = Race(
        rules=palette.rules,
        colours=palette.colours,
        player=request.player,
        seed=new_seed(),
        secret=new_secret(palette.rules),
        day=str(await app.calendar.today(request.place.guild_id)),
        minutes=minutes,
        deadline=clock.now() + minutes * 60,
    )
    is_another = await app.store.has_begun_one(game, request.place.guild_id, game.day)
    await moves.begin(app, request, replace(game, needs_rival=is_another))


async def race_again(app: App, click: Click, record: Record[Race]) -> None:
    await race.action(app, click, record.game.palette, record.game.minutes)


async def ask_guess(app: App, click: Click, record: Record[Race]) -> None:
    has_no_guess = record.game.outcome or record.game.is_done(click.player)
    await (show_own if has_no_guess else guessing.ask_guess)(app, click, record)


async def show_own(app: App, click: Click, record: Record[Race]) -> None:
    await app.boards.answer_privately(click, record)


MODE = Mode[Race](
    game=Race,
    title=N_("Race"),
    pitch=N_("Race everyone here to my number."),
    start=lambda app, click, setup: race.action(app, click, setup.palette()),
    commands=[race],
    controls={
        **GUESSING,
        "ask-guess": Control(ask_guess),
        "own": Control(show_own),
        "again": Control(race_again),
    },
    draw=draw,
    draw_own=draw_own,
    entry=lambda game, racer: None if game.is_done(racer) else guessing.entry(game, racer),
)
