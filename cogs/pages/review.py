"""A review: what each guess could and did achieve, then the verdict."""

from bot.language import N_, Language
from bot.words.charts import decimal
from bot.words.terms import mention, score_label
from cogs.components import Board
from hitblow.review import Judgement, Review


def draw(review: Review, secret: str, duellist: int | None, _: Language) -> Board:
    lines = [_("**Review of the hunt for {secret}**", secret=secret)]
    if duellist is not None:
        lines.append(_("{player}'s guesses:", player=mention(duellist, _)))
    for number, turn in enumerate(review.turns, 1):
        lines += _turn(number, turn, _)
    needed = _.plural(
        "I would have needed {count} guess.",
        "I would have needed {count} guesses.",
        review.solver_guesses,
    )
    skill, luck = f"{review.skill:.0%}", f"{review.luck:+z.1f}"
    verdict = _("**Skill {skill}, luck {luck}**", skill=skill, luck=luck)
    key = _(
        "-# Skill: how well the guesses narrow things down, against mine. "
        "Luck: +1 is an answer that leaves half the typical number."
    )
    return Board([*lines, verdict, needed, key])


def _turn(number: int, turn: Judgement, _: Language) -> list[str]:
    row = f"`{number} {turn.clue.guess}  {score_label(turn.clue.score, _)}`"
    if turn.played.candidates == 1 and not turn.ignored:
        return [f"{row} " + _("The only one left.")]
    result = _(
        "{before} → {after}, luck {luck}",
        before=decimal(turn.played.candidates),
        after=decimal(turn.left),
        luck=format(turn.luck, "+z.1f"),
    )
    yours, mine = decimal(turn.played.typical), decimal(turn.solver.typical)
    if yours == mine:
        sentence = N_("Typically leaves {yours}, as good as mine.")
    else:
        sentence = N_("Typically leaves {yours}; my {guess} leaves {mine}.")
    remarks = [_(sentence, yours=yours, guess=turn.solver.guess, mine=mine)]
    if turn.ignored:
        remarks.append(_("Clue {turn} ruled it out.", turn=turn.ignored))
    return [f"{row} {result}", f"-# {' '.join(remarks)}"]
