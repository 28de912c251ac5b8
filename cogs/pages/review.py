"""A review: what each guess could and did achieve, then the verdict."""

from bot.language import N_, Language
from bot.storage.records import Record
from bot.words.terms import mention, score_label, solver_needs
from cogs.components import Board, Tone, button
from hitblow.games.hunt import Hunt
from hitblow.review import Judgement, Review


def draw(record: Record[Hunt], guesser: int, review: Review, _: Language) -> Board:
    game, secret = record.game, record.game.palette.show(record.game.target_of(guesser))
    lines = [_("**Review** of the hunt for {secret}", secret=secret)]
    if len(game.owners) > 1:
        lines.append(_("{player}'s guesses:", player=mention(guesser, _)))
    for number, turn in enumerate(review.turns, 1):
        lines += _turn(game, number, turn, _)
    needed = solver_needs(review.solver_guesses, _)
    skill, luck = f"{review.skill:.0%}", f"{review.luck:+z.1f}"
    verdict = _("**Skill {skill}, luck {luck}**", skill=skill, luck=luck)
    key = _(
        "-# Skill: how well the guesses narrow things down, against mine. "
        "Luck: +1 is an answer that leaves half the typical number."
    )
    others = [
        button(record, _("See the other side"), "review", seat)
        for seat, side in enumerate(game.owners)
        if side != guesser and len(game.owners) > 1 and game.clues_for(side)
    ]
    return Board(lines, [others], [verdict, needed, key], Tone.ENDED)


def _turn(game: Hunt, number: int, turn: Judgement, _: Language) -> list[str]:
    show = game.palette.show
    row = f"`{number} {show(turn.clue.guess)}  {score_label(turn.clue.score, game, _)}`"
    if turn.played.candidates == 1 and not turn.ignored:
        return [f"{row} " + _("The only one left.")]
    result = f"{_.number(turn.played.candidates)} → {_.number(turn.left)}"
    yours, mine = _.number(turn.played.typical), _.number(turn.solver.typical)
    if yours == mine:
        sentence = N_("Typically leaves {yours}, as good as mine.")
    else:
        sentence = N_("Typically leaves {yours}; my {guess} leaves {mine}.")
    remarks = [_("Luck {luck}.", luck=format(turn.luck, "+z.1f"))]
    if turn.ignored:
        remarks.append(_("Clue {turn} ruled it out.", turn=turn.ignored))
    remarks.append(_(sentence, yours=yours, guess=show(turn.solver.guess), mine=mine))
    return [f"{row} {result}", f"-# {' '.join(remarks)}"]
