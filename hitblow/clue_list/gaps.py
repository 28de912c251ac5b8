"""Reading what follows a guess: any labels, then a score, then any remark.

The score is the longest stretch that reads as one. Nothing around it may be a part of it.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from hitblow.clue_list.sentences import read_sentence
from hitblow.refusals import Reason, Refusal
from hitblow.rules import Rules, Score
from hitblow.score_words import LABELS, NONE_OF, NUMBERS, TWO_FACED
from hitblow.scores import holds_a_score, read_score

_ATOM = re.compile(r"\d+|[^\W\d_]+|\S")
_MOST_ATOMS = 30
# An arrow, a dash before the score, the quotes of source code, or the word "a".
_LINK = re.compile(r"""[-=]+>|^ *[-–—] +(?![-+ ])|^-(?=\w)|["']|(?<!\d)(?<!\d )\ba (?=[a-z]{3})""")
_BORDERS = "|:=,;/→⇒➡\ufe0f()[]{}「」`“”、。."


class Scorer:
    """Reads the gaps of one list, and keeps what only the whole list can settle."""

    def __init__(self, rules: Rules, total_first: bool, b_is_hit: bool, opening: str) -> None:
        self._rules, self._total_first, self._b_is_hit = rules, total_first, b_is_hit
        self._words: set[str] = set()
        self._halves = self._wholes = 0
        cells = re.findall(r"\w+|&", opening.lower())
        heads = [pair for pair in pairwise(cells) if {*pair} <= LABELS.keys()]
        self._heads = heads[0] if len(heads) == 1 else None  # of a table's two score columns

    @property
    def b_is_hit(self) -> bool:
        return self._b_is_hit or any(self._words & partners for partners in TWO_FACED.values())

    @property
    def tells_only_hits(self) -> bool:
        return self._halves > 0 and not self._wholes

    def read(self, gap: str) -> tuple[Score, str]:
        """The score, and the text that comes after it."""
        text = _LINK.sub(lambda link: " " * len(link[0]), gap.lower())
        try:
            score, rest = self._read_short(text) or read_sentence(text, self._rules)
        except Refusal as why:
            self._halves += why.reason is Reason.HALF_A_SCORE
            raise
        # A lone 0 or 4 is a score, unless the list's other rows show that it tells only hits.
        self._wholes += not re.fullmatch(r"\W*\d\W*", text.removesuffix(rest))
        return score, rest

    def _read_short(self, text: str) -> tuple[Score, str] | None:
        if re.match(r" *- +[-+]", text):
            raise Refusal(Reason.TWO_READINGS)  # the dash may lead to the marks, or be one
        refusals = []
        for before, said, after in _stretches(text):
            try:
                if self._stands_alone(before, said, after):
                    score = self._score(said)
                    self._words.update(_ATOM.findall(said))
                    return score, after
            except Refusal as why:
                refusals += [why] * (why.reason not in (Reason.NOT_A_SCORE, Reason.CODE_FOR_SCORE))
        if refusals:
            raise refusals[0]
        return None

    def _score(self, said: str) -> Score:
        if self._heads and (pair := re.fullmatch(r"(\d)\W+(\d)", said)):
            said = "{2}{0} {3}{1}".format(*self._heads, *pair.groups())
        return read_score(said, self._rules, self._total_first, self._b_is_hit).score

    def _stands_alone(self, before: str, said: str, after: str) -> bool:
        atoms, line = _ATOM.findall(said), after.partition("\n")[0]
        numbers = [atom for atom in atoms if _is_number(atom)]
        has_words = any(atom.isalpha() for atom in atoms)
        if len(numbers) == 2 and not has_words and (third := re.match(r"[^\w(]*(\d)\b", line)):
            return sum(map(int, [*numbers, third[1]])) == self._rules.length  # the misses
        if len(numbers) > 1 or (has_words and numbers == [str(self._rules.length)]):
            return not holds_a_score(re.split("[,;、]", line)[0] if numbers[1:] else line)
        if numbers and has_words:  # the other half may be there, misspelt
            return not any(map(_counts, _ATOM.findall(re.split(r"\d\d", after)[0])))
        # Anything beside a lone number or a row of marks may be more of it, but for a label.
        lead = before if numbers else "" if has_words else re.split("[:=]", before)[-1]
        around = lead + re.sub("z{3,}", "", line)
        return not around.strip(_BORDERS + " \t\n") and not holds_a_clue(after)


def _stretches(text: str) -> Iterator[tuple[str, str, str]]:
    """Each way to cut the text in three, with nothing that counts in the first part."""
    atoms = list(_ATOM.finditer(text))[:_MOST_ATOMS]
    for number, first in enumerate(atoms):
        for last in reversed(atoms[number:]):
            yield text[: first.start()], text[first.start() : last.end()], text[last.end() :]
        if _counts(first[0]) or first[0] == "and":
            return


def _is_number(atom: str) -> bool:
    return atom.isdecimal() or atom in NUMBERS or atom in NONE_OF


def _counts(atom: str) -> bool:
    return _is_number(atom) or atom in LABELS


def holds_a_clue(text: str) -> bool:
    """Whether the text has what looks like a score, which it would be wrong to pass over."""
    other_forms = r"\b\d[^\w\n]+\d\b|\b(?:is|are) (?:right|correct)|[+●○⚫⚪]"
    return holds_a_score(text) or re.search(other_forms, text) is not None
