"""Cutting free text into one entry for each guess. One layout serves the whole list."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from hitblow.clue_list.guesses import Guess, find_guesses
from hitblow.clue_list.scoring import holds_a_score
from hitblow.clue_list.tables import Entry, Header, header_of
from hitblow.clue_list.tokens import Kind, Token, lines_of, text_of, words_of
from hitblow.clue_list.words import SECRET_NAMES, Sign
from hitblow.variant import Variant


def text_entries(tokens: list[Token], variant: Variant) -> list[Entry]:
    header = header_of(_opening(tokens, _guesses_in(tokens, variant)))
    guesses = [
        n
        for n in _guesses_in(tokens, variant, header.columns * (header.columns > 2))
        if n.start >= header.end
    ]
    if not guesses:
        return []
    tokens = _without_speakers(tokens, guesses)
    starts, bullet = _row_starts(tokens, guesses, header), tokens[guesses[0].start].gap.strip()
    entries = []
    for guess, start, end in zip(guesses, starts, [*starts[1:], len(tokens)], strict=True):
        tail = tokens[guess.end : end]
        if not tail or tail[-1].kind is not Kind.END:  # the next row is on the same line
            marks = tokens[end].gap.rstrip().removesuffix(bullet)
            tail.append(Token(Kind.END, "", "", marks, tokens[end].line))
        text = text_of([*tokens[guess.start : guess.end], *tail]).removeprefix(
            tokens[guess.start].gap
        )
        entries.append(Entry(guess.digits, tokens[start : guess.start], tail, text))
    entries = _with_scores_first(tokens[header.end : starts[0]], _without_echoes(entries))
    return [_under(header, each) for each in entries]


def _guesses_in(tokens: Sequence[Token], variant: Variant, columns: int = 0) -> list[Guess]:
    """Return the guesses. One of the wrong length counts only if a score follows it."""
    found = find_guesses(tokens, variant, columns)
    # "Secret: 4721" on a line of its own is no guess, unless every guess is asked for like that.
    found = [
        each
        for each in found
        if not (tokens[each.start - 1].text in SECRET_NAMES and tokens[each.end].kind is Kind.END)
    ] or found
    ends = [*(each.start for each in found[1:]), len(tokens)]
    return [
        guess
        for guess, end in zip(found, ends, strict=False)
        if len(guess.digits) == variant.rules.length
        or (guess.digits != variant.rules.symbols and _may_be_a_score(tokens[guess.end : end][:8]))
    ]


def _opening(tokens: Sequence[Token], guesses: Sequence[Guess]) -> Sequence[Token]:
    """Return what stands before the first row, which a year in a title does not begin."""
    ends = [*(each.start for each in guesses[1:]), len(tokens)]
    for guess, end in zip(guesses, ends, strict=False):
        after = tokens[guess.end : end]
        if (
            any(each.is_small_number for each in after[:3])
            or holds_a_score(after)
            or end == len(tokens)
        ):
            return tokens[: guess.start]
    return []


def _without_speakers(tokens: list[Token], guesses: Sequence[Guess]) -> list[Token]:
    """Set aside each lone letter with a colon, if one such is the name before a guess."""
    names = {
        n
        for n, (token, after) in enumerate(pairwise(tokens))
        if re.fullmatch("[a-z]", token.text) and ":" in after.gap
    }
    if not any(guess.start - 1 in names and tokens[guess.start - 1].is_label for guess in guesses):
        return tokens
    return [replace(t, kind=Kind.ASIDE, sign="") if n in names else t for n, t in enumerate(tokens)]


def _row_starts(tokens: Sequence[Token], guesses: Sequence[Guess], header: Header) -> list[int]:
    """Return where each row starts: with its line or, on a shared line, with its number or name."""
    floors, leads = [header.end, *(guess.end for guess in guesses[:-1])], []
    for guess, floor in zip(guesses, floors, strict=True):
        line = tokens[guess.start].line
        leads.append([n for n in range(floor, guess.start) if tokens[n].line == line])
    numbers = [
        max(found)
        for lead in leads
        if (found := [n for n in lead if tokens[n].kind is Kind.NUMBER])
    ]
    are_numbered = len(numbers) == len(leads) and _number_the_rows(tokens, numbers)
    first_lead = [tokens[n] for n in leads[0]]
    starts = []
    for index, (guess, lead) in enumerate(zip(guesses, leads, strict=True)):
        begins_a_line = not index or tokens[guess.start].line != tokens[floors[index] - 1].line
        # In "1 bull, 2 cows. Next guess: 5678", the score is that of the row above.
        is_of_the_row_above = (
            index
            and holds_a_score([tokens[n] for n in lead if not (are_numbered and n in numbers)])
            and not _has_a_score(first_lead)
        )
        start = numbers[index] if are_numbered else guess.start
        while (
            start - 1 in lead
            and not tokens[start - 1].sign
            and (
                tokens[start - 1].text in words_of(first_lead)
                or tokens[start - 1].kind is Kind.ASIDE
            )
        ):
            start -= 1
        starts.append(
            min([guess.start, *lead]) if begins_a_line and not is_of_the_row_above else start
        )
    return starts


def _number_the_rows(tokens: Sequence[Token], numbers: Sequence[int]) -> bool:
    """Say whether the numbers before the guesses count the rows, or end a name such as P1."""
    values = [int(tokens[n].sign) for n in numbers]
    names = {tokens[n - 1].text for n in numbers}
    have_one_name = len(names) == 1 and tokens[numbers[0] - 1].kind is Kind.WORD
    return have_one_name or (values[0] <= 1 and all(b == a + 1 for a, b in pairwise(values)))


def _has_a_score(lead: Sequence[Token]) -> bool:
    """Say whether what stands before a guess holds a score, other than the game's name 1A2B."""
    is_the_name = "1a2b" in text_of(lead).casefold() and not lead[0].line
    has_one = holds_a_score(lead, bare_too=False) or any(each.sign == Sign.NOTHING for each in lead)
    return has_one and not is_the_name


