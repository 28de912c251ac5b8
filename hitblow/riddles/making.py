"""Making a riddle: random clues until one code is left, less any that can be spared."""

from random import Random
from typing import NamedTuple

import numpy as np

from hitblow.arguments import Seed, as_seed, check_type
from hitblow.codes import all_codes
from hitblow.deduction import contradicts
from hitblow.refusals import Reason, Refusal
from hitblow.riddles.steps import Step, clues_at_once, explain
from hitblow.rules import Clue, Rules, check_rules, score

LEVELS = {"easy": 1, "medium": 2, "hard": 3}  # the clues that must be thought about at once
MOST_CLUES = 10
_DRAWS = 60  # of a guess, for one riddle
# Riddles tried, and codes looked at over those tries. Counting work keeps a seed repeatable.
_MOST_TRIES, _WORK = 3000, 30_000_000


class Riddle(NamedTuple):
    secret: str
    clues: tuple[Clue, ...]
    steps: tuple[Step, ...]


def riddle(rules: Rules, level: str = "easy", seed: Seed = 0) -> Riddle:
    """Clues that leave exactly one code, with none to spare, and the steps that find it.

    The same arguments always give the same riddle. Raises `ValueError` if none is found.
    """
    check_rules(rules)
    check_type("level", level, str, "a name")
    if level not in LEVELS:
        raise ValueError(f"level must be one of {', '.join(LEVELS)}")
    random, at_once = Random(as_seed(seed) or 0), LEVELS[level]
    for _ in range(min(_MOST_TRIES, _WORK // rules.size)):
        secret, clues = _draw(rules, random)
        if 0 < len(clues) <= MOST_CLUES and clues_at_once(rules, clues, at_once) == at_once:
            return Riddle(secret, clues, explain(rules, clues))
    raise Refusal(Reason.NO_SUCH_RIDDLE)


def _draw(rules: Rules, random: Random) -> tuple[str, tuple[Clue, ...]]:
    """A secret and its clues, or no clues if they did not come to one code."""
    left = codes = all_codes(rules)

    def any_code() -> str:
        # Only random() is promised to stay the same across Python versions.
        return codes.text(int(random.random() * len(codes)))

    secret, clues = any_code(), []
    for _ in range(_DRAWS):
        clue = Clue(guess := any_code(), score(secret, guess))
        if clue.score.hits <= rules.length - 2 and (wrong := contradicts(left, clue)).any():
            clues.append(clue)
            if len(left := left[~wrong]) == 1:
                return secret, _needed(rules, clues)
    return secret, ()


def _needed(rules: Rules, clues: list[Clue]) -> tuple[Clue, ...]:
    wrong = {clue: contradicts(all_codes(rules), clue) for clue in clues}
    faults = np.sum(list(wrong.values()), axis=0, dtype=np.uint8)
    for clue in clues:
        if np.count_nonzero(faults == wrong[clue]) == 1:  # the others leave only the secret
            faults -= wrong.pop(clue)
    return tuple(wrong)
