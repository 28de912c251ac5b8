"""How a round and a race came out, and the messages that tell it."""

from collections.abc import Sequence

from cogs.hitblow.storage.records import Record
from cogs.hitblow.storage.standings import Standing
from cogs.hitblow.ui.page import ENDING, Button, News
from cogs.hitblow.ui.parts import button, countdown
from cogs.hitblow.ui.rankings import in_guesses, named, ranking, sharing_lines
from hitblow.games.game import FORGOTTEN
from hitblow.games.race import MOST_RACERS, Phase, Race, Round
from hitblow.text.language import N_, Language
from hitblow.text.terms import mention

_HANDOVERS_TOLD = 50  # which keeps the numbers of the rounds' news under ENDING


def news(record: Record[Race], _: Language) -> list[News]:
    """Announce each new owner of the lobby, and then each round's start and end."""
    game = record.game
    if game.outcome:
        return [_ending(record, _)] if game.entrants else []
    if game.phase is Phase.LOBBY:
        return [_new_owner(record, _)] if game.handovers else []
    ended = [_round_ended(record, _)] if game.finished else []
    # A race that starts at once is announced by its board.
    return [*ended, _round_begun(record, _)] if game.has_lobby and game.has_begun else ended


def _news_number(game: Race, step: int) -> int:
    """Number a piece of news. `step` is 0 in the lobby, 1 and 2 for the first round, and so on."""
    return min(game.handovers, _HANDOVERS_TOLD) + step


def _new_owner(record: Record[Race], _: Language) -> News:
    game = record.game
    sentence = N_("{player}, the lobby is now yours, as its owner has left. Start when ready.")
    line = _(sentence, player=mention(game.player, _))
    start = button(record, _("Start"), "begin", None, main=True)
    return News(_news_number(game, 0), [line], [game.player], buttons=[start])


def _round_begun(record: Record[Race], _: Language) -> News:
    game = record.game
    line = _("Round {round} of {rounds} has begun!", round=game.round, rounds=game.rounds)
    was_warned = game.past and not game.by_hand  # by the last round's result, seconds ago
    people = () if was_warned else game.joined
    guess = button(record, _("Guess"), "keypad", None, main=True)
    return News(_news_number(game, 2 * game.round - 1), [line], people, buttons=[guess])


def _round_ended(record: Record[Race], _: Language) -> News:
    game, number = record.game, len(record.game.finished)
    over = _("Round {round} of {rounds} is over.", round=number, rounds=game.rounds)
    lines = [over, *_result_lines(game, game.finished[-1], _), *totals(game, _)]
    lines += sharing_lines(_("Made no guess, and must tap Join to play on"), _names(game.dropped))
    buttons = [join_button(record, _)] if game.dropped else []
    buttons.append(button(record, _("Review"), "review", number))
    people = [*game.joined, *game.dropped]
    return News(_news_number(game, 2 * number), lines, people, is_result=True, buttons=buttons)


def _ending(record: Record[Race], _: Language) -> News:
    game = record.game
    lines = [_("The race is over.") + " " + verdict(game, _)]
    if game.has_begun:  # a race that ends in a break has told that round
        lines += [f"**{round_name(game, _)}**"] if game.rounds > 1 else []
        lines += _result_lines(game, game.this_round, _)
    if game.to_come and game.phase is not Phase.LOBBY and not game.is_cut_short:
        lines.append(_("Nobody is playing any more, so the series ends early."))
    buttons = [button(record, _("Review"), "review")] if game.is_reviewable else []
    return News(ENDING, [*lines, *totals(game, _)], game.entrants, is_result=True, buttons=buttons)


def join_button(record: Record[Race], _: Language) -> Button:
    return button(record, _("Join"), "join", None, main=True)


def round_name(game: Race, _: Language) -> str:
    return _("Round {round} of {rounds}", round=game.round, rounds=game.rounds)


def in_stars(count: int, _: Language) -> str:
    """Name a total in a series. It is not in points, which come from the daily."""
    return _.plural("{count} star", "{count} stars", count)


def verdict(game: Race, _: Language) -> str:
    """Say who won a finished race, or why nobody did."""
    if game.phase is Phase.LOBBY:
        return _("It was never started.")
    if game.is_cut_short:
        return _("It was stopped early, so nobody wins.")
    if game.winner is None:
        return _("Nobody found my secret.")
    winner = mention(FORGOTTEN, _) if game.winner == FORGOTTEN else named(game.winner)
    return _("🏆 {player} wins!", player=winner)


def next_round_line(game: Race, _: Language) -> str:
    if game.by_hand:
        return _("Tap Next round to go on.")
    return _("The next round starts {when}.", when=countdown(game.deadline or 0))


def secret(game: Race, finished: Round, _: Language) -> str:
    """Tell the secret of a finished round."""
    return _("My secret was {secret}.", secret=game.variant.show(finished.secret))


def finders(finished: Round, _: Language) -> list[str]:
    """Rank those who found a round's secret."""
    found = [Standing(n, *each) for n, each in enumerate(finished.found, 1)]
    tie = [_("-# With equal guesses, whoever finished first is ahead.")] * _has_a_tie(found)
    return [*ranking(found, in_guesses, _), *tie]


def totals(game: Race, _: Language, most: int = MOST_RACERS) -> list[str]:
    """Rank the racers of a series by their stars. A single round has no totals."""
    best = [Standing(n, *each) for n, each in enumerate(game.totals.items(), 1)][:most]
    if not best or game.rounds == 1:
        return []
    tie = [_("-# A tie goes to whoever did better in the latest round.")] * _has_a_tie(best)
    return [_("**Total in this series**"), *ranking(best, in_stars, _), *tie]


def _has_a_tie(standings: Sequence[Standing]) -> bool:
    return len({each.total for each in standings}) < len(standings)


def _result_lines(game: Race, finished: Round, _: Language) -> list[str]:
    sat_out = game.sat_out if finished == game.this_round else []
    missed = sharing_lines(_("Did not find it"), _names([*finished.missed, *sat_out]))
    return [secret(game, finished, _), *finders(finished, _), *missed]


def _names(people: Sequence[int]) -> list[str]:
    return list(map(named, people))
