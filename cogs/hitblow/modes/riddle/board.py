"""A riddle's boards: the public one, which hides the answer until it closes, and each solver's."""

from cogs.hitblow.storage.records import Record
from cogs.hitblow.ui.height import PRIVATE_SCREEN, first_that_fits, keypad_height, trimmed
from cogs.hitblow.ui.page import Button, Page, Tone
from cogs.hitblow.ui.parts import button, countdown, fixed_width, more_games, rules_and_key, tone_of
from cogs.hitblow.ui.rankings import named
from hitblow.games.riddle import Riddle
from hitblow.lies import false_turns
from hitblow.scores import as_pair
from hitblow.text.charts import riddle_table
from hitblow.text.language import Language
from hitblow.text.riddles import LEVELS, clue_lines

_TOOK_STEPS = "💡"


def draw(record: Record[Riddle], _: Language) -> Page:
    """Draw the public board. Its clues are in words, unless only a table would fit."""
    game = record.game
    status = _solvers(game, _)
    if game.outcome:
        status.append(_answer(game, _))
        buttons = _ending_buttons(record, _)
    else:
        when = countdown(game.deadline or 0)
        status.append(_("-# You have three tries, in private. It closes {when}.", when=when))
        buttons = [answer_button(record, _), button(record, _("Type it"), "ask-guess")]
        buttons.append(_next_step(record, _))
    return first_that_fits(
        [
            Page([*_heading(game, _), *clues], [buttons], status, tone_of(game))
            for clues in (clue_lines(game.given, game.variant, _), _table(game, _))
        ]
    )


def draw_own(record: Record[Riddle], player: int, _: Language) -> Page:
    """Draw the view on which a player answers, or sees how they did."""
    game = record.game
    verdicts = [_verdict(game, guess, _) for guess, _score in game.clues_for(player)]
    title, *rules = _heading(game, _)
    lines, spare = [title, *rules, *_table(game, _), *verdicts], [*rules, title, *verdicts[:-1]]
    if game.outcome or game.is_done(player):
        has_won = player in game.solvers
        buttons = _ending_buttons(record, _)
        buttons += [] if game.outcome else [more_games(game.chosen, _)]
        status, tone = ([], Tone.WON) if has_won else ([_answer(game, _)], Tone.ENDED)
        return trimmed(Page(lines, [buttons], status, tone), spare, PRIVATE_SCREEN)
    tries = _("Tries left: {left} of {limit}", left=game.guesses_left(player), limit=game.limit)
    page = Page(lines, [[_next_step(record, _)]], [tries], Tone.ASKING)
    return trimmed(page, spare, PRIVATE_SCREEN - keypad_height(record, _))


def answer_button(record: Record[Riddle], _: Language, main: bool = True) -> Button:
    return button(record, _("Answer"), "keypad", None, main=main)


def _heading(game: Riddle, _: Language) -> list[str]:
    title = _("**Lock riddle ({level})**", level=_(LEVELS[game.level]))
    return [title, *rules_and_key(game, _, is_new=False)]


def _table(game: Riddle, _: Language) -> list[str]:
    return fixed_width(riddle_table(game.given, game.variant, _))


def _solvers(game: Riddle, _: Language) -> list[str]:
    if not game.solvers:
        return []
    marks = {player: _TOOK_STEPS * bool(game.steps_of(player)) for player in game.solvers}
    names = _.listed(named(player) + mark for player, mark in marks.items())
    key = [f"-# {_TOOK_STEPS} " + _("took steps")] if any(marks.values()) else []
    return [_("Solved by: {players}", players=names), *key]


def _verdict(game: Riddle, guess: str, _: Language) -> str:
    """Say that an answer is right, or which clue it breaks."""
    shown = game.variant.show(guess)
    if guess == game.secret:
        return _("✅ {guess} opens the lock!", guess=shown)
    broken = false_turns(guess, game.given)[0]
    right, placed = as_pair(broken.truth, total_first=True)
    return _(
        "❌ {guess} breaks clue {clue}: it gives {right} right, {placed} placed.",
        guess=shown,
        clue=broken.turn,
        right=right,
        placed=placed,
    )


def _answer(game: Riddle, _: Language) -> str:
    return _("The answer is {secret}.", secret=game.variant.show(game.target_of(game.player)))


def _next_step(record: Record[Riddle], _: Language) -> Button:
    return button(record, _("Next step"), "step", None)


def _ending_buttons(record: Record[Riddle], _: Language) -> list[Button]:
    again = button(record, _("Play again"), "again", main=True)
    return [again, button(record, _("Explain"), "explain", None)]
