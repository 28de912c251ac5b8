"""A review: what each guess could and did achieve, then the verdict."""

from functools import partial

from cogs.hitblow.play.app import App
from cogs.hitblow.storage.games import Once
from cogs.hitblow.storage.records import Record
from cogs.hitblow.transport.requests import Click, Request
from cogs.hitblow.ui.page import Page, Tone
from cogs.hitblow.ui.parts import button, more_games
from hitblow.games.hunt import Hunt
from hitblow.refusals import Refusal
from hitblow.review import Judgement, Review, review
from hitblow.text.language import N_, Language
from hitblow.text.terms import mention, score_label, solver_needs

NOTHING_TO_REVIEW = N_("Finish a game here in which you guess, and I will review it.")


async def review_clicked(app: App, click: Click, record: Record[Hunt]) -> None:
    """Show the review that a button asks for. Its value can name a side of a duel."""
    await show_review(app, click, record, click.value)


async def show_review(app: App, request: Request, record: Record[Hunt], side: str = "") -> None:
    """Review a finished game's guesses.

    The first review of a game with public guesses is posted for all. Any other is private.
    """
    game = record.game
    guesser = request.player if game.clues_for(request.player) else game.player
    if side and not game.hides_guesses:
        guesser = game.owners[int(side) % len(game.owners)]
    # A button can reach a live game, as after a backup is restored.
    if not (game.is_reviewable_by(request.player) and (clues := game.clues_for(guesser))):
        raise Refusal(NOTHING_TO_REVIEW)
    async with app.store.once(record, Once.REVIEW) as is_first:
        request.decide_privacy(is_private := game.hides_guesses or not is_first)
        known = [game.known_before(guesser, turn) for turn in range(len(clues) + 1)]
        work = partial(review, game.rules, clues, game.target_of(guesser), game.seed, known)
        judged = await app.solver.search(request, game.rules, work)
        _ = request.language if is_private else app.drawer.language_of(record)
        await (request.send_private if is_private else request.post)(
            draw(record, guesser, judged, _)
        )


def draw(record: Record[Hunt], guesser: int, review: Review, _: Language) -> Page:
    """Draw a review: each guess, and then the skill and luck."""
    game, secret = record.game, record.game.variant.show(record.game.target_of(guesser))
    lie = game.lie
    lines = [_("**Review** of the hunt for {secret}", secret=secret)]
    if len(game.owners) > 1:
        lines.append(_("{player}'s guesses:", player=mention(guesser, _)))
    for number, turn in enumerate(review.turns, 1):
        lines += _turn(game, number, turn, _)
        if lie and lie.turn == number:
            said, truth = (score_label(each, game, _) for each in (lie.said, lie.truth))
            lines.append(
                _("🤥 Here I lied: I said {said}, but it was {truth}.", said=said, truth=truth)
            )
    needed = solver_needs(review.solver_guesses, _)
    skill, luck = f"{review.skill:.0%}", f"{review.luck:+z.1f}"
    verdict = _("**Skill {skill}, luck {luck}**", skill=skill, luck=luck)
    key = _(
        "-# Skill: 100% is how I play, and 50% is like picking any guess that fits the clues. "
        "Luck: +1 is a score that leaves half as many candidates as usual."
    )
    others = [
        button(record, _("See the other side"), "review", seat)
        for seat, side in enumerate(game.owners)
        if side != guesser and len(game.owners) > 1 and game.clues_for(side)
    ]
    return Page(lines, [[*others, more_games(game.chosen, _)]], [verdict, needed, key], Tone.ENDED)


def _turn(game: Hunt, number: int, turn: Judgement, _: Language) -> list[str]:
    """Describe one guess of a review."""
    show = game.variant.show
    row = f"`{number} {show(turn.clue.guess)}  {score_label(turn.clue.score, game, _)}`"
    if turn.played.candidates == 1 and not turn.ignored:
        return [f"{row} " + _("The only one left.")]
    result = f"{_.number(turn.played.candidates)} → {_.number(turn.left)}"
    remarks = [_("Luck {luck}.", luck=format(turn.luck, "+z.1f"))]
    if turn.ignored:
        remarks.append(_("Clue {turn} ruled it out.", turn=turn.ignored))
    if turn.loss:
        remarks.append(_("My {guess} usually tells more.", guess=show(turn.solver.guess)))
    else:
        remarks.append(_("As good as mine."))
    return [f"{row} {result}", f"-# {' '.join(remarks)}"]
