"""Games of every mode in every state, played through the real rules."""

from dataclasses import replace

from hitblow import PRESETS, Rules, Score, riddle, score
from hitblow.games import BotGuesses, Crack, Daily, Duel, Race, Riddle, Solve, bot_guesses, duel
from hitblow.games.game import BOT, EVERYONE
from hitblow.games.hunt import GUESS_LIMIT
from hitblow.games.race import Phase
from tests.support.plain import plain_codes

# As long as Discord's ids get.
FIRST, SECOND = 9_000_000_000_000_000_001, 9_000_000_000_000_000_002
RACERS = tuple(range(FIRST, FIRST + 100))
CLASSIC, REPEATS = PRESETS["classic"], PRESETS["repeats"]
PEGS = Rules(5, "123456789", repeats=True)
LARGEST = Rules(5, "0123456789", repeats=True, leading_zero=False)


def specimens():
    return [
        *_thinking(),
        *_cracking(),
        *_duelling(),
        *_solving(),
        *_racing(),
        *_riddling(),
        *_lying(),
    ]


def _truthful(game, secret):
    while (game := game.with_bots_turn()).guess:
        game = game.answered_truly(secret)
    return game


def _thinking():
    for total_first in (False, True):
        fresh = BotGuesses(
            rules=CLASSIC, player=FIRST, seed=1, total_first=total_first
        ).with_bots_turn()
        assert score("4721", fresh.guess) != (0, 4)
        lied = fresh.answered(FIRST, Score(0, 4)).with_bots_turn()
        caught = _truthful(lied, "4721")
        yield from (fresh, lied, caught, _truthful(fresh, "4721"), caught.stopped(FIRST))
        yield from (caught.revealed(FIRST, "4721"), lied.stopped(FIRST))
        yield caught.forgiving(FIRST).with_bots_turn()
        yield _truthful(caught.forgiving(FIRST), "4721")
        yield lied.timed_out()
    # The largest boards: every turn is used, tells little, and is false.
    yield from _longest(BotGuesses(rules=LARGEST, player=FIRST, seed=2, lies=1))
    yield from _longest(BotGuesses(rules=PEGS, colours=True, player=FIRST, seed=2, lies=1))


def _longest(game):
    for _ in range(bot_guesses.MAX_TURNS - 2):
        game = replace(game, guess="11111").answered(FIRST, Score(0, 0))
    yield replace(game, guess="22222")
    game = replace(game, guess="11111").answered(FIRST, Score(1, 0))
    yield replace(game, guess="11111").answered(FIRST, Score(0, 0))
    caught = replace(game, guess="11111").answered(FIRST, Score(2, 0))
    yield from (caught, caught.revealed(FIRST, "11112"))


def _cracking():
    starts = [
        Crack(rules=REPEATS, player=FIRST, seed=3, secret="9876"),
        Crack(rules=PEGS, colours=True, player=FIRST, seed=3, secret="98765"),
        Daily(rules=CLASSIC, player=FIRST, seed=4, secret="9876", day="2026-01-01"),
    ]
    unset = Crack(rules=CLASSIC, player=FIRST, is_set_by_starter=True, lies=1)
    chosen = unset.with_secret(FIRST, "9876")
    yield from (unset, unset.without(FIRST), chosen, chosen.guessed(SECOND, "9876"))
    for game in starts:
        yield from (game, game.stopped(FIRST), game.guessed(FIRST, game.secret))
        *misses, last = plain_codes(game.rules)[:GUESS_LIMIT]
        for code in misses:
            game = game.guessed(FIRST if isinstance(game, Daily) else SECOND, code)
        yield from (game, game.guessed(FIRST, last), game.guessed(FIRST, game.secret))
        if not isinstance(game, Daily):
            yield game.with_hint(SECOND).guessed(SECOND, game.secret)
            yield from (game.timed_out(), game.without(FIRST))


