"""The daily: one secret a day for a whole server, or for a DM."""

from dataclasses import replace
from datetime import date, timedelta

import discord
from discord import app_commands
from discord.utils import snowflake_time

from cogs.hitblow.modes.daily import board, posting
from cogs.hitblow.modes.daily.extras import DailyExtras, add_to_board
from cogs.hitblow.play import answers, guessing, moves, stopping
from cogs.hitblow.play.app import App
from cogs.hitblow.play.commands import context_of, guarded
from cogs.hitblow.play.guessing import GUESSING
from cogs.hitblow.play.mode import Control, Job, Mode
from cogs.hitblow.storage import dailies
from cogs.hitblow.storage.games import Once
from cogs.hitblow.storage.records import Record
from cogs.hitblow.system import clock
from cogs.hitblow.system.chance import new_secret
from cogs.hitblow.transport.requests import Click, Request
from hitblow.games.crack import Crack
from hitblow.games.daily import Daily
from hitblow.refusals import Refusal
from hitblow.text.language import N_


@app_commands.command(description=N_("Play the puzzle of the day, in private"))
@guarded
async def daily(interaction: discord.Interaction) -> None:
    app, request = context_of(interaction)
    request.decide_privacy(True)
    await open_daily(app, request)


async def open_daily(app: App, request: Request) -> None:
    """Show a player today's daily, and begin it if they have not yet."""
    day = await app.calendar.today(request.place.scope)
    await app.calendar.check_may_play_daily(request.place, request.player, day)
    closes = app.calendar.closing_time(request.place.scope, day)
    chosen = request.setup.as_text()
    record = await dailies.open_daily(app.store, request.place, request.player, day, closes, chosen)
    if chosen and chosen != record.game.chosen:  # it was begun before these rules were chosen
        game = replace(record.game, chosen=chosen)
        record = await app.store.save(record, game, record.moved_at) or record
    _ = request.language
    note = _("That message is from an earlier day. Today is {day}.", day=day)
    await answers.show(app, request, record, *[note] * _is_from_before(app, request, day))


def _is_from_before(app: App, request: Request, day: date) -> bool:
    """Say whether a request is a tap on a public message that is older than the day."""
    if not request.origin or request.origin.ephemeral:
        return False
    day_began = app.calendar.end_of(request.place.scope, day - timedelta(1))
    return snowflake_time(request.origin.id).timestamp() < day_began <= clock.now()


async def share(app: App, click: Click, record: Record[Daily]) -> None:
    """Post a player's scores in the channel, once."""
    async with app.store.once(record, Once.SHARE) as is_first:
        if not is_first:
            raise Refusal(N_("You have already shared this one."))
        shared = board.shared(record.game, app.drawer.public_language(record.place))
        await click.post(await app.drawer.with_names(shared, record.place))


async def play_again(app: App, click: Click, record: Record[Daily]) -> None:
    """Start a public crack on the same rules, since there is only one daily a day."""
    facts = moves.new_facts(click, record.game.variant)
    await moves.begin(app, click, Crack(**facts, secret=new_secret(record.game.rules)))


MODE = Mode[Daily](
    game=Daily,
    title=N_("Daily"),
    pitch=N_("Today's puzzle, the same for everyone here."),
    start=lambda app, click, setup: open_daily(app, click),
    commands=[daily],
    controls={
        **GUESSING,
        "share": Control(share, needs_latest_revision=True),
        "stop": Control(stopping.stop, needs_latest_revision=True),
        "again": Control(play_again),
    },
    draw=board.draw,
    add_to_board=add_to_board,
    keypad_entry=guessing.entry,
    buttons={"daily": open_daily},
    jobs=[Job(posting.post_due, posting.SECONDS)],
    extras=DailyExtras(),
)
