"""A review's two pages: the picture, and the figures for each guess. Both end in the verdict."""

from collections.abc import Sequence
from typing import NamedTuple

from cogs.hitblow.storage.records import Record
from cogs.hitblow.ui.page import Button, Page, Picture, Tone, in_rows
from cogs.hitblow.ui.parts import button, more_games
from hitblow.games.game import Game
from hitblow.knowledge import History
from hitblow.review import Judgement, Mark, Review, Ruling
from hitblow.text.language import N_, Language
from hitblow.text.terms import score_label, score_names, solver_needs

FIGURES = "figures"  # the action of the button that shows them

_MARK_NAMES = {
    Mark.BEST: N_("best guess"),
    Mark.COSTLIEST: N_("costliest guess"),
    Mark.LIE: N_("my lie"),
    Mark.OBJECTION: N_("objection"),
}


class Subject(NamedTuple):
    """The hunt that a review is of. A game can have several, such as its rounds."""

    record: Record[Game]
    history: History
    which: str = ""  # the value that names this hunt in a button's id
    heading: Sequence[str] = ()  # what names it in words
    others: Sequence[Button] = ()  # which lead to the reviews of the game's other hunts


def with_picture(subject: Subject, review: Review, _: Language) -> Page:
    """Draw a review as a picture, with its key and the verdict under it. This blocks."""
    from cogs.hitblow.play import review_picture  # so that Pillow is loaded only now

    record, game = subject.record, subject.record.game
    png = review_picture.draw(review, game.variant)
    figures = button(record, _("Figures"), FIGURES, subject.which)
    return Page(
        _title(subject, _),
        in_rows([figures, *subject.others, more_games(game.chosen, _)]),
        [_key(review, game, _), *_verdict(subject, review, _)],
        Tone.ENDED,
        picture=Picture(png, _alt_text(review, _), "review.png"),
    )


def with_figures(subject: Subject, review: Review, _: Language) -> Page:
    """Write a review as text: what each step could and did achieve, and then the verdict."""
    game, lines = subject.record.game, _title(subject, _)
    for step in review.steps:
        lines += _ruling(step, _) if isinstance(step, Ruling) else _guess(step, game, _)
    key = _(
        "-# Skill: 100% is how I play, and 50% is like picking any guess that fits the clues. "
        "Luck: +1 is a score that leaves half as many candidates as usual."
    )
    rows = in_rows([*subject.others, more_games(game.chosen, _)])
    return Page(lines, rows, [*_verdict(subject, review, _), key], Tone.ENDED)


def _title(subject: Subject, _: Language) -> list[str]:
    secret = subject.record.game.variant.show(subject.history.secret)
    return [_("**Review** of the hunt for {secret}", secret=secret), *subject.heading]


def _key(review: Review, game: Game, _: Language) -> str:
    """Say what the picture's lines, pegs and marks mean."""
    hit, blow = (_("hit"), _("blow")) if game.total_first else score_names(game, _)
    used = {mark for step in review.steps for mark in review.marks_of(step)}
    signs = {"●": hit, "○": blow} | {mark: _(_MARK_NAMES[mark]) for mark in Mark if mark in used}
    names = [f"{sign}\N{NO-BREAK SPACE}{name}" for sign, name in signs.items()]
    lines = _("Candidates left. The dashed line is mine.")
    return f"-# {lines} {' · '.join(names)}"


def _alt_text(review: Review, _: Language) -> str:
    """Describe the picture, for someone who cannot see it."""
    text = _(
        "A chart of the candidates left after each guess. The player's: {played}. Mine: {mine}.",
        played=" → ".join(_.number(max(1, step.left)) for step in review.steps),
        mine=" → ".join(_.number(max(1, left)) for left in review.solver_left),
    )
    marked = [
        _("Turn {turn}: {mark}.", turn=step.turn, mark=_(_MARK_NAMES[mark]))
        for step in review.steps
        for mark in review.marks_of(step)
    ]
    return " ".join([text, *marked])


def _verdict(subject: Subject, review: Review, _: Language) -> list[str]:
    """Give the skill and luck, what to learn, and how the bot would have done."""
    skill, luck = _.percent(review.skill), _.signed(review.luck)
    needed = solver_needs(review.solver_guesses, _)
    if subject.history.has_a_lie:
        needed = _.plural(
            "With no lie, I would have needed {count} guess.",
            "With no lie, I would have needed {count} guesses.",
            review.solver_guesses,
        )
    verdict = _("**Skill {skill}, luck {luck}**", skill=skill, luck=luck)
    return [verdict, _lesson(review.costliest, subject.record.game, _), f"-# {needed}"]


def _lesson(costliest: Judgement | None, game: Game, _: Language) -> str:
    """Say in a sentence or two what would have been better than the costliest guess."""
    if not costliest:
        return _("Every guess that missed was as good as mine.")
    played, solver = costliest.played, costliest.solver
    if played.candidates == 1:
        sentence = N_("Guess {turn} cost the most: by then only {mine} could be the secret.")
    elif solver.worst < played.worst:
        sentence = N_(
            "Guess {turn} cost the most: it could leave {worst} candidates, and my {mine} "
            "leaves {my_worst} at most."
        )
    else:
        sentence = N_("Guess {turn} cost the most: my {mine} usually tells more.")
    counts = {"worst": _.number(played.worst), "my_worst": _.number(solver.worst)}
    lesson = _(sentence, turn=costliest.turn, mine=game.variant.show(solver.guess), **counts)
    if costliest.ignored:
        lesson += " " + _("Clue {turn} had ruled yours out.", turn=costliest.ignored)
    return lesson


def _guess(turn: Judgement, game: Game, _: Language) -> list[str]:
    """Give the figures for one guess."""
    show, said = game.variant.show, score_label(turn.clue.score, game, _)
    row = f"`{turn.turn} {show(turn.clue.guess)}  {said}`"
    if turn.played.candidates == 1 and not turn.left:
        return [f"{row} " + _("The only one left.")]
    remarks = [_("Luck {luck}.", luck=_.signed(turn.luck))]
    if turn.ignored:
        remarks.append(_("Clue {turn} had ruled yours out.", turn=turn.ignored))
    if turn.loss:
        remarks.append(_("My {guess} usually tells more.", guess=show(turn.solver.guess)))
    else:
        remarks.append(_("As good as mine."))
    lines = [f"{row} {_fall(turn.played.candidates, turn.left, _)}", f"-# {' '.join(remarks)}"]
    if turn.is_lie:
        truth = score_label(turn.truth, game, _)
        lines.append(
            _("🤥 Here I lied: I said {said}, but it was {truth}.", said=said, truth=truth)
        )
    return lines


def _ruling(ruling: Ruling, _: Language) -> list[str]:
    """Give the figures for one objection."""
    upheld = N_("Objection to turn {turn}, upheld: {fall}")
    overruled = N_("Objection to turn {turn}, overruled: {fall}")
    fall = _fall(ruling.candidates, ruling.left, _)
    return [_(upheld if ruling.is_upheld else overruled, turn=ruling.turn, fall=fall)]


def _fall(before: int, after: int, _: Language) -> str:
    """Write how the candidates fell. A win leaves one, as it does on the board."""
    return f"{_.number(before)} → {_.number(max(1, after))}"