def _duelling():
    open_to_all = Duel(rules=REPEATS, player=FIRST, opponent=EVERYONE)
    yield from (open_to_all, open_to_all.with_secret(SECOND, "9875"))
    offer = Duel(rules=REPEATS, player=FIRST, seed=5, opponent=SECOND)
    accepted = offer.with_secret(SECOND, "9875")
    game = accepted.with_secret(FIRST, "9876")
    yield from (offer, accepted, game, offer.stopped(SECOND), offer.timed_out())
    for code in plain_codes(REPEATS)[: GUESS_LIMIT - 1]:
        game = game.guessed(FIRST, code).guessed(SECOND, code)
    yield from (game, game.stopped(FIRST), game.timed_out(), game.without(SECOND))
    for first in ("9875", "5555"):
        yield (half := game.guessed(FIRST, first))
        yield from (half.guessed(SECOND, second) for second in ("9876", "5555"))
    game = Duel(rules=PEGS, colours=True, player=FIRST, opponent=SECOND)
    game = game.with_secret(FIRST, "98765").with_secret(SECOND, "98765")
    for code in plain_codes(PEGS)[:GUESS_LIMIT]:
        game = game.guessed(FIRST, code).guessed(SECOND, code)
    yield game
    for level in duel.LEVELS:
        game = Duel(
            rules=CLASSIC, player=FIRST, seed=6, opponent=BOT, opponent_secret="9875", level=level
        ).with_secret(FIRST, "9876")
        yield from (game.guessed(FIRST, code).with_bots_turn() for code in ("0123", "9875"))


def _solving():
    game = Solve(rules=PRESETS["quick"], player=FIRST)
    for clues in (
        "",
        "978 2 0, 976 1 0",
        "918 3 0",
        "123 1 0, 123 0 1",
        "123 1 0, 456 what, 789 what",
        "978 2 0, 976 1 0, 918 3 0",
        "123 0 0, 456 0 0, 789 0 0",
        "123 1H0B\n456 " + "what *is* @everyone " * 9,
    ):
        yield game.with_clues(clues)[0].with_bots_turn()
    game = Solve(rules=PEGS, colours=True, player=FIRST, lies=1)
    yield game.with_clues("RRBBG 4 0," * 20)[0].with_bots_turn()


def new_race(rules=CLASSIC, secret="9876", **more):
    facts = {"player": FIRST, "minutes": 5, "joined": (FIRST,), "deadline": 2_000_000_000} | more
    return Race(rules=rules, secret=secret, **facts).with_bots_turn()


def _racing():
    fresh = new_race()
    game = fresh.guessed(FIRST, "0123").guessed(SECOND, "9876")
    yield from (fresh, fresh.timed_out(), game, game.stopped(FIRST), game.without(SECOND))
    yield game.guessed(FIRST, "9876")
    lobby = new_race(phase=Phase.LOBBY, has_lobby=True, to_come=("1234",)).with_racer(SECOND)
    pause = lobby.next_round().guessed(FIRST, "9876").guessed(SECOND, "9876")
    second = pause.next_round().guessed(FIRST, "1234")
    yield from (lobby, lobby.timed_out(), pause, pause.stopped(FIRST), replace(pause, by_hand=True))
    yield from (second, second.without(FIRST), second.guessed(SECOND, "1234"))
    yield from (lobby.left_by(FIRST), first := lobby.next_round().given_up_by(SECOND))
    yield from (first.timed_out(), second.left_by(SECOND), pause.left_by(FIRST).left_by(SECOND))


def fullest_race():
    """A hundred racers, spread over every number of guesses, of whom half have finished."""
    game, misses = (
        new_race(PEGS, "98765", colours=True, to_come=("1",), joined=RACERS),
        plain_codes(PEGS)[:GUESS_LIMIT],
    )
    for number in range(100):
        last = ["98765" if number < 50 else misses[-1]]
        for code in misses[: number % GUESS_LIMIT] + last:
            game = game.guessed(FIRST + number, code)
    return game


def new_riddle(rules=PRESETS["numeron"], level="easy", **more):
    secret, given, _steps = riddle(rules, level, 1)
    return Riddle(
        rules=rules,
        player=FIRST,
        secret=secret,
        given=given,
        level=level,
        deadline=2_000_000_000,
        **more,
    )


def _riddling():
    fresh = new_riddle()
    game = fresh.with_step(FIRST).guessed(FIRST, "012").guessed(SECOND, fresh.secret)
    yield from (fresh, game, game.timed_out(), game.without(FIRST))


def fullest_riddle():
    game = new_riddle(PRESETS["super"], "hard", colours=True)
    for number in range(100):
        game = game.with_step(FIRST + number).guessed(FIRST + number, game.secret)
    return game


def _lying():
    game = Crack(rules=CLASSIC, player=FIRST, seed=3, secret="9876", lies=1, help=False, to_beat=5)
    yield game.guessed(FIRST, "9876")
    for code in ("0123", "4567", "8901", "2345"):
        game = game.guessed(SECOND, code)
    yield from (game, game.stopped(FIRST))
    while game.lies:
        yield (game := game.objected(FIRST, game.suspects[-1]))
