"""How a round and a race came out, and the messages that tell it."""

from bot.storage.standings import Standing
from bot.text.language import Language
from bot.text.terms import mention
from cogs.ui.board import ENDING, News
from cogs.ui.parts import countdown
from cogs.ui.rankings import in_guesses, in_points, named, ranking, sharing_lines
from hitblow.games.game import FORGOTTEN
from hitblow.games.race import MOST_RACERS, Phase, Race, Round


def news(game: Race, _: Language) -> News | None:
    if game.outcome:
        # A race that ends in a break has told that round.
        last = _told(game, game.this_round, _) if game.has_begun else []
        lines = [_("The race is over.") + " " + verdict(game, _), *last, *totals(game, _)]
        return News(ENDING, lines, game.entrants, is_result=True)
    if done := game.finished:
        over = _("Round {round} of {rounds} is over.", round=len(done), rounds=game.rounds)
        lines = [over, *_told(game, done[-1], _), *totals(game, _)]
        lines += [whats_next(game, _)] if game.phase is Phase.BREAK else []
        return News(1 + len(done), lines, game.joined or (), is_result=True)
    if game.joined and game.has_begun:
        return News(1, [_("The race has begun: make your first guess!")], game.joined)
    return None


def verdict(game: Race, _: Language) -> str:
    if game.phase is Phase.LOBBY:
        return _("It was never started.")
    if game.is_cut_short:
        return _("It was stopped early, so nobody wins, and an unfinished round earns no points.")
    if game.winner is None:
        return _("Nobody found my secret.")
    winner = mention(FORGOTTEN, _) if game.winner == FORGOTTEN else named(game.winner)
    return _("🏆 {player} wins!", player=winner)


def whats_next(game: Race, _: Language) -> str:
    if game.by_hand:
        return _("Tap Next round to go on.")
    return _("The next round starts {when}.", when=countdown(game.deadline or 0))


def secret(game: Race, finished: Round, _: Language) -> str:
    return _("My secret was {secret}.", secret=game.palette.show(finished.secret))


def finders(finished: Round, _: Language) -> list[str]:
    return ranking([Standing(n, *each) for n, each in enumerate(finished.found, 1)], in_guesses, _)


def totals(game: Race, _: Language, most: int = MOST_RACERS) -> list[str]:
    best = [Standing(n, *each) for n, each in enumerate(game.totals.items(), 1)][:most]
    return [_("**Total**"), *ranking(best, in_points, _)] if best and game.rounds > 1 else []


def _told(game: Race, finished: Round, _: Language) -> list[str]:
    missed = sharing_lines(_("Did not find it"), list(map(named, finished.missed)))
    return [secret(game, finished, _), *finders(finished, _), *missed]
