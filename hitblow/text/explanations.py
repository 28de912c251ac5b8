"""An explanation's steps in words. Each argument is one whole sentence."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from hitblow.riddles.arguments import Argument, Count, Kind
from hitblow.riddles.notes import (
    COPIES,
    PLACINGS,
    Statements,
    digits_in,
    each_of,
    has,
    meaning,
    places_of,
)
from hitblow.riddles.steps import Step, Why
from hitblow.text.language import N_, Language
from hitblow.text.riddles import NUMBER_WORDS
from hitblow.variant import Variant

_MOST_CODES = 50
_PLACES = (
    N_("first place"),
    N_("second place"),
    N_("third place"),
    N_("fourth place"),
    N_("fifth place"),
)
_ORDINALS = (N_("1st"), N_("2nd"), N_("3rd"), N_("4th"), N_("5th"))  # places, in the notes
_PLACINGS = (
    N_("{digit} in first place"),
    N_("{digit} in second place"),
    N_("{digit} in third place"),
    N_("{digit} in fourth place"),
    N_("{digit} in fifth place"),
)
_COPIES = (
    N_("a second {digit}"),
    N_("a third {digit}"),
    N_("a fourth {digit}"),
    N_("a fifth {digit}"),
)

# What a count counts: a clue's right digits, hits or blows, or the whole code, or one place.
_RIGHT, _HITS, _BLOWS, _CODE, _PLACE = range(5)
# By the argument, what it counts, and whether it uses an earlier fact.
_SENTENCES: dict[tuple[Kind, int | None, bool], str] = {
    (Kind.COUNT_IS_MET, _RIGHT, False): N_("Clue {clue} has nothing right, which rules out {out}."),
    (Kind.COUNT_IS_MET, _RIGHT, True): N_(
        "Clue {clue} has {count} right, and we already have {known}, which rules out {out}."
    ),
    (Kind.COUNT_IS_MET, _HITS, True): N_(
        "Clue {clue} has {count} in place, and we already have {known}, which rules out {out}."
    ),
    (Kind.COUNT_IS_MET, _CODE, True): N_(
        "We already have {known}, which fills the code and rules out {out}."
    ),
    (Kind.JUST_ENOUGH_LEFT, _RIGHT, False): N_(
        "Everything in clue {clue} is right, so the code has {found}."
    ),
    (Kind.JUST_ENOUGH_LEFT, _RIGHT, True): N_(
        "Clue {clue} has {count} right, and we have ruled out {gone}, so the code has {found}."
    ),
    (Kind.JUST_ENOUGH_LEFT, _HITS, False): N_(
        "Everything in clue {clue} is in its place, so the code has {found}."
    ),
    (Kind.JUST_ENOUGH_LEFT, _HITS, True): N_(
        "Clue {clue} has {count} in place, and we have ruled out {gone}, so the code has {found}."
    ),
    (Kind.JUST_ENOUGH_LEFT, _CODE, True): N_(
        "Everything else is ruled out, so the code is made of {found}."
    ),
    (Kind.JUST_ENOUGH_LEFT, _PLACE, True): N_(
        "Nothing else is left for the {place}, so the code has {found}."
    ),
    (Kind.NO_OTHER_PLACE, None, True): N_(
        "No other place is left for {known}, so the code has {found}."
    ),
    (Kind.NO_OTHER_COPY, None, True): N_(
        "We have {known}, and there cannot be {gone}, which rules out {out}."
    ),
    (Kind.NO_ROOM, None, True): N_("No place is left for {out}, which rules it out."),
    (Kind.TOO_MANY, _RIGHT, True): N_(
        "But clue {clue} has only {count} right, and we would have {known}."
    ),
    (Kind.TOO_MANY, _HITS, True): N_(
        "But clue {clue} has only {count} in place, and we would have {known}."
    ),
    (Kind.TOO_MANY, _BLOWS, True): N_(
        "But then {known} would be misplaced in clue {clue}, which is more than it allows."
    ),
    (Kind.TOO_MANY, _CODE, True): N_("But the code has no room for all of {known}."),
    (Kind.TOO_FEW, _RIGHT, True): N_(
        "But clue {clue} needs {count} right, and that is impossible without {missing}."
    ),
    (Kind.TOO_FEW, _HITS, True): N_(
        "But clue {clue} needs {count} in place, and that is impossible without {missing}."
    ),
    (Kind.TOO_FEW, _CODE, True): N_("But then too little is left to fill the code."),
    (Kind.TOO_FEW, _PLACE, True): N_("But then nothing is left for the {place}."),
    (Kind.NOWHERE_TO_GO, None, True): N_("But then no place is left for {known}."),
}
# By whether the clue has blows, and by what is learnt.
_BY_BLOWS = {
    (False, "out"): N_(
        "Whatever is right in clue {clue} is in its place, and we have ruled out {gone}, so the "
        "code has no {digit} at all."
    ),
    (False, "placed"): N_(
        "Whatever is right in clue {clue} is in its place, and we have {digit}, so the code has "
        "{found}."
    ),
    (False, "not elsewhere"): N_(
        "Whatever is right in clue {clue} is in its place, which rules out {out}."
    ),
    (True, "out"): N_(
        "Clue {clue} has only {count} misplaced, which must be {blows}, and we have ruled out "
        "{gone}, so the code has no {digit} at all."
    ),
    (True, "placed"): N_(
        "Clue {clue} has only {count} misplaced, which must be {blows}, and we also have {digit}, "
        "so the code has {found}."
    ),
}
# By whether something is found, and whether something is ruled out.
_COMPARISONS = {
    (True, False): N_(
        "By {first}, we still need {more} of {these}, but by {second} we can take only {fewer} "
        "more of {those}, so the code has {found}."
    ),
    (False, True): N_(
        "By {first}, we still need {more} of {these}, and by {second} we can take only {fewer} "
        "more of {those}, which rules out {out}."
    ),
    (True, True): N_(
        "By {first}, we still need {more} of {these}, but by {second} we can take only {fewer} "
        "more of {those}, so the code has {found}, and not {out}."
    ),
}
_FILLS_THE_CODE = N_(
    "By {first}, we still need {more} of {these}, which fills the code and rules out {out}."
)
_FILLS_THE_REST = N_(
    "We have {known}, and by {first} we still need {more} of {these}, which fills the code and "
    "rules out {out}."
)
_MAKES_UP_THE_REST = N_(
    "The code still needs {more} more, and by {second} we can take only {fewer} more of {those}, "
    "so it needs the only others left: {found}."
)


class Sentence(NamedTuple):
    text: str
    supposing: str = ""  # the sentence that began a supposition, if this one rests on it


def step_sentences(steps: Sequence[Step], variant: Variant, _: Language) -> list[list[Sentence]]:
    """Return the sentences of each step of a whole explanation."""
    writer = _Writer(variant, _)
    told = [list(writer.step(step.why)) for step in steps]
    code = variant.show("".join(steps[-1].places))
    told[-1].append(Sentence(_("So the code is {code}.", code=code)))
    return told


def step_lines(steps: Sequence[Step], variant: Variant, _: Language) -> list[str]:
    """Return a line for each step of a whole explanation."""
    return [" ".join(each.text for each in step) for step in step_sentences(steps, variant, _)]


def notes_lines(step: Step, variant: Variant, _: Language) -> list[str]:
    """Return what is known after a step. Places that have the same digits left share a line."""

    def shown(digits: str) -> str:
        return variant.show(digits) if variant.colours else " ".join(digits)

    sharing = defaultdict[str, list[str]](list)
    for ordinal, digits in zip(_ORDINALS, step.places, strict=False):
        sharing[digits].append(_(ordinal))
    lines = [f"{_.listed(places)}: {shown(digits)}" for digits, places in sharing.items()]
    in_the_code = _("Somewhere in the code: {digits}", digits=shown(step.present))
    return [*lines, in_the_code] if set(step.present) - set(step.places) else lines


class _Writer:
    def __init__(self, variant: Variant, language: Language) -> None:
        self._variant, self._language = variant, language

    def step(self, why: Why) -> Iterator[Sentence]:
        yield from self._arguments(why.arguments)
        if why.kind is Kind.TRIAL_AND_ERROR:
            yield from map(Sentence, self._trial_and_error(why))

    def _trial_and_error(self, why: Why) -> Iterator[str]:
        _ = self._language
        codes = ", ".join(map(self._variant.show, why.codes[:_MOST_CODES]))
        codes += "…" * (len(why.codes) > _MOST_CODES)
        yield _("The rest is trial and error.")
        if why.narrowed_by:
            sentence = N_(
                "By {first}, only these are left to try against the other clues: {codes}."
            )
            yield _(sentence, first=self._source(why.narrowed_by), codes=codes)
        else:
            yield _("These are left to try against the clues: {codes}.", codes=codes)

    def _arguments(self, arguments: Sequence[Argument]) -> Iterator[Sentence]:
        _ = self._language
        for is_unplaced, some in groupby(arguments, attrgetter("has_nothing_placed")):
            if not is_unplaced:
                yield from (sentence for each in some for sentence in self._argument(each))
                continue
            group = list(some)
            clues = sorted({clue for each in group for clue in each.clues})
            out = self._items(sum({bit for each in group for bit in each_of(each.gives.false)}))
            one = N_("Clue {clues} has nothing in place, which rules out {out}.")
            several = N_("Clues {clues} have nothing in place, which rules out {out}.")
            yield Sentence(_(several if clues[1:] else one, clues=_.listed(clues), out=out))

    def _argument(self, argument: Argument) -> Iterator[Sentence]:
        if argument.kind is Kind.SUPPOSITION:
            yield from self._supposition(argument)
        elif argument.kind is Kind.COMPARISON:
            yield Sentence(self._comparison(argument))
        elif argument.kind is Kind.NO_OTHER_BLOW:
            yield Sentence(self._by_blows(argument))
        else:
            key = argument.kind, _what_it_counts(argument.counts[0]) if argument.counts else None
            sentence = _SENTENCES.get((*key, any(argument.uses))) or _SENTENCES[*key, True]
            yield Sentence(self._filled(sentence, argument))

    def _supposition(self, argument: Argument) -> Iterator[Sentence]:
        _, (true, false) = self._language, argument.gives
        if false:
            opening, close = (
                N_("Suppose that the code has {item}."),
                N_("So the code cannot have {item}."),
            )
        else:
            opening, close = (
                N_("Suppose that the code does not have {item}."),
                N_("So the code must have {item}."),
            )
        supposing = _(opening, item=self._items(true | false))
        yield Sentence(supposing)
        yield from (Sentence(each.text, supposing) for each in self._arguments(argument.inside))
        yield Sentence(_(close, item=self._items(true | false)))

    def _comparison(self, argument: Argument) -> str:
        _, (first, second), (true, false) = self._language, argument.counts, argument.gives
        sentence = _COMPARISONS[bool(true), bool(false)]
        if not first.clues:
            sentence = _MAKES_UP_THE_REST
        elif not second.clues:
            sentence = _FILLS_THE_REST if argument.uses.true else _FILLS_THE_CODE
        return self._filled(
            sentence,
            argument,
            first=self._source(first.clues),
            second=self._source(second.clues),
            more=_(NUMBER_WORDS[first.needed]),
            fewer=_(NUMBER_WORDS[second.needed]),
            these=self._items(first.statements),
            those=self._items(second.statements),
        )

    def _by_blows(self, argument: Argument) -> str:
        uses, gives = argument.uses, argument.gives
        digit = digits_in(gives.true | gives.false)
        learnt = "placed" if gives.true else "out" if gives.false & COPIES else "not elsewhere"
        return self._filled(
            _BY_BLOWS[bool(argument.counts[0].needed), learnt],
            argument,
            digit=self._variant.show(digit),
            blows=self._items(uses.true & ~has(digit)),
            gone=self._items(uses.false & places_of(digit)),
        )

    def _filled(self, sentence: str, argument: Argument, **others: str) -> str:
        _, uses, gives = self._language, argument.uses, argument.gives
        values = {
            "known": self._items(uses.true),
            "gone": self._items(_lowest_copies(uses.false)),
            "missing": self._items(_lowest_copies(uses.false), either=True),
            "found": self._items(gives.true),
            "out": self._items(_lowest_copies(gives.false)),
        }
        for statements, needed, clues in argument.counts[:1]:
            values["clue"], values["count"] = _.listed(clues), _(NUMBER_WORDS[needed or 1])
            values["place"] = _(_PLACES[meaning(next(each_of(statements))).place or 0])
        return _(sentence, **values | others)

    def _items(self, statements: Statements, either: bool = False) -> str:
        """List statements as things that a code can have, such as "3 and 5 in first place"."""
        _, items = self._language, []
        for digit, place, copy in map(meaning, each_of(statements)):
            shown = self._variant.show(digit)
            if place is not None:
                items.append(_(_PLACINGS[place], digit=shown))
            else:
                items.append(_(_COPIES[copy - 1], digit=shown) if copy else shown)
        return _.either(items) if either else _.listed(items)

    def _source(self, clues: Sequence[int]) -> str:
        one, several = N_("clue {numbers}"), N_("clues {numbers} together")
        return self._language(several if clues[1:] else one, numbers=self._language.listed(clues))


def _what_it_counts(count: Count) -> int:
    has_placings, has_copies = count.statements & PLACINGS, count.statements & COPIES
    if not count.clues:
        return _CODE if has_copies else _PLACE
    return _BLOWS if has_placings and has_copies else _RIGHT if has_copies else _HITS


def _lowest_copies(false: Statements) -> Statements:
    """Leave out "a second 3" where there is no 3 at all."""
    return false & ~((false & COPIES) << 10)
