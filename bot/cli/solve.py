"""`hitblow solve`: what is left, and what to guess next."""

import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from typing import NamedTuple

from bot.cli.riddle import clues_as_json, steps_as_json
from bot.cli.streams import lines, say
from hitblow.clue_list import USUAL, LeftOut
from hitblow.games.solve import Solve
from hitblow.lies import MOST_TURNS, smallest_conflict
from hitblow.notation import fold
from hitblow.refusals import Reason, Refusal
from hitblow.riddles.steps import explain
from hitblow.rules import Score
from hitblow.scores import read_score
from hitblow.text import refusals
from hitblow.text import solve as words
from hitblow.text.charts import clue_table
from hitblow.text.language import Language

_COMMAND = re.compile(r"(undo|back|anyway|swap|skip)|(remove|fix) *(\d\d?)\b[\s:,]*(.*)")


class State(NamedTuple):
    game: Solve
    left_out: list[LeftOut]
    waits_for_a_score: bool = False  # since the last line was a guess and no more


def solve(game: Solve, clues: Sequence[str], as_json: bool, _: Language) -> int:
    """Answer for the clues or, with none, after each line. Return the exit code."""
    is_typed = bool(sys.stdin and sys.stdin.isatty())
    asks = is_typed and not as_json
    if is_typed and not clues:
        commands = _("Also: undo, remove 2, fix 2 1H0B, fix 2 5678, swap, anyway.")
        print(words.how_to_begin(game, _), commands, file=sys.stderr)
    shown, left_out, told = None, list[LeftOut](), 0
    states = _state_after_each_line(game, [" ".join(clues)] if clues else lines(), asks)
    for game, left_out, waits_for_a_score in states:
        if asks:
            game = _asked_about(game, _) if clues else game
            left_out = [each for each in left_out if not each.guess]
        if is_typed:
            told = _warn(left_out, told, _)
        if asks and game.unread:
            shown = game
            _ask(replace(game, unread=game.unread[::-1]) if waits_for_a_score else game, _)
        elif as_json or (game != shown and (game.turns or shown)):
            _answer(shown := game, as_json, bool(left_out), _)
        if not is_typed and _is_past_a_limit(left_out):
            break
    _warn(left_out, told, _)
    if shown is None:
        _answer(game, as_json, bool(left_out), _)
    return 2 if left_out or game.unread else int(not game.left)


def _state_after_each_line(start: Solve, typed: Iterable[str], asks: bool) -> Iterator[State]:
    """Yield the game and the text left out of it, after each clue, command or answer.

    With `asks`, a line can be the answer to a question about a score. All the clues since the last
    command are read again each time, since a later line can change how an earlier one is read.
    """
    state, text, settled = State(start, []), "", list[LeftOut]()
    for line in typed:
        game, is_asked = state.game, asks and state.game.unread and not state.waits_for_a_score
        try:
            if moved := _obeyed(game, line) or (_answered(game, line) if is_asked else None):
                state = State(moved, state.left_out)
            else:
                read, new = start.with_clues(text := f"{text}\n{line}".lstrip())
                is_a_guess = bool(new and new[-1].guess) and new[-1].why.reason is Reason.NOT_A_CLUE
                yield (state := State(read.after(game), settled + new, is_a_guess))
                continue
        except Refusal as refusal:
            state = State(game, [*state.left_out, LeftOut(line, refusal)])
        start, text, settled = state.game, "", state.left_out
        yield state


def _is_past_a_limit(left_out: Sequence[LeftOut]) -> bool:
    reasons = {each.why.reason for each in left_out}
    return len(left_out) > MOST_TURNS or bool(reasons & {Reason.TOO_MANY_CLUES, Reason.TOO_LONG})


def _answered(game: Solve, line: str) -> Solve | None:
    """Take a line as the score that was asked for, or return None if it is no score."""
    with suppress(Refusal):
        return game.answered(_score_in(line, game))
    return None


def _asked_about(game: Solve, _: Language) -> Solve:
    """Ask for each score that was not read, until the input ends."""
    while game.unread:
        _ask(game, _)
        if (line := next(lines(), None)) is None:
            break
        try:
            game = _obeyed(game, line) or game.answered(_score_in(line, game))
        except Refusal as refusal:
            say(refusals.explain(refusal, _))
    return game


def _ask(game: Solve, _: Language) -> None:
    say(*words.question(game, _), _('Give its score, like "2 1", or "skip", or "back".'))


def _score_in(text: str, game: Solve) -> Score:
    return read_score(text, game.rules, game.total_first, game.b_is_hit).score


def _obeyed(game: Solve, line: str) -> Solve | None:
    """Return the game after a command, or None if the line is no command."""
    if not (command := _COMMAND.fullmatch(fold(line))):
        return None
    word, verb, number, value = command.groups()
    if verb == "remove":
        return game.removed(int(number))
    if verb == "fix":
        with suppress(Refusal):
            if len(game.variant.read(value)) == game.rules.length:
                return game.with_guess_corrected(int(number), value)
        return game.corrected(game.player, int(number), _score_in(value, game))
    moves: dict[str, Callable[[], Solve | None]] = {
        "undo": game.undone,
        "back": game.undone,
        "skip": game.skipped,
        "swap": game.with_order_swapped,
        "anyway": game.forgiving,
    }
    return moves[word]() or game


def _warn(left_out: list[LeftOut], told: int, _: Language) -> int:
    for each in left_out[told:]:
        print(words.warning(each, _), file=sys.stderr)
    return len(left_out)


def _answer(game: Solve, as_json: bool, has_faults: bool, _: Language) -> None:
    is_unread = has_faults and not game.turns
    game = game if is_unread else game.with_bots_turn()
    if as_json:
        say(json.dumps(_report(game, _)))
    elif is_unread:
        say(words.how_to_begin(game, _))
    else:
        say(
            *words.rules_taken(game, _),
            *clue_table(game, game.clues, _),
            *words.order_taken(game, _),
        )
        say(*words.findings(game, _), *words.likely_answer(game, _))
        if game.with_repeats():
            say(_("To allow repeats, add --repeats."))


def _report(game: Solve, _: Language) -> dict[str, object]:
    rules, clues, left = game.rules, game.clues, game.left.texts()
    steps = steps_as_json(explain(rules, clues), game.variant, _) if game.can_be_explained else []
    report = {
        "count": len(left),
        "candidates": left,
        "guess": game.advised,
        "conflict": [] if left else smallest_conflict(rules, clues, game.lies),
        "steps": steps,
        "clues": clues_as_json(clues),
        "unread": [each.guess for each in game.unread],
    }
    report |= {"likely": game.wins[-1].guess} if words.likely_answer(game, _) else {}
    return report | (
        {"rules": asdict(rules)} if game.takes_rules and game.variant != USUAL[0] else {}
    )
