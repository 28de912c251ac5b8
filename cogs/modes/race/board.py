"""A race's boards: the public one, which never shows a guess, and each racer's own."""

from collections.abc import Iterable
from itertools import groupby

from bot.storage.records import Record
from bot.storage.standings import Standing
from bot.text.language import Language
from bot.text.terms import mention, solver_needs
from cogs.play import hunt_parts
from cogs.ui.board import Board
from cogs.ui.parts import button, countdown, small_print, tone_of
from cogs.ui.rankings import by_guesses, in_guesses
from hitblow.games.game import BOT
from hitblow.games.race import FEWEST_CODES, Race

_LISTED = 10  # one to a line. The rest share lines, so that a hundred fit in a message.


def draw(record: Record[Race], _: Language) -> Board:
    game = record.game
    invitation = _("**Race!** Find my secret in the fewest guesses. Only you see yours.")
    title = _("**The race is over.**") if game.outcome else invitation
    lines = [title, *small_print(game, _, is_new=not game.racers)]
    if not game.counts:
        lines.append(
            _("-# No points, as these rules have under {fewest} codes.", fewest=FEWEST_CODES)
        )
    elif game.lacks_rival:
        lines.append(
            _("-# Points need a second racer: only your first race of a day counts alone.")
        )
    if ranking := game.ranking:
        first = [Standing(n, p, game.racers[p]) for n, p in enumerate(ranking[:_LISTED], 1)]
        lines += [_("**Found it**"), *by_guesses(first, _), *_grouped(game, ranking[_LISTED:], _)]
    others = [racer for racer in game.racers if racer not in ranking]
    if out := [racer for racer in others if game.outcome or game.is_done(racer)]:
        lines += [_("**Did not find it**"), *_grouped(game, out, _)]
    if looking := [racer for racer in others if racer not in out]:
        lines += [_("**Still looking**"), *_grouped(game, looking, _)]
    if game.outcome:
        status = _ending(game, _)
        buttons = hunt_parts.ways_on(record, _)
    else:
        status = [_ends(game, _)]
        buttons = [*hunt_parts.ways_to_guess(record, _), button(record, _("My guesses"), "own")]
    return Board(lines, [buttons], status, tone_of(game))


def draw_own(record: Record[Race], racer: int, _: Language) -> Board:
    game = record.game
    table = hunt_parts.table(game, racer, _)
    lines = [_("**Your race**"), *small_print(game, _, is_new=not table), *table]
    if racer in game.ranking:
        place = game.ranking.index(racer) + 1
        if game.outcome:
            status = [_("**You found it!** Your place: {place}", place=place)]
        else:
            status = [_("**You found it!** Your place so far: {place}", place=place)]
    elif game.is_done(racer):
        status = [_("Out of guesses!")]
    else:
        status = [] if game.outcome else hunt_parts.progress(game, racer, _)
    if game.outcome:
        status += _ending(game, _)
        return Board(lines, [hunt_parts.ways_on(record, _)], status, tone_of(game))
    return Board(lines, [], [*status, _ends(game, _)], tone_of(game))


def _grouped(game: Race, racers: Iterable[int], _: Language) -> list[str]:
    guesses_of = game.racers.__getitem__
    return [
        f"{in_guesses(guesses, _)}: {' '.join(mention(racer, _) for racer in group)}"
        for guesses, group in groupby(sorted(racers, key=guesses_of), guesses_of)
    ]


def _ends(game: Race, _: Language) -> str:
    return _("The race ends {when}.", when=countdown(game.deadline or 0))


def _ending(game: Race, _: Language) -> list[str]:
    secret = _("My secret was {secret}.", secret=game.palette.show(game.target_of(BOT)))
    needed = solver_needs(len(game.clues_for(BOT)), _)
    return [hunt_parts.how_it_ended(game, _), secret, needed]
