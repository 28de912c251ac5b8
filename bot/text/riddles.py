"""A riddle's clues and its steps, as a person would say them."""

from collections.abc import Iterator, Sequence

from bot.text.language import N_, Language
from bot.text.proofs import listed
from bot.text.terms import certain
from hitblow.palette import Palette
from hitblow.riddles.reasons import Kind
from hitblow.riddles.steps import Step
from hitblow.rules import Clue, Score

LEVELS = {"easy": N_("easy"), "medium": N_("medium"), "hard": N_("hard")}
_NUMBERS = ("", N_("one"), N_("two"), N_("three"), N_("four"), N_("five"))
_PLACES = (N_("first"), N_("second"), N_("third"), N_("fourth"), N_("fifth"))
_HOW_PLACED = {  # by whether several are right, and how many of those are in place
    (False, 0): N_("{found}, but in the wrong place"),
    (False, "all"): N_("{found}, and in its place"),
    (True, 0): N_("{found}, but none of them is in its place"),
    (True, 1): N_("{found}, and one of them is in its place"),
    (True, "all"): N_("{found}, and each of them is in its place"),
}
_REASONS = {
    Kind.NOTHING_RIGHT: N_("Clue {clue} has nothing right, so {are_out}."),
    Kind.ALL_RIGHT: N_("Everything in clue {clue} is right, so {are_out}."),
    Kind.NONE_PLACED: N_("Clue {clue} has nothing in its place, so {are_not_there}."),
    Kind.ONLY_THESE_LEFT: N_(
        "Clue {clue} has {right} right, and only {known} can be, so {are_in}."
    ),
    Kind.RIGHT_ONES_KNOWN: N_(
        "Clue {clue} has {right} right, which must be {known}, so {are_out}."
    ),
    Kind.ONLY_THESE_PLACES: N_(
        "Clue {clue} has {hits} in place, and only {known} can be, so {are_there}."
    ),
    Kind.PLACED_ONES_KNOWN: N_(
        "Clue {clue} has {hits} in place, which must be {known}, so {are_not_there}."
    ),
    Kind.CANNOT_STAY: N_(
        "Whatever is right in clue {clue} is in its place, and {digits} cannot be, so {are_out}."
    ),
    Kind.MUST_STAY: N_(
        "Whatever is right in clue {clue} is in its place. We know that {are_in}, so {are_there}."
    ),
    Kind.STAYS_OR_GOES: N_(
        "Whatever is right in clue {clue} is in its place, so {are_only_there}."
    ),
    Kind.REST_ARE_IN: N_(
        "Clue {clue} has just {right} right, and only {known} can make up the rest, so {are_in}."
    ),
    Kind.REST_ARE_KNOWN: N_(
        "Clue {clue} has {right} right, and with {known} that fills the code, so {are_out}."
    ),
}


def score_in_words(score: Score, palette: Palette, _: Language) -> str:
    hits, right = score.hits, sum(score)
    if not right:
        return _("nothing is right")
    number = _(_NUMBERS[right])
    digits = _.plural("{number} digit is right", "{number} digits are right", right, number=number)
    pegs = _.plural("{number} peg is right", "{number} pegs are right", right, number=number)
    several = N_("{found}, and {number} of them are in their places")
    sentence = _HOW_PLACED.get((right > 1, "all" if hits == right else hits), several)
    return _(sentence, found=pegs if palette.colours else digits, number=_(_NUMBERS[hits or 1]))


def clue_lines(clues: Sequence[Clue], palette: Palette, _: Language) -> list[str]:
    return [
        f"{number}. {palette.show(guess)}: {score_in_words(score, palette, _)}"
        for number, (guess, score) in enumerate(clues, 1)
    ]


def step_lines(
    steps: Sequence[Step], clues: Sequence[Clue], palette: Palette, _: Language
) -> list[str]:
    """A line for each step: its reason, and whatever else it settles."""
    lines, before = [], Step((), (palette.rules.symbols,) * palette.rules.length, "", steps[0].why)
    words = _Words(palette, _)
    for step in steps:
        lines.append(" ".join([words.reason(step, clues), *words.also(before, step)]))
        before = step
    return lines


