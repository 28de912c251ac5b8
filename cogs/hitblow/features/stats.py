"""A player's record."""

from collections import Counter

import discord
from discord import User, app_commands

from cogs.hitblow.modes import MODES
from cogs.hitblow.play.commands import context_of, guarded
from cogs.hitblow.storage.records import MODE_NAMES
from cogs.hitblow.storage.standings import Lengths, Stats, load_stats
from cogs.hitblow.ui.page import Page, Tone
from cogs.hitblow.ui.parts import fixed_width
from hitblow.refusals import Refusal
from hitblow.rules import PRESETS
from hitblow.solver.books import TOTALS
from hitblow.text.charts import histogram
from hitblow.text.language import N_, Language
from hitblow.text.refusals import SERVER_ONLY
from hitblow.text.terms import PRESET_TITLES, mention


@app_commands.command(description=N_("Show a player's record"))
@app_commands.describe(player=N_("Whose record to show (default: yours)"))
@guarded
async def stats(interaction: discord.Interaction, player: User | None = None) -> None:
    app, request = context_of(interaction)
    place, whose = request.place, player.id if player else request.player
    if place.guild_id is None and whose != request.player:
        raise Refusal(SERVER_ONLY)  # what others play in their DMs is their own affair
    _, found = app.drawer.public_language(place), await load_stats(app.store, place.guild_id, whose)
    played, lines = [], []
    for mode in sorted(MODES, key=lambda mode: list(MODE_NAMES).index(mode.game)):
        if results := found.results.get(MODE_NAMES[mode.game]):
            played.append(" ".join([_(mode.title), _.number(results.total())]))
            lines += await mode.extras.in_stats(app, place, whose, results, _)
    games = _("Games: {games}", games=" · ".join(played))
    board = draw(found, [games if played else _("No finished games here yet."), *lines], _)
    await request.post(await app.drawer.with_names(board, place))


def draw(stats: Stats, by_mode: list[str], _: Language) -> Page:
    """Draw a player's statistics, after the lines that the modes have supplied."""
    lines = [_("**Statistics for {player}**", player=mention(stats.player, _)), *by_mode]
    if stats.own:
        lines += [_("**Guesses to find a secret**"), *_means(stats.own, _, chart=True)]
    if stats.bots:
        lines += [_("**My guesses to find theirs**"), *_means(stats.bots, _, chart=not stats.own)]
    return Page(lines, tone=Tone.ASKING)


def _means(lengths: Lengths, _: Language, chart: bool) -> list[str]:
    """Give the mean guesses for each preset. The most played comes first, and has the chart."""
    first, *rest = sorted(lengths, key=lambda preset: -lengths[preset].total())
    bars = fixed_width([_("Games by guesses needed"), *histogram(lengths[first], 10, _)] * chart)
    return [_mean(first, lengths[first], _), *bars, *(_mean(p, lengths[p], _) for p in rest)]


def _mean(preset: str, games: Counter[int], _: Language) -> str:
    sentence = N_("{title}: mean {mean} (I average {best})")
    mean = sum(guesses * count for guesses, count in games.items()) / games.total()
    best = TOTALS[preset] / PRESETS[preset].size
    title = _(PRESET_TITLES[preset])
    return _(sentence, title=title, mean=_.decimal(mean, 2), best=_.decimal(best, 2))
