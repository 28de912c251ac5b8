"""A server's standings, by points."""

from collections.abc import Sequence

from bot.storage import standings
from bot.storage.standings import Standing
from bot.text.language import N_, Language
from cogs.play.commands import subcommand
from cogs.play.mode import App
from cogs.transport.requests import Request
from cogs.ui.board import Board, Tone
from cogs.ui.options import Option
from cogs.ui.rankings import by_points
from hitblow.games.hunt import points_for

PERIODS = {"week": N_("this week"), "month": N_("this month"), "all": N_("all time")}


@subcommand(
    N_("Rank this server by points from dailies and races"),
    Option(N_("period"), N_("Which points (default: this week)"), PERIODS),
)
async def top(app: App, request: Request, period: str = "week") -> None:
    guild_id, database = request.server(), app.store.database
    ranking = standings.ranking_for(period, await app.calendar.today(guild_id))
    best = await standings.top_ten(database, guild_id, ranking)
    own = await standings.place_of(database, guild_id, ranking, request.player)
    await request.post(draw(period, best, own, app.public_language(request.place)))


def draw(period: str, best: Sequence[Standing], own: Standing | None, _: Language) -> Board:
    title = _("**Standings: {period}**", period=_(PERIODS[period]))
    nobody = _("Nobody has points yet: try `/hitblow daily` or `/hitblow race`.")
    formula = _(
        "-# Points for each daily or race solved: {most} minus your guesses.", most=points_for(0)
    )
    place = (
        _("Your place: {standing}", standing=by_points([own], _)[0])
        if own
        else _("You have no points yet.")
    )
    lines = [title, *(by_points(best, _) or [nobody])]
    return Board(lines, prompt=[place, formula] if best else [formula], tone=Tone.ASKING)