def facts_lines(step: Step, palette: Palette, _: Language) -> list[str]:
    """The notes that a person would have after a step."""
    places = [f"{_(_PLACES[n])}: {palette.pegs(digits)}" for n, digits in enumerate(step.places)]
    possible = _("Still possible, by place: {places}", places=" · ".join(places))
    return [possible, *certain(step.present, palette, _)]


class _Words:
    def __init__(self, palette: Palette, language: Language) -> None:
        self._palette, self._language = palette, language

    def reason(self, step: Step, clues: Sequence[Clue]) -> str:
        _, why = self._language, step.why
        numbers = listed([str(number) for number in step.clues], _)
        is_one = len(step.clues) == 1
        if why.kind is Kind.FEW_CODES:
            one = N_("With what we know, clue {clues} leaves only {codes}.")
            several = N_("With what we know, clues {clues} together leave only {codes}.")
            return _(one if is_one else several, clues=numbers, codes=self._listed(why.codes))
        if why.kind is Kind.FOLLOWS:
            one = N_("From clue {clues} it follows:")
            several = N_("From clues {clues} together it follows:")
            return _(one if is_one else several, clues=numbers)
        score = clues[step.clues[0] - 1].score
        where = list(zip(why.digits, why.places, strict=False))
        return _(
            _REASONS[why.kind],
            clue=numbers,
            right=_(_NUMBERS[sum(score) or 1]),
            hits=_(_NUMBERS[score.hits or 1]),
            known=self._listed(list(dict.fromkeys(why.known))),
            digits=self._listed(why.digits),
            are_in=self._are_in(why.digits),
            are_out=self._are_out(why.digits),
            are_there=self._placed(N_("{digit} is {place}"), where),
            are_not_there=self._placed(N_("{digit} is not {place}"), where),
            are_only_there=self._placed(N_("{digit} can only be {place}"), where),
        )

    def also(self, before: Step, after: Step) -> Iterator[str]:
        """What the step changes besides: the largest changes, or else the small ones."""
        _, why = self._language, after.why
        if all(len(digits) == 1 for digits in after.places):
            if why.kind is not Kind.FEW_CODES:
                yield _("That leaves only {code}.", code=self._palette.show("".join(after.places)))
            return
        pairs = list(enumerate(zip(before.places, after.places, strict=True)))
        is_said = why.kind in (Kind.ONLY_THESE_PLACES, Kind.MUST_STAY)
        fixed = [(now, n) for n, (was, now) in pairs if len(now) == 1 < len(was)]
        out = sorted({*"".join(before.places)} - {*"".join(after.places), *why.digits})
        found = sorted({*after.present} - {*before.present, *why.digits, *dict(fixed)})
        fixed = [each for each in fixed if not (is_said and each[1] in why.places)]
        news = [
            self._placed(N_("{digit} is {place}"), fixed),
            self._are_in(found),
            self._are_out(out),
        ]
        if not (why.digits or any(news)):
            gone = [(digit, n) for n, (was, now) in pairs for digit in was if digit not in now]
            news = [self._placed(N_("{digit} is not {place}"), gone)]
        if said := "; ".join(filter(None, news)):
            if why.kind is Kind.FOLLOWS:
                yield f"{said}."
            else:
                yield _(N_("So {facts}.") if why.codes else N_("Then {facts}."), facts=said)

    def _listed(self, codes: Sequence[str]) -> str:
        return listed([self._palette.show(code) for code in codes], self._language)

    def _are_in(self, digits: Sequence[str]) -> str:
        _, some = self._language, self._listed(digits)
        return some and _.plural(
            "{digits} is in the code", "{digits} are in the code", len(digits), digits=some
        )

    def _are_out(self, digits: Sequence[str]) -> str:
        _, some = self._language, self._listed(digits)
        return some and _.plural("{digits} is out", "{digits} are out", len(digits), digits=some)

    def _placed(self, sentence: str, where: Sequence[tuple[str, int]]) -> str:
        _, show = self._language, self._palette.show
        facts = [_(sentence, digit=show(digit), place=_(_PLACES[n])) for digit, n in where]
        return listed(facts, _)
