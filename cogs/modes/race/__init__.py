"""A race's actions."""

from dataclasses import replace

from bot import clock
from bot.chance import new_secret, new_seed
from bot.language import N_
from bot.storage.records import Record
from cogs import moves
from cogs.callers import Caller, Click
from cogs.delivery import aside, show_privately
from cogs.modes import hunt
from cogs.modes.mode import Control, Mode
from cogs.modes.race.board import draw, draw_own
from hitblow.games.race import Race
from hitblow.palette import Palette


async def start(caller: Caller, palette: Palette, minutes: int) -> None:
    game = Race(
        rules=palette.rules,
        colours=palette.colours,
        player=caller.player,
        seed=new_seed(),
        secret=new_secret(palette.rules),
        day=str(await caller.app.calendar.today(caller.place.guild_id)),
        minutes=minutes,
        deadline=clock.now() + minutes * 60,
    )
    is_another = await caller.app.store.has_begun_one(game, caller.place.guild_id, game.day)
    await moves.begin(caller, replace(game, needs_rival=is_another))


async def race_again(click: Click, record: Record[Race]) -> None:
    await start(click, record.game.palette, record.game.minutes)


async def ask_guess(click: Click, record: Record[Race]) -> None:
    game = record.game
    has_no_guess = game.outcome or game.is_done(click.player)
    await (show_own if has_no_guess else hunt.ask_guess)(click, record)


async def show_own(click: Click, record: Record[Race]) -> None:
    async with aside(click, record):
        await show_privately(click, record, draw_own(record, click.player, click.language))


MODE = Mode[Race](
    game=Race,
    title=N_("Race"),
    draw=draw,
    draw_own=draw_own,
    typing=None,
    controls={
        "ask-guess": Control(ask_guess, any_revision=True),
        "guess": Control(hunt.submit_guess, any_revision=True),
        "own": Control(show_own, any_revision=True),
        "review": Control(hunt.review, any_revision=True),
        "again": Control(race_again, any_revision=True),
    },
)
