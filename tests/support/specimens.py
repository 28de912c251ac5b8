"""Games of every mode in every state, played through the real rules."""

from dataclasses import replace
from datetime import date

from hitblow import PRESETS, Rules, Score, games, score
from hitblow.games import crack, daily, duel, think
from hitblow.games.game import GUESS_LIMIT
from hitblow.games.seats import without
from tests.support.plain import plain_codes

# As long as Discord's ids get.
FIRST, SECOND = 9_000_000_000_000_000_001, 9_000_000_000_000_000_002
CLASSIC, REPEATS = PRESETS["classic"], PRESETS["repeats"]
LARGEST = Rules(5, "0123456789", repeats=True, leading_zero=False)


def specimens():
    return [*_thinking(), *_cracking(), *_duelling()]


def _truthful(game, secret):
    while (game := games.take_turn(game)).guess:
        game = think.answer_truly(game, secret)
    return game


def _thinking():
    for total_first in (False, True):
        fresh = games.take_turn(think.start(CLASSIC, FIRST, 1, total_first=total_first))
        assert score("4721", fresh.guess) != (0, 4)
        lied = games.take_turn(think.answer(fresh, FIRST, Score(0, 4)))
        caught = _truthful(lied, "4721")
        yield from (fresh, lied, caught, _truthful(fresh, "4721"), think.give_up(caught, FIRST))
        yield from (think.reveal(caught, FIRST, "4721"), games.stop(lied, FIRST))
        yield games.take_turn(think.allow_lie(caught, FIRST))
        yield _truthful(think.allow_lie(caught, FIRST), "4721")
        yield games.time_out(lied)
    # The largest boards: every turn is used, tells little, and is false.
    game = think.start(LARGEST, FIRST, 2, lies=1)
    for _ in range(think.MAX_TURNS - 2):
        game = think.answer(replace(game, guess="11111"), FIRST, Score(0, 0))
    yield replace(game, guess="22222")
    game = think.answer(replace(game, guess="11111"), FIRST, Score(1, 0))
    yield think.answer(replace(game, guess="11111"), FIRST, Score(0, 0))
    caught = think.answer(replace(game, guess="11111"), FIRST, Score(2, 0))
    yield from (caught, think.reveal(caught, FIRST, "11112"))


def _cracking():
    starts = [
        crack.start(REPEATS, FIRST, 3, "9876"),
        daily.start(FIRST, 4, "9876", date(2026, 1, 1)),
    ]
    for game in starts:
        yield from (game, games.stop(game, FIRST), crack.guess(game, FIRST, "9876"))
        *misses, last = plain_codes(game.rules)[:GUESS_LIMIT]
        for code in misses:
            game = crack.guess(game, FIRST if game.day else SECOND, code)
        yield from (game, crack.guess(game, FIRST, last), crack.guess(game, FIRST, "9876"))
        if not game.day:
            yield crack.guess(crack.take_hint(game), SECOND, "9876")
            yield from (games.time_out(game), without(game, FIRST))


def _duelling():
    offer = duel.challenge(REPEATS, FIRST, 5, SECOND)
    accepted = duel.choose_secret(offer, SECOND, "9875")
    game = duel.choose_secret(accepted, FIRST, "9876")
    yield from (offer, accepted, game, games.stop(offer, SECOND), games.time_out(offer))
    for code in plain_codes(REPEATS)[: GUESS_LIMIT - 1]:
        game = duel.guess(duel.guess(game, FIRST, code), SECOND, code)
    yield from (game, games.stop(game, FIRST), games.time_out(game), without(game, SECOND))
    for first in ("9875", "5555"):
        yield (half := duel.guess(game, FIRST, first))
        yield from (duel.guess(half, SECOND, second) for second in ("9876", "5555"))
    for level in duel.LEVELS:
        game = duel.choose_secret(
            duel.challenge_bot(CLASSIC, FIRST, 6, "9875", level), FIRST, "9876"
        )
        yield from (games.take_turn(duel.guess(game, FIRST, code)) for code in ("0123", "9875"))
