"""A race's actions."""

from dataclasses import replace

from discord.app_commands import Range

from bot.storage.records import Record
from bot.system import clock
from bot.system.chance import new_secret, new_seed
from bot.text.language import N_
from cogs.modes.race.board import draw, draw_own
from cogs.play import guessing, moves
from cogs.play.commands import subcommand
from cogs.play.guessing import GUESSING
from cogs.play.mode import App, Control, Mode
from cogs.transport.requests import Click, Request
from cogs.ui.options import Option
from hitblow.games.race import Race
from hitblow.palette import Palette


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
