"""A riddle's clues, as a person would say them."""

from collections.abc import Sequence

from hitblow.rules import Clue, Score
from hitblow.text.language import N_, Language
from hitblow.variant import Variant

LEVELS = {"easy": N_("easy"), "medium": N_("medium"), "hard": N_("hard")}
NUMBER_WORDS = ("", N_("one"), N_("two"), N_("three"), N_("four"), N_("five"))
_HOW_PLACED = {  # by whether several are right, and how many of those are in place
    (False, 0): N_("{found}, but in the wrong place"),
    (False, "all"): N_("{found}, and in its place"),
    (True, 0): N_("{found}, but none of them is in its place"),
    (True, 1): N_("{found}, and one of them is in its place"),
    (True, "all"): N_("{found}, and each of them is in its place"),
}


def score_in_words(score: Score, variant: Variant, _: Language) -> str:
    """Write a score as a lock riddle does, such as "one digit is right, and in its place"."""
    hits, right = score.hits, sum(score)
    if not right:
        return _("nothing is right")
    number = _(NUMBER_WORDS[right])
    digits = _.plural("{number} digit is right", "{number} digits are right", right, number=number)
    pegs = _.plural("{number} peg is right", "{number} pegs are right", right, number=number)
    several = N_("{found}, and {number} of them are in their places")
    sentence = _HOW_PLACED.get((right > 1, "all" if hits == right else hits), several)
    return _(sentence, found=pegs if variant.colours else digits, number=_(NUMBER_WORDS[hits or 1]))


def clue_lines(clues: Sequence[Clue], variant: Variant, _: Language) -> list[str]:
    """Write a riddle's clues, one to a line."""
    return [
        f"{number}. {variant.show(guess)}: {score_in_words(score, variant, _)}"
        for number, (guess, score) in enumerate(clues, 1)
    ]
