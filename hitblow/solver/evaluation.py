"""Playing a strategy against every secret."""

from collections.abc import Iterator

from hitblow.codes import Codes, all_codes, score_of
from hitblow.deduction import split
from hitblow.rules import Clue, Rules, is_win
from hitblow.solver.strategies import Question


def game_lengths(rules: Rules, strategy: str = "best", seed: int = 0) -> Iterator[int]:
    """The number of guesses that each secret takes.

    The same clues get the same guess, so secrets are played together until their scores differ.
    """

    def play(secrets: Codes, clues: tuple[Clue, ...]) -> Iterator[int]:
        guess = Question(rules, clues, strategy, seed).guess()
        for key, part in split(secrets, guess).items():
            clue = Clue(guess, score_of(key))
            if is_win(clue):
                yield len(clues) + 1
            else:
                yield from play(part, (*clues, clue))

    return play(all_codes(rules), ())