def _may_be_a_score(tokens: Sequence[Token]) -> bool:
    """Say whether some tokens hold anything that could be a score, such as 02, `--` or "miss"."""
    has_marks = re.search(r"[-+]\s*$", text_of(tokens)) is not None
    is_a_pair = any(len(each.sign) == 2 and each.text.isdecimal() for each in tokens[:2])
    is_one_word = any(each.sign in (Sign.NOTHING, Sign.ONE_HIT, Sign.ONE_BLOW) for each in tokens)
    is_one_number = bool(tokens) and tokens[0].is_small_number and not tokens[0].gap.strip()
    return has_marks or is_a_pair or is_one_word or is_one_number or holds_a_score(tokens)


def _without_echoes(entries: list[Entry]) -> list[Entry]:
    """Drop a guess that is only echoed, and a secret that stands between a guess and its score."""
    kept = entries[:1]
    for entry in entries[1:]:
        last = kept[-1]
        is_on_its_line = entry.tail[0].line == last.tail[0].line
        is_the_secret = is_on_its_line and {*words_of([*last.tail, *entry.lead])} & SECRET_NAMES
        if _may_be_a_score(last.tail) or not (is_the_secret or entry.digits == last.digits):
            kept.append(entry)
        else:
            kept[-1] = last._replace(tail=entry.tail) if is_the_secret else entry
    return kept


def _with_scores_first(opening: Sequence[Token], entries: list[Entry]) -> list[Entry]:
    """Handle scores that stand before their guesses, where each could go to the wrong one."""
    own_lines = [lines_of(each.tail)[0] for each in entries]
    lead, is_last_scored = entries[0].lead, _may_be_a_score(entries[-1].tail)
    have_own_lines = len({line[0].line for line in own_lines}) == len(entries)
    if have_own_lines and all(_has_a_score(each.lead) for each in entries):
        return [Entry(each.digits, [], [*each.lead, *each.tail], each.text) for each in entries]
    above = lines_of(opening)[-1] if opening else []
    is_only_a_score = holds_a_score(above) and not any(each.kind is Kind.WORD for each in above)
    may_be_above = is_only_a_score and not any(map(holds_a_score, own_lines))
    is_numbered = lead and lead[-1].sign == "1" and ":" not in lead[-1].gap
    is_just_before = (
        _has_a_score(lead[:-1][-2:] if is_numbered else lead[-2:])
        and "1a2b" not in text_of(lead).casefold()
    )
    if is_just_before or (not is_last_scored and (may_be_above or holds_a_score(lead))):
        return [each._replace(is_doubtful=True) for each in entries]
    return entries


def _under(header: Header, entry: Entry) -> Entry:
    """Give a row of bare numbers the names of its columns, and drop the other columns."""
    line, *below = lines_of(entry.tail)
    numbers = [each for each in line if each.kind is Kind.NUMBER]
    if not numbers or any(each.is_label for each in line) or "+" in text_of(line):
        return entry
    if header.is_doubtful or not header.labels:
        return entry._replace(is_doubtful=entry.is_doubtful or header.is_doubtful)
    if len(numbers) < 2 or line.index(numbers[1]) != line.index(numbers[0]) + 1:
        return entry._replace(is_doubtful=entry.is_doubtful or header.labels[0].sign != Sign.HIT)
    labels = [replace(each, line=line[0].line, in_brackets=False) for each in header.labels]
    said = [*labels, *numbers[:2], *numbers[header.columns :], line[-1]]
    return entry._replace(tail=[*said, *(each for later in below for each in later)])
