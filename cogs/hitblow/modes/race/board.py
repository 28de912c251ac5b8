"""A race's boards: the public one, which never shows a guess, and each racer's own."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby

from cogs.hitblow.modes.race import results
from cogs.hitblow.play import hunt_parts
from cogs.hitblow.storage.records import Record
from cogs.hitblow.ui.page import Button, Page
from cogs.hitblow.ui.parts import button, countdown, refresh_button, rules_and_key, tone_of
from cogs.hitblow.ui.rankings import in_guesses, name_list
from hitblow.games.game import BOT
from hitblow.games.race import FEWEST_CODES, Phase, Race
from hitblow.text.language import N_, Language
from hitblow.text.terms import mention, solver_needs

_TOTALS_SHOWN = 10  # the round's message has them all


def draw(record: Record[Race], _: Language) -> Page:
    """Draw the public board."""
    game = record.game
    invitation = _("**Race!** Find my secret in the fewest guesses. Only you see yours.")
    lines = [_("**The race is over.**") if game.outcome else invitation, *_round(game, _)]
    lines += [
        *rules_and_key(game, _, is_new=not game.guessers),
        *_about_points(game, _),
        *_racers(game, _),
    ]
    lines += results.totals(game, _, _TOTALS_SHOWN) if game.outcome or not game.has_begun else []
    status, join = _status(game, _), button(record, _("Join"), "join", None, main=True)
    if game.outcome:
        buttons = hunt_parts.ending_buttons(record, _)
    elif game.has_begun:
        status.append(_("To join in, tap Guess."))
        buttons = hunt_parts.guess_buttons(record, _)
        buttons.append(button(record, _("My guesses"), "own") if game.joined is None else join)
    else:
        status.append(_("To play, tap Join."))
        buttons = [join, *_waiting_buttons(record, _)]
    return Page(lines, [buttons], status, tone_of(game), results.news(record, _))


def draw_own(record: Record[Race], racer: int, _: Language) -> Page:
    """Draw a racer's private view, with their guesses."""
    game = record.game
    table = hunt_parts.table(game, racer, _)
    lines = [
        _("**Your race**"),
        *_round(game, _),
        *rules_and_key(game, _, is_new=not table),
        *table,
    ]
    if table and game.counts and not game.earns_points(racer, game.round):
        lines.append(_("-# This round earns you no points, as it is not your first today."))
    status = _own_status(game, racer, _)
    if game.rounds > 1 and racer in game.totals:
        status.append(_("Your total: {stars}", stars=results.in_stars(game.totals[racer], _)))
    if game.outcome:
        buttons = hunt_parts.ending_buttons(record, _)
    elif not game.is_in(racer):
        buttons = [button(record, _("Join"), "join", None, main=True)]
    elif game.has_begun:
        buttons = [] if game.is_done(racer) else [_give_up_button(record, _)]
    else:
        buttons = [*_waiting_buttons(record, _), refresh_button(record, _)]
    return Page(lines, [buttons], [*status, *_status(game, _)], tone_of(game))


def _own_status(game: Race, racer: int, _: Language) -> list[str]:
    is_on = game.has_begun and not game.outcome
    if racer in game.ranking:
        so_far = N_("**You found it!** Your place so far: {place}")
        final = N_("**You found it!** Your place: {place}")
        return [_(so_far if is_on else final, place=game.ranking.index(racer) + 1)]
    if game.is_done(racer):
        return [_("You gave up this round.") if racer in game.gave_up else _("Out of guesses!")]
    if game.outcome:
        return []
    if not game.is_in(racer):
        dropped = N_("You made no guess in a round, so the race no longer waits for you.")
        why = dropped if racer in game.dropped else N_("You are not in this race.")
        return [_(why), _("To play, tap Join.")]
    if is_on:
        return hunt_parts.progress(game, racer, _)
    return [_("You are in. Your keypad will appear here.")]


def _give_up_button(record: Record[Race], _: Language) -> Button:
    """Build Give up, with the round in place of a revision, so that a stale tap loses no round."""
    return button(replace(record, revision=record.game.round), _("Give up"), "give-up", None)


def _waiting_buttons(record: Record[Race], _: Language) -> list[Button]:
    """Build the buttons for the lobby, or for a break between rounds."""
    if record.game.phase is Phase.LOBBY:
        return [
            button(record, _("Start"), "begin", None),
            button(record, _("Leave"), "leave", None),
        ]
    return [button(record, _("Next round"), "begin", None)] * record.game.by_hand


def _round(game: Race, _: Language) -> list[str]:
    return [results.round_name(game, _)] if game.rounds > 1 else []


def _about_points(game: Race, _: Language) -> list[str]:
    if not game.counts:
        return [_("-# No points, as these rules have under {fewest} codes.", fewest=FEWEST_CODES)]
    return [] if game.guessers or game.outcome else [_(results.ABOUT_POINTS)]


def _racers(game: Race, _: Language) -> list[str]:
    """List who has found the secret, who has not, and who has only joined."""
    lines = [_("**Found it**"), *results.finders(game.this_round, _)] if game.ranking else []
    is_on = game.has_begun and not game.outcome
    looking = [racer for racer in game.looking if racer in game.racers] if is_on else []
    if out := [racer for racer in (*game.this_round.missed, *game.sat_out) if racer not in looking]:
        lines += [_("**Did not find it**"), *_grouped(game, out, _)]
    if looking:
        lines += [_("**Still looking**"), *_grouped(game, looking, _)]
    ready = [racer for racer in game.looking if racer not in game.racers]
    if ready and not game.outcome:
        lines.append(_("Joined: {players}", players=name_list(ready)))
    return lines


def _grouped(game: Race, racers: Iterable[int], _: Language) -> list[str]:
    """List racers by how many guesses they have made."""

    def guesses_of(racer: int) -> int:
        return game.racers.get(racer, 0)

    return [
        f"{in_guesses(guesses, _)}: {name_list(group)}"
        for guesses, group in groupby(sorted(racers, key=guesses_of), guesses_of)
    ]


def _status(game: Race, _: Language) -> list[str]:
    """Say what happens next: the start, the deadline, the next round or the verdict."""
    when = countdown(game.deadline or 0)
    if game.phase is Phase.LOBBY:
        starter = N_("{player} can start it now. After two minutes, anyone can.")
        who = (
            starter
            if game.anyone_starts_at and game.is_in(game.player)
            else N_("Anyone can start it.")
        )
        return [
            results.verdict(game, _) if game.outcome else _(who, player=mention(game.player, _))
        ]
    if game.has_begun and not game.outcome:
        early = N_("It ends when everyone has finished, or else {when}.")
        return [_(N_("The race ends {when}.") if game.joined is None else early, when=when)]
    lines = [results.verdict(game, _) if game.outcome else results.next_round_line(game, _)]
    needed = [solver_needs(len(clues), _)] if (clues := game.clues_for(BOT)) else []
    return [results.secret(game, game.this_round, _), *needed, *lines]
