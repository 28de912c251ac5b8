"""`hitblow solve`: what is left, and what to guess next."""

import json
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict

from bot.cli.riddle import clues_as_json, steps_as_json
from bot.cli.streams import lines, say
from hitblow.clue_list import MAX_CHARACTERS, USUAL, LeftOut
from hitblow.games.solve import Solve
from hitblow.lies import smallest_conflict
from hitblow.notation import fold
from hitblow.refusals import Reason, Refusal
from hitblow.riddles.steps import explain
from hitblow.rules import Score
from hitblow.scores import read_score
from hitblow.text import refusals
from hitblow.text import solve as words
from hitblow.text.charts import clue_table
from hitblow.text.language import Language

_ORDER = re.compile(r"(undo|anyway|swap|skip)|(remove|fix) *(\d\d?)\b[\s:,]*(.*)")

State = tuple[Solve, list[LeftOut]]


def solve(game: Solve, clues: Sequence[str], as_json: bool, _: Language) -> int:
    """Answer for the clues or, with none, after each line. Return the exit code."""
    is_typed = bool(sys.stdin and sys.stdin.isatty())
    asks = is_typed and not as_json
    if is_typed and not clues:
        orders = _("Also: undo, remove 2, fix 2 1H0B, fix 2 5678, swap, anyway.")
        print(words.how_to_begin(game, _), orders, file=sys.stderr)
    shown, left_out, told = None, list[LeftOut](), 0
    states = _state_after_each_line(game, [" ".join(clues)] if clues else lines(), asks)
    for game, left_out in states:
        if asks:
            game = _asked_about(game, _) if clues else game
            left_out = [each for each in left_out if not each.guess]
        if is_typed:
            told = _warn(left_out, told, _)
        if asks and game.unread:
            _ask(shown := game, _)
        elif as_json or (game != shown and (game.turns or shown)):
            _answer(shown := game, as_json, bool(left_out), _)
    _warn(left_out, told, _)
    if shown is None:
        _answer(game, as_json, bool(left_out), _)
    return 2 if left_out or game.unread else int(not game.left)


def _state_after_each_line(start: Solve, typed: Iterable[str], asks: bool) -> Iterator[State]:
    """Yield the game and the text left out of it, after each clue, command or answer.

    With `asks`, a line can be the answer to a question about a score. All the clues since the last
    command are read again each time, since a later line can change how an earlier one is read.
    """
    game, text, settled, left_out = start, "", list[LeftOut](), list[LeftOut]()
    for line in typed:
        order = _ORDER.fullmatch(fold(line))
        answered = _answered(game, left_out, line) if asks else None
        if order or answered or len(text + line) >= MAX_CHARACTERS:
            start, text, settled = game, "", left_out
        try:
            if order:
                start = game = _obeyed(game, *order.groups())
            elif answered:
                start = game = answered
            else:
                game, new = start.with_clues(text := f"{text}\n{line}".lstrip())
                left_out = settled + new
        except Refusal as refusal:
            text, left_out = "", (settled := [*settled, LeftOut(line, refusal)])
        yield game, left_out


def _answered(game: Solve, left_out: Sequence[LeftOut], line: str) -> Solve | None:
    """Take a line as the score that was asked for, unless it follows a guess that stood alone."""
    is_alone = len(game.unread) == 1 and left_out and left_out[-1].why.reason is Reason.NOT_A_CLUE
    if game.unread and not is_alone:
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
            game = game.skipped() if fold(line) == "skip" else game.answered(_score_in(line, game))
        except Refusal as refusal:
            say(refusals.explain(refusal, _))
    return game


def _ask(game: Solve, _: Language) -> None:
    say(
        *words.question(game, _)[bool(game.unread[1:]) :],
        _('Give its score, like "2 1", or "skip".'),
    )


def _score_in(text: str, game: Solve) -> Score:
    return read_score(text, game.rules, game.total_first, game.b_is_hit).score


def _obeyed(game: Solve, word: str, verb: str, number: str, value: str) -> Solve:
    if verb == "remove":
        return game.removed(int(number))
    if verb:
        with suppress(Refusal):
            if len(game.variant.read(value)) == game.rules.length:
                return game.with_guess_corrected(int(number), value)
        return game.corrected(game.player, int(number), _score_in(value, game))
    moves = {"undo": game.undone, "skip": game.skipped, "swap": game.with_order_swapped}
    return moves.get(word, game.forgiving)() or game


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
