"""Making a riddle: random clues until one code is left, less any that can be spared."""

from functools import reduce
from operator import and_
from random import Random
from typing import NamedTuple

from hitblow.arguments import as_integer, check_type
from hitblow.codes import all_codes
from hitblow.refusals import Reason, Refusal
from hitblow.riddles.arguments import Puzzle, sentences_in
from hitblow.riddles.levels import LEVELS, CodeSet, clues_at_once, fitting
from hitblow.riddles.reasoner import reason
from hitblow.riddles.steps import Step, explain
from hitblow.rules import Clue, Rules, check_rules, score

MOST_SENTENCES = {"easy": 12, "medium": 18, "hard": 24}  # in a new riddle's explanation
_MOST_SEEDS = 300
MOST_CLUES = 10
MOST_NEW_CLUES = 6  # so that they stay in view on a phone, beside a step or the keypad
_DRAWS = 60  # of a guess, for one riddle
# Riddles tried, and codes looked at over those tries. Counting work keeps a seed repeatable.
_MOST_TRIES, _WORK = 3000, 30_000_000


class Riddle(NamedTuple):
    secret: str
    clues: tuple[Clue, ...]
    steps: tuple[Step, ...]


def riddle(rules: Rules, level: str = "easy", seed: int = 0) -> Riddle:
    """Clues that leave exactly one code, with none to spare, and the steps that find it.

    The same arguments always give the same riddle. Raises `ValueError` if none is found.
    """
    check_rules(rules)
    check_type("level", level, str, "a name")
    if level not in LEVELS:
        raise ValueError(f"level must be one of {', '.join(LEVELS)}")
    secret, clues = _of_level(rules, level, as_integer("seed", seed))
    return Riddle(secret, clues, explain(rules, clues))


def explainable_seed(rules: Rules, level: str, first: int) -> int:
    """Return the first seed from this one on with few clues and a full, short explanation."""
    most = MOST_SENTENCES[level]
    for seed in range(first, first + _MOST_SEEDS):
        _secret, clues = _of_level(rules, level, seed)
        if len(clues) > MOST_NEW_CLUES:
            continue
        arguments, is_solved = reason(Puzzle(rules, clues), level != "easy", most)
        if is_solved and sentences_in(arguments) <= most:
            return seed
    raise Refusal(Reason.NO_SUCH_RIDDLE)


def _of_level(rules: Rules, level: str, seed: int) -> tuple[str, tuple[Clue, ...]]:
    random, at_once = Random(seed), LEVELS[level]
    for _ in range(min(_MOST_TRIES, _WORK // rules.size)):
        secret, clues = _draw(rules, random)
        sets = list(clues.values())
        if at_once <= len(clues) <= MOST_CLUES and clues_at_once(rules, sets, at_once) == at_once:
            return secret, tuple(clues)
    raise Refusal(Reason.NO_SUCH_RIDDLE)


def _draw(rules: Rules, random: Random) -> tuple[str, dict[Clue, CodeSet]]:
    """Return a secret and its clues, or no clues if they did not come to one code."""
    codes, left, clues = all_codes(rules), (1 << rules.size) - 1, {}

    def any_code() -> str:
        # Only random() is promised to stay the same across Python versions.
        return codes.text(int(random.random() * len(codes)))

    secret = any_code()
    for _ in range(_DRAWS):
        clue = Clue(guess := any_code(), score(secret, guess))
        if clue.score.hits <= rules.length - 2 and left & (fits := fitting(rules, clue)) != left:
            clues[clue] = fits
            if (left := left & fits).bit_count() == 1:
                return secret, _without_spares(clues, left)
    return secret, {}


def _without_spares(clues: dict[Clue, CodeSet], secret: CodeSet) -> dict[Clue, CodeSet]:
    for clue in list(clues):
        if reduce(and_, (fits for other, fits in clues.items() if other != clue), -1) == secret:
            del clues[clue]
    return clues
