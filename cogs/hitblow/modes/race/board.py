"""A race's boards: the public one, which never shows a guess, and each racer's own."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby

from discord import ButtonStyle

from cogs.hitblow.modes.race import results
from cogs.hitblow.play import hunt_parts
from cogs.hitblow.storage.records import Record
from cogs.hitblow.ui.height import PRIVATE_SCREEN, first_that_fits, keypad_height, trimmed
from cogs.hitblow.ui.page import Button, Page
from cogs.hitblow.ui.parts import button, countdown, refresh_button, rules_and_key, tone_of
from cogs.hitblow.ui.rankings import in_guesses, name_list
from hitblow.games.game import BOT
from hitblow.games.race import Phase, Race
from hitblow.text.language import N_, Language
from hitblow.text.terms import mention, solver_needs

_TOTALS_SHOWN = 5  # the round's result has them all


def draw(record: Record[Race], _: Language) -> Page:
    """Draw the public board."""
    game = record.game
    rules = rules_and_key(game, _, is_new=not game.guessers)
    totals = results.totals(game, _, _TOTALS_SHOWN)
    if game.outcome:
        lines = [_("**The race is over.**"), *_round(game, _), *rules, *_racers(game, _), *totals]
    elif game.phase is Phase.BREAK:  # the round's result is a message of its own
        lines = [_title(_("**Race!**"), game, _), *totals]
    elif game.guessers:
        lines = [_title(_("**Race!**"), game, _), *rules, *_racers(game, _)]
    else:
        invitation = _("**Race!** Find my secret in the fewest guesses. Only you see yours.")
        lines = [invitation, *_round(game, _), *rules, *_racers(game, _)]
    status, join = _status(game, _), results.join_button(record, _)
    if game.outcome:
        buttons = hunt_parts.ending_buttons(record, _)
    elif game.has_begun:
        status.append(_("To join in, tap Guess."))
        join = join._replace(style=ButtonStyle.secondary)
        buttons = [*hunt_parts.guess_buttons(record, _), join, leave_button(record, _)]
    else:
        status.append(_("To play, tap Join."))
        buttons = [join, *_waiting_buttons(record, _)]
    page = Page(lines, [buttons], status, tone_of(game), results.news(record, _))
    return trimmed(page, list(reversed(rules[1:])))


def draw_own(record: Record[Race], racer: int, _: Language) -> Page:
    """Draw a racer's private view, with their guesses."""
    game = record.game
    title, table = _title(_("**Your race**"), game, _), hunt_parts.table(game, racer, _)
    rules = [] if table else rules_and_key(game, _, is_new=not game.past)
    if game.has_begun and not game.outcome and racer in game.looking:
        buttons, room = [give_up_button(record, _)], PRIVATE_SCREEN - keypad_height(record, _)
        status = [*hunt_parts.progress(game, racer, _), _deadline(game, _)]
    else:
        buttons, room = _buttons_while_waiting(record, racer, _), PRIVATE_SCREEN
        status = [*_own_status(game, racer, _), *_status(game, _)]
    page = Page([title, *rules, *table], [buttons], status, tone_of(game))
    if game.phase is Phase.BREAK:  # a finished round's guesses are in its review
        return first_that_fits([page, replace(page, lines=[title])], room)
    return trimmed(page, [*reversed(rules[1:]), title], room)


def _buttons_while_waiting(record: Record[Race], racer: int, _: Language) -> list[Button]:
    """Build the buttons for someone who has no guess to make."""
    game, refresh = record.game, refresh_button(record, _)
    if game.outcome:
        return hunt_parts.ending_buttons(record, _)
    if racer not in game.joined:
        return [results.join_button(record, _)]
    if not game.has_begun:
        return [*_waiting_buttons(record, _), refresh]
    return [leave_button(record, _), refresh] if game.to_come else [refresh]


def _own_status(game: Race, racer: int, _: Language) -> list[str]:
    """Say where a racer stands, when they have no guess to make."""
    lines = []
    if racer in game.ranking:
        lines.append(_(_place_sentence(game), place=game.ranking.index(racer) + 1))
    elif game.is_done(racer):
        lines.append(
            _("You gave up this round.") if racer in game.gave_up else _("Out of guesses!")
        )
    if game.rounds > 1 and racer in game.totals:
        lines.append(_("Your total: {stars}", stars=results.in_stars(game.totals[racer], _)))
    if game.outcome:
        return lines
    if racer in game.joined:
        return lines or [_("You are in. Your keypad will appear here.")]
    dropped = N_("You made no guess in a round, so the race no longer waits for you.")
    why = dropped if racer in game.dropped else N_("You are not in this race.")
    return [*lines, _(why), _("To play, tap Join.")]


def _place_sentence(game: Race) -> str:
    is_on = game.has_begun and not game.outcome
    if game.rounds > 1:
        so_far = N_("**You found it!** Your place in this round so far: {place}")
        return so_far if is_on else N_("**You found it!** Your place in this round: {place}")
    so_far = N_("**You found it!** Your place so far: {place}")
    return so_far if is_on else N_("**You found it!** Your place: {place}")


def _deadline(game: Race, _: Language) -> str:
    sentence = N_("This round ends {when}.") if game.rounds > 1 else N_("The race ends {when}.")
    return _(sentence, when=countdown(game.deadline or 0))


def give_up_button(record: Record[Race], _: Language, value: str | None = None) -> Button:
    """Build Give up, with the round in place of a revision, so that a stale tap loses no round."""
    return button(replace(record, revision=record.game.round), _("Give up"), "give-up", value)


def leave_button(record: Record[Race], _: Language) -> Button:
    return button(record, _("Leave"), "leave", None)


def _waiting_buttons(record: Record[Race], _: Language) -> list[Button]:
    """Build the buttons for the lobby, or for a break between rounds."""
    game, leave = record.game, leave_button(record, _)
    if game.phase is Phase.LOBBY:
        return [button(record, _("Start"), "begin", None), leave]
    return [button(record, _("Next round"), "begin", None), leave] if game.by_hand else [leave]


def _title(name: str, game: Race, _: Language) -> str:
    return " · ".join([name, *_round(game, _)])


def _round(game: Race, _: Language) -> list[str]:
    return [results.round_name(game, _)] if game.rounds > 1 else []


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
    if game.phase is Phase.LOBBY:
        starter = N_("{player} can start it now. After two minutes, anyone can.")
        who = starter if game.anyone_starts_at else N_("Anyone can start it.")
        invitation = _(who, player=mention(game.player, _))
        return [results.verdict(game, _) if game.outcome else invitation]
    if game.has_begun and not game.outcome:
        when = countdown(game.deadline or 0)
        return [_("It ends when everyone has finished, or else {when}.", when=when)]
    lines = [results.verdict(game, _) if game.outcome else results.next_round_line(game, _)]
    needed = [solver_needs(len(clues), _)] if (clues := game.clues_for(BOT)) else []
    return [results.secret(game, game.this_round, _), *needed, *lines]
