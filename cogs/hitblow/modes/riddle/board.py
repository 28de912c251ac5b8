"""A riddle's boards: the public one, which hides the answer until it closes, and each solver's."""

from cogs.hitblow.storage.records import Record
from cogs.hitblow.ui.page import Button, Page, Tone, size_of
from cogs.hitblow.ui.parts import button, countdown, more_games, rules_and_key, tone_of
from cogs.hitblow.ui.rankings import named
from hitblow.games.riddle import Riddle
from hitblow.lies import false_turns
from hitblow.riddles.steps import explain
from hitblow.text.explanations import notes_lines, step_lines
from hitblow.text.language import Language
from hitblow.text.riddles import LEVELS, clue_lines, score_in_words

_TOOK_STEPS = "💡"
_ROOM_FOR_STEPS = 2000  # characters, beside the longest clues and notes


def draw(record: Record[Riddle], _: Language) -> Page:
    game = record.game
    status = _solvers(game, _)
    if game.outcome:
        status.append(_answer(game, _))
        buttons = _ending_buttons(record, _)
    else:
        when = countdown(game.deadline or 0)
        status.append(_("-# You have three tries, in private. It closes {when}.", when=when))
        answer = button(record, _("Answer"), "keypad", None, main=True)
        buttons = [answer, button(record, _("Type it"), "ask-guess"), _next_step(record, _)]
    return Page(_clues(game, _), [buttons], status, tone_of(game))


def draw_own(record: Record[Riddle], player: int, _: Language) -> Page:
    game = record.game
    status = [_verdict(game, guess, _) for guess, _score in game.clues_for(player)]
    tone = Tone.WON if player in game.solvers else Tone.ENDED
    if game.outcome or game.is_done(player):
        status += [] if player in game.solvers else [_answer(game, _)]
        buttons = _ending_buttons(record, _) + (
            [] if game.outcome else [more_games(game.chosen, _)]
        )
        return Page(_clues(game, _), [buttons], status, tone)
    steps = explain(game.rules, game.given) if game.steps_of(player) else ()
    if taken := steps[: game.steps_of(player)]:
        lines = enumerate(step_lines(steps, game.variant, _)[: len(taken)], 1)
        told = [_("Step {number}: {step}", number=n, step=line) for n, line in lines]
        while size_of(told) > _ROOM_FOR_STEPS and told[1:]:
            del told[0]  # the notes still hold what it found
        notes = [f"- {line}" for line in notes_lines(taken[-1], game.variant, _)]
        status = [*told[:-1], f"{_TOOK_STEPS} {told[-1]}", _("**Still possible**"), *notes, *status]
    status.append(
        _("Tries left: {left} of {limit}", left=game.guesses_left(player), limit=game.limit)
    )
    more = _next_step(record, _)._replace(disabled=bool(taken) and taken == steps)
    return Page(_clues(game, _), [[more]], status, Tone.ASKING)


def _clues(game: Riddle, _: Language) -> list[str]:
    title = _("**Lock riddle ({level})**", level=_(LEVELS[game.level]))
    return [title, *rules_and_key(game, _, is_new=False), *clue_lines(game.given, game.variant, _)]


def _solvers(game: Riddle, _: Language) -> list[str]:
    if not game.solvers:
        return []
    marks = {player: _TOOK_STEPS * bool(game.steps_of(player)) for player in game.solvers}
    names = ", ".join(named(player) + mark for player, mark in marks.items())
    key = [f"-# {_TOOK_STEPS} " + _("took steps")] if any(marks.values()) else []
    return [_("Solved by: {players}", players=names), *key]


def _verdict(game: Riddle, guess: str, _: Language) -> str:
    """Say that an answer is right, or which clue it breaks."""
    shown = game.variant.show(guess)
    if guess == game.secret:
        return _("✅ {guess} opens the lock!", guess=shown)
    broken = false_turns(guess, game.given)[0]
    return _(
        "❌ {guess} breaks clue {clue}, which would then say: {truth}.",
        guess=shown,
        clue=broken.turn,
        truth=score_in_words(broken.truth, game.variant, _),
    )


def _answer(game: Riddle, _: Language) -> str:
    return _("The answer is {secret}.", secret=game.variant.show(game.target_of(game.player)))


def _next_step(record: Record[Riddle], _: Language) -> Button:
    return button(record, _("Next step"), "step", None)


def _ending_buttons(record: Record[Riddle], _: Language) -> list[Button]:
    again = button(record, _("Play again"), "again", main=True)
    return [again, button(record, _("Explain"), "explain", None)]
