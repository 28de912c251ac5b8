"""A server's standings, by points."""

from collections.abc import Sequence

import discord
from discord import app_commands

from cogs.hitblow.play.commands import context_of, guarded
from cogs.hitblow.storage import standings
from cogs.hitblow.storage.standings import Standing
from cogs.hitblow.ui.options import (
    choices_from,
)
from cogs.hitblow.ui.page import Page, Tone
from cogs.hitblow.ui.rankings import in_points, named, ranking
from hitblow.games.hunt import points_for
from hitblow.text.language import N_, Language

PERIODS = {"week": N_("this week"), "last-week": N_("last week")}
PERIODS |= {"month": N_("this month"), "all": N_("all time")}


@app_commands.command(description=N_("Rank this server by points from dailies and races"))
@app_commands.describe(period=N_("Which points (default: this week)"))
@app_commands.choices(period=choices_from(PERIODS))
@guarded
async def top(interaction: discord.Interaction, period: str = "week") -> None:
    app, request = context_of(interaction)
    guild_id, database = request.server(), app.store.database
    which = standings.ranking_for(period, await app.calendar.today(guild_id))
    best = await standings.top_ten(database, guild_id, which)
    own = await standings.place_of(database, guild_id, which, request.player)
    board = draw(period, best, own or request.player, app.drawer.public_language(request.place))
    await request.post(await app.drawer.with_names(board, request.place))


def draw(period: str, best: Sequence[Standing], asker: Standing | int, _: Language) -> Page:
    """Draw the top ten, and the place of whoever asked. That is just their id if they have none."""
    title = _("**Standings: {period}**", period=_(PERIODS[period]))
    nobody = _("Nobody has points yet: try `/hitblow daily` or `/hitblow race`.")
    formula = N_(
        "-# Each day, the daily and your first race round each earn {most} minus your guesses."
    )
    if isinstance(asker, Standing):
        rank, name, points = _.number(asker.rank), named(asker.player), in_points(asker.total, _)
        place = _("{player} is #{rank}, with {points}.", player=name, rank=rank, points=points)
    else:
        place = _("{player} has no points yet.", player=named(asker))
    lines = [title, *(ranking(best, in_points, _) or [nobody])]
    return Page(lines, prompt=[place, _(formula, most=points_for(0))], tone=Tone.ASKING)
