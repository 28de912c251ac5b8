"""A server's rankings: by points, and a tap away by wins."""

from collections.abc import Sequence

import discord
from discord import app_commands

from cogs.hitblow.play.app import App
from cogs.hitblow.play.commands import context_of, guarded
from cogs.hitblow.play.mode import Action
from cogs.hitblow.storage import standings
from cogs.hitblow.storage.standings import WINS, Standing
from cogs.hitblow.transport.requests import Click, Request
from cogs.hitblow.ui.ids import plain_id
from cogs.hitblow.ui.options import choices_from
from cogs.hitblow.ui.page import Button, Page, Tone
from cogs.hitblow.ui.rankings import Unit, in_points, in_wins, named, ranking
from hitblow.games.hunt import points_for
from hitblow.text.language import N_, Language

PERIODS = {"week": N_("this week"), "last-week": N_("last week")}
PERIODS |= {"month": N_("this month"), "all": N_("all time")}
_IN_IDS = {period: period.replace("-", "_") for period in PERIODS}


@app_commands.command(description=N_("Rank this server by points from the daily, or by wins"))
@app_commands.describe(period=N_("Which points (default: this week)"))
@app_commands.choices(period=choices_from(PERIODS))
@guarded
async def top(interaction: discord.Interaction, period: str = "week") -> None:
    app, request = context_of(interaction)
    await request.post(await _page(app, request, period, by_wins=False))


async def _switch(app: App, click: Click) -> None:
    """Turn the message into the other ranking. The button remembers the period of the points."""
    period = next((each for each in PERIODS if _IN_IDS[each] == click.value), "week")
    await click.edit(await _page(app, click, period, by_wins=click.target.action == "wins"))


async def _page(app: App, request: Request, period: str, *, by_wins: bool) -> Page:
    guild_id, database = request.server(), app.store.database
    which = WINS if by_wins else standings.ranking_for(period, await app.calendar.today(guild_id))
    best = await standings.top_ten(database, guild_id, which)
    asker = await standings.place_of(database, guild_id, which, request.player) or request.player
    _ = app.drawer.public_language(request.place)
    page = (draw_wins if by_wins else draw)(period, best, asker, _)
    return await app.drawer.with_names(page, request.place)


def draw(period: str, best: Sequence[Standing], asker: Standing | int, _: Language) -> Page:
    """Draw the top ten by points, and the asker's place. They are just an id if they have none."""
    title = _("**Standings: {period}**", period=_(PERIODS[period]))
    table = ranking(best, in_points, _) or [_("Nobody has points yet: try `/hitblow daily`.")]
    place = _place(asker, in_points, N_("{player} has no points yet."), _)
    how = _("-# A solved daily earns {most} points, less one for each guess.", most=points_for(0))
    wins = Button(_("Wins"), plain_id("wins", _IN_IDS[period]))
    return Page([title, *table], [[wins]], [place, how], Tone.ASKING)


def draw_wins(period: str, best: Sequence[Standing], asker: Standing | int, _: Language) -> Page:
    """Draw the top ten by wins, of all time. `period` is that of the points to go back to."""
    table = ranking(best, in_wins, _) or [_("Nobody has won yet.")]
    place = _place(asker, in_wins, N_("{player} has no wins yet."), _)
    how = _("-# A win is a daily solved, a duel or a race won, or my number found with no hint.")
    points = Button(_("Points"), plain_id("points", _IN_IDS[period]))
    return Page([_("**Most wins, of all time**"), *table], [[points]], [place, how], Tone.ASKING)


def _place(asker: Standing | int, unit: Unit, if_unranked: str, _: Language) -> str:
    if not isinstance(asker, Standing):
        return _(if_unranked, player=named(asker))
    rank, name, total = _.number(asker.rank), named(asker.player), unit(asker.total, _)
    return _("{player} is #{rank}, with {points}.", player=name, rank=rank, points=total)


BUTTONS: dict[str, Action] = {"wins": _switch, "points": _switch}
