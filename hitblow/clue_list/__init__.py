"""Reading a list of clues as people paste it, in three stages.

`rows` splits the text, and `tokens` names each word and number. The rest gives every token a role:
`guesses` finds the codes, `tables` and `layout` say which tokens belong to each, and `roles` reads
those with `scoring` and `signs`. A score in any doubt is left out, so that it can be asked for.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from hitblow.clue_list.layout import text_entries
from hitblow.clue_list.roles import read_rows
from hitblow.clue_list.rows import Rows, split_rows
from hitblow.clue_list.scoring import Scorer, holds_a_score
from hitblow.clue_list.tables import table_entries
from hitblow.clue_list.tokens import Token, tokens_of
from hitblow.refusals import Reason, Refusal
from hitblow.rules import PRESETS, Clue, check_code
from hitblow.variant import Variant

MAX_CHARACTERS = 4000  # what Discord's form takes

_CLASSIC, _PEGS = PRESETS["classic"], PRESETS["mastermind"]
# The rules that clues can suggest. Of those that read as many, the first is taken.
USUAL = (
    *(Variant(replace(_CLASSIC, length=length)) for length in (4, 3, 5)),
    *(Variant(rules, colours=True) for rules in (_PEGS, PRESETS["super"])),
    *(Variant(replace(_PEGS, length=n, symbols="123456789"), colours=True) for n in (4, 3)),
)


class LeftOut(NamedTuple):
    text: str
    why: Refusal
    guess: str = ""  # if the text has a legal one, whose score can be asked for
    position: int = 0  # how many clues were read before it


class ClueList(NamedTuple):
    variant: Variant
    clues: list[Clue]
    left_out: list[LeftOut]
    b_is_hit: bool = False
    unordered: tuple[str, ...] = ()  # the guesses whose two numbers were taken as hits, then blows


def read_clues(
    text: str, variants: Sequence[Variant], total_first: bool = False, b_is_hit: bool = False
) -> ClueList:
    """Read each clue whole or leave it out, on whichever of the `variants` reads the most."""
    if len(text) > MAX_CHARACTERS:
        raise Refusal(Reason.TOO_LONG, most=MAX_CHARACTERS)
    rows = split_rows(text)
    tokens = [token for n, line in enumerate(rows.lines) for token in tokens_of(line, n)]
    lists = [_read(rows, tokens, variant, total_first, b_is_hit) for variant in variants]
    best = max(lists, key=_how_well_read)
    if text.strip() and not (best.clues or best.left_out):
        return best._replace(left_out=[LeftOut(text, Refusal(Reason.NOT_A_CLUE))])
    return best


def _how_well_read(found: ClueList) -> tuple[int, int]:
    misfits = sum(each.why.reason is Reason.WRONG_LENGTH for each in found.left_out)
    return len(found.clues), sum(
        bool(each.guess) or not each.text for each in found.left_out
    ) - misfits


def _read(
    rows: Rows, tokens: list[Token], variant: Variant, total_first: bool, b_is_hit: bool
) -> ClueList:
    # Many people's rules allow a guess that could not be the secret.
    lenient = replace(variant, rules=replace(variant.rules, repeats=True, leading_zero=True))
    entries = table_entries(rows, lenient) or text_entries(tokens, lenient)
    scorer = Scorer(lenient.rules, total_first, b_is_hit)
    scorer = scorer.knowing([token for entry in entries for token in entry.tail])
    try:
        read = read_rows(entries, scorer)
    except Refusal as why:
        return ClueList(variant, [], [LeftOut("", why)])
    clues, left_out, unordered = list[Clue](), list[LeftOut](), list[str]()
    for entry, reading, why_not, strays in read:
        try:
            check_code(entry.digits, lenient.rules)
        except Refusal as why:
            is_a_clue = reading or holds_a_score(entry.tail) or entry.tail[0].is_small_number
            left_out += [LeftOut(entry.text, why)] if is_a_clue else []
            continue
        if reading:
            clues.append(Clue(entry.digits, reading.score))
            unordered += [entry.digits] if reading.is_bare and not total_first else []
        else:
            left_out.append(LeftOut(entry.text, why_not, entry.digits, len(clues)))
        left_out += [LeftOut(line, Refusal(Reason.NOT_A_CLUE)) for line in strays]
    return ClueList(variant, clues, left_out, scorer.b_is_hit, tuple(unordered))
