"""A race's boards: the public one, which never shows a guess, and each racer's own."""

from collections.abc import Iterable
from itertools import groupby

from bot.storage.records import Record
from bot.text.language import N_, Language
from bot.text.terms import mention, solver_needs
from cogs.modes.race import results
from cogs.play import hunt_parts
from cogs.ui.board import Board, Button
from cogs.ui.parts import button, countdown, small_print, tone_of
from cogs.ui.rankings import in_guesses, in_points, name_list
from hitblow.games.game import BOT
from hitblow.games.race import FEWEST_CODES, Phase, Race

_TOTALS_SHOWN = 10  # the round's message has them all


def draw(record: Record[Race], _: Language) -> Board:
    game = record.game
    invitation = _("**Race!** Find my secret in the fewest guesses. Only you see yours.")
    lines = [_("**The race is over.**") if game.outcome else invitation, *_round(game, _)]
    lines += [*small_print(game, _, is_new=not game.guessers), *_terms(game, _), *_racers(game, _)]
    lines += results.totals(game, _, _TOTALS_SHOWN) if game.outcome or not game.has_begun else []
    status, join = _status(game, _), button(record, _("Join"), "join", None, main=True)
    if game.outcome:
        buttons = hunt_parts.ways_on(record, _)
    elif game.has_begun:
        status.append(_("To join in, tap Guess."))
        buttons = hunt_parts.ways_to_guess(record, _)
        buttons.append(button(record, _("My guesses"), "own") if game.joined is None else join)
    else:
        status.append(_("To play, tap Join."))
        buttons = [join, *_way_to_start(record, _)]
    return Board(lines, [buttons], status, tone_of(game), results.news(game, _))


def draw_own(record: Record[Race], racer: int, _: Language) -> Board:
    game, status = record.game, []
    table = hunt_parts.table(game, racer, _)
    lines = [_("**Your race**"), *_round(game, _), *small_print(game, _, is_new=not table), *table]
    is_on = game.has_begun and not game.outcome
    if racer in game.ranking:
        so_far = N_("**You found it!** Your place so far: {place}")
        final = N_("**You found it!** Your place: {place}")
        status = [_(so_far if is_on else final, place=game.ranking.index(racer) + 1)]
    elif game.is_done(racer):
        status = [_("Out of guesses!")]
    elif is_on:
        status = hunt_parts.progress(game, racer, _)
    elif not game.outcome:
        status = [_("You are in. Your keypad will appear here.")]
    if game.rounds > 1 and racer in game.totals:
        status.append(_("Your total: {points}", points=in_points(game.totals[racer], _)))
    may_start = racer == game.player or game.phase is Phase.BREAK
    start = _way_to_start(record, _) if may_start else []
    buttons = hunt_parts.ways_on(record, _) if game.outcome else start
    return Board(lines, [buttons], [*status, *_status(game, _)], tone_of(game))


def _way_to_start(record: Record[Race], _: Language) -> list[Button]:
    if record.game.phase is Phase.LOBBY:
        return [button(record, _("Start"), "begin", None)]
    is_due = record.game.phase is Phase.BREAK and record.game.by_hand
    return [button(record, _("Next round"), "begin", None)] * is_due


def _round(game: Race, _: Language) -> list[str]:
    line = _("Round {round} of {rounds}", round=len(game.past) + 1, rounds=game.rounds)
    return [line] if game.rounds > 1 else []


def _terms(game: Race, _: Language) -> list[str]:
    if not game.counts:
        return [_("-# No points, as these rules have under {fewest} codes.", fewest=FEWEST_CODES)]
    alone = _("-# Points need a second racer: only your first race of a day counts alone.")
    is_alone = len({*game.racers, *(game.joined or ())}) < 2
    return [alone] if (game.needs_rival or game.past) and is_alone else []


def _racers(game: Race, _: Language) -> list[str]:
    lines = [_("**Found it**"), *results.finders(game.this_round, _)] if game.ranking else []
    is_on = game.has_begun and not game.outcome
    looking = [racer for racer in game.looking if racer in game.racers] if is_on else []
    if out := [racer for racer in game.this_round.missed if racer not in looking]:
        lines += [_("**Did not find it**"), *_grouped(game, out, _)]
    if looking:
        lines += [_("**Still looking**"), *_grouped(game, looking, _)]
    ready = [racer for racer in game.looking if racer not in game.racers]
    if ready and not game.outcome:
        lines.append(_("Joined: {players}", players=name_list(ready)))
    return lines


def _grouped(game: Race, racers: Iterable[int], _: Language) -> list[str]:
    guesses_of = game.racers.__getitem__
    return [
        f"{in_guesses(guesses, _)}: {name_list(group)}"
        for guesses, group in groupby(sorted(racers, key=guesses_of), guesses_of)
    ]


def _status(game: Race, _: Language) -> list[str]:
    when = countdown(game.deadline or 0)
    if game.phase is Phase.LOBBY:
        waiting = _("It begins when {player} taps Start.", player=mention(game.player, _))
        return [results.verdict(game, _) if game.outcome else waiting]
    if game.has_begun and not game.outcome:
        early = N_("It ends when everyone has finished, or else {when}.")
        return [_(N_("The race ends {when}.") if game.joined is None else early, when=when)]
    lines = [results.verdict(game, _) if game.outcome else results.whats_next(game, _)]
    needed = [solver_needs(len(clues), _)] if (clues := game.clues_for(BOT)) else []
    return [results.secret(game, game.this_round, _), *needed, *lines]
