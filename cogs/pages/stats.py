"""A player's statistics, and the server's top ten."""

from collections import Counter
from collections.abc import Mapping

from bot.language import N_, Language
from bot.storage.stats import Lengths, Stats
from bot.words.charts import histogram
from bot.words.terms import PRESET_TITLES, mention, streak_line
from cogs.components import Board, Tone, fixed_width
from cogs.pages.rankings import by_wins
from hitblow.codes import all_codes
from hitblow.games.game import Result
from hitblow.rules import PRESETS
from hitblow.solver.books import TOTALS, UNPROVEN


def draw(stats: Stats, titles: Mapping[str, str], _: Language) -> Board:
    lines = [_("**Statistics for {player}**", player=mention(stats.player, _))]
    lines += _record(stats, titles, _) if stats.results else [_("No finished games here yet.")]
    if stats.top_ten:
        lines += [_("**Top ten**"), *by_wins(stats.top_ten, _)]
    return Board(lines, tone=Tone.ASKING)


def _record(stats: Stats, titles: Mapping[str, str], _: Language) -> list[str]:
    played = {mode: stats.results[mode].total() for mode in titles if mode in stats.results}
    games = " · ".join(
        [" ".join([_(titles[mode]), _.number(total)]) for mode, total in played.items()]
    )
    duels = {result.value: _.number(stats.results["duel"][result]) for result in Result}
    lines = [
        _("Games: {games}", games=games),
        streak_line(stats.streak, _),
        _("Duels: {won} won, {drawn} drawn, {lost} lost", **duels),
    ]
    if stats.own:
        lines += [_("**Guesses to find a number**"), *_means(stats.own, _, chart=True)]
    if stats.bots:
        lines += [_("**My guesses to find theirs**"), *_means(stats.bots, _, chart=not stats.own)]
    return lines


def _means(lengths: Lengths, _: Language, chart: bool) -> list[str]:
    """A line for each preset. The most played one comes first, and gets the chart."""
    first, *rest = sorted(lengths, key=lambda preset: -lengths[preset].total())
    bars = (
        fixed_width([_("Games by guesses needed"), *histogram(lengths[first], 10, _)])
        if chart
        else []
    )
    return [_mean(first, lengths[first], _), *bars, *(_mean(p, lengths[p], _) for p in rest)]


def _mean(preset: str, games: Counter[int], _: Language) -> str:
    if preset in UNPROVEN:
        sentence = N_("{title}: mean {mean}, best known {best}")
    else:
        sentence = N_("{title}: mean {mean}, optimum {best}")
    mean = sum(guesses * count for guesses, count in games.items()) / games.total()
    best = TOTALS[preset] / len(all_codes(PRESETS[preset]))
    return _(sentence, title=_(PRESET_TITLES[preset]), mean=f"{mean:.2f}", best=f"{best:.2f}")
