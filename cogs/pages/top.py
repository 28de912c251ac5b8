"""A server's standings, by points."""

from collections.abc import Sequence

from bot.language import N_, Language
from bot.storage.standings import Standing
from cogs.components import Board, Tone
from cogs.pages.rankings import by_points
from hitblow.games.hunt import points_for

PERIODS = {"week": N_("this week"), "month": N_("this month"), "all": N_("all time")}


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
