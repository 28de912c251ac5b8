"""Reading the score of one row, and telling how much its words make certain."""

import re
from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from hitblow.clue_list.sentences import letters_of, sentence_score
from hitblow.clue_list.words import AFTER_A_SCORE, BEFORE_A_SCORE, GAME_NAME, PART_NAMES
from hitblow.notation import clean
from hitblow.refusals import Reason, Refusal
from hitblow.rules import Rules, Score
from hitblow.score_words import BLOW_PEGS, HIT_PEGS, LABELS, NO_MATCH, TWO_FACED
from hitblow.scores import check_score, holds_a_score, labels_in, read_score

_PEGS = HIT_PEGS + BLOW_PEGS
_AROUND = re.compile(f"^(?:{BEFORE_A_SCORE})++|(?:{AFTER_A_SCORE}){{1,20}}$", re.IGNORECASE)
_ENDS_LIKE_A_SCORE = re.compile(rf"(?:\b\d[\s,;|]+\d|(?<![\w+])[+{_PEGS}]{{1,5}}-*)[\s|]*$")


class Form(Enum):
    """How a score was written."""

    WHOLE = "both parts are named, as in 1H2B"
    PART = "one part is named or counted, as in 2B, and the other is taken to be 0"
    PAIR = "two numbers, with nothing to say which is which"
    MARKS = "pegs or signs"


class Said(NamedTuple):
    score: Score
    form: Form


class Habits(NamedTuple):
    """What a player means by the scores that people write in more than one way."""

    total_first: bool = False
    b_is_hit: bool = False
    blows_first: bool = False

    def learning_from(self, scores: Iterable[str]) -> "Habits":
        """Take a lone B for a hit, if any of these scores counts cows or white pegs."""
        labels = {label for text in scores for label in labels_in(text)}
        has_partner = any(labels & partners for partners in TWO_FACED.values())
        return self._replace(b_is_hit=self.b_is_hit or has_partner)


def unwrapped(text: str) -> str:
    """Return the text after a guess, without the labels and punctuation around its score."""
    return " ".join(_AROUND.sub("", text.replace('"', " ").rstrip()).split())


def read_said(text: str, rules: Rules, habits: Habits) -> Said:
    """Read text that is a score and nothing else, or refuse it."""
    if score := sentence_score(text):
        check_score(score, rules)
        return Said(score, Form.WHOLE)
    if habits.blows_first and (pair := re.fullmatch(r"(\d)\W*(\d)", text)):
        text = f"{pair[2]} {pair[1]}"
    score = read_score(text, rules, habits.total_first, habits.b_is_hit).score
    labels = labels_in(text)
    is_marks = bool(labels) and not any(map(str.isalpha, text))
    # A typed score may have stray marks around it. In a list, they may be a part of the score.
    if clean(text) != text.casefold() or not (is_marks or text[-1].isalnum()):
        raise Refusal(Reason.NOT_A_SCORE)
    # A dash before signs may be one of them, and C beside P may be "correct" and not "cows".
    if text.startswith("- ") or {"c", "p"} <= labels:
        raise Refusal(Reason.TWO_READINGS)
    if is_marks:
        return Said(score, Form.MARKS)
    is_a_named_win = labels and score.hits == rules.length
    if len(labels) == 2 or is_a_named_win or text.casefold() in NO_MATCH:
        return Said(score, Form.WHOLE)
    return Said(score, Form.PART if labels or len(letters_of(text)) == 1 else Form.PAIR)


def looks_like_a_score(text: str) -> bool:
    """Say whether there is a score somewhere in a text, whatever else it holds."""
    has_a_sentence = re.search(r"X|0R|AW|\dR.?[PM]", letters_of(text))
    return bool(has_a_sentence or holds_a_score(text) or _ENDS_LIKE_A_SCORE.search(text))


def has_score_words(text: str) -> bool:
    """Say whether a text names a part of a score, or counts what is right or wrong."""
    text = re.sub(GAME_NAME, "", text.casefold())
    return bool(parts_named(text) or re.search(r"[\dO][RW]", letters_of(text)))


def parts_named(text: str) -> list[str]:
    """Return "hits" or "blows" for each word, peg or phrase in a text that names one."""
    words = re.findall(rf"[^\W\d_]{{2,}}|[{_PEGS}]", text.casefold())
    named = [LABELS[word] for word in words if LABELS.get(word) in ("hits", "blows")]
    return named + [PART_NAMES[letter] for letter in letters_of(text) if letter in "PM"]
