"""The Review button and command: choosing whose guesses to review, and who sees the result."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from cogs.hitblow.play import review_pages
from cogs.hitblow.play.app import App
from cogs.hitblow.play.mode import Control
from cogs.hitblow.play.review_pages import FIGURES, Subject
from cogs.hitblow.storage.games import Once
from cogs.hitblow.storage.records import Record
from cogs.hitblow.transport.requests import Click, Request
from cogs.hitblow.ui.page import Page
from cogs.hitblow.ui.parts import button
from hitblow.games.game import Game
from hitblow.games.hunt import Hunt
from hitblow.knowledge import History
from hitblow.refusals import Refusal
from hitblow.review import review
from hitblow.rules import Clue
from hitblow.text.language import N_, Language
from hitblow.text.terms import mention

NOTHING_TO_REVIEW = N_("Finish a game here in which you guess, and I will review it.")
_NOT_THEIR_ROUND = N_("I have no guesses of yours from that round, so there is nothing to review.")


def review_controls(
    action: Callable[[App, Click, Record[Any]], Awaitable[None]], allows_onlookers: bool = False
) -> dict[str, Control[Any]]:
    """Register the action that shows a review, for both Review and the review's own Figures."""
    control = Control(action, allows_onlookers=allows_onlookers, value=r"\d{0,2}")
    return {"review": control, FIGURES: control}


async def review_clicked(app: App, click: Click, record: Record[Hunt]) -> None:
    await show_review(app, click, record, click.value)


async def show_review(app: App, request: Request, record: Record[Hunt], which: str = "") -> None:
    """Review a finished hunt. `which` can name a round of a race, or a side of a duel.

    The first review of a game with public guesses is posted for all. Any other is private.
    """
    game = record.game
    if game.round:
        await _show_privately(app, request, _round(record, request.player, which, request.language))
    elif not game.is_reviewable_by(request.player):  # as a live game is, after a backup is restored
        raise Refusal(NOTHING_TO_REVIEW)
    elif game.hides_guesses:
        await _show_privately(app, request, Subject(record, game.history(request.player)))
    elif _asks_for_figures(request):
        await _show_privately(app, request, _side(record, request.player, which, request.language))
    else:
        async with app.store.once(record, Once.REVIEW) as is_first:
            request.decide_privacy(not is_first)
            _ = app.drawer.language_of(record) if is_first else request.language
            page = await _draw(app, request, _side(record, request.player, which, _), _)
            await (request.post if is_first else request.send_private)(page)


async def show_private_review(
    app: App, request: Request, record: Record[Game], clues: Sequence[Clue], secret: str
) -> None:
    """Review some clues, which must all be true of the secret."""
    await _show_privately(app, request, Subject(record, History(tuple(clues), secret)))


def _round(record: Record[Hunt], player: int, which: str, _: Language) -> Subject:
    """Choose one of a player's finished rounds: the one that is named, or else their last."""
    rounds = record.game.rounds_guessed_in(player)
    if (number := int(which) if which else max(rounds, default=0)) not in rounds:
        raise Refusal(_NOT_THEIR_ROUND)
    names = {each: _("Round {number}", number=each) for each in rounds}
    others = [button(record, names[each], "review", each) for each in rounds if each != number]
    heading = [names[number]] if record.game.round > 1 else []
    return Subject(record, History(*rounds[number]), str(number), heading, others)


def _side(record: Record[Hunt], player: int, which: str, _: Language) -> Subject:
    """Choose one side's public guesses: the side that is named, or else the player's own."""
    game, sides = record.game, record.game.owners
    seat = sides.index(player) if player in sides and game.clues_for(player) else 0
    seat = int(which) % len(sides) if which else seat
    if not game.clues_for(sides[seat]):
        raise Refusal(NOTHING_TO_REVIEW)
    heading = [_("{player}'s guesses:", player=mention(sides[seat], _))] if sides[1:] else []
    others = [
        button(record, _("See the other side"), "review", other)
        for other, side in enumerate(sides)
        if other != seat and game.clues_for(side)
    ]
    return Subject(record, game.history(sides[seat]), str(seat), heading, others)


async def _show_privately(app: App, request: Request, subject: Subject) -> None:
    request.decide_privacy(True)
    await request.send_private(await _draw(app, request, subject, request.language))


async def _draw(app: App, request: Request, subject: Subject, _: Language) -> Page:
    """Judge a hunt and draw the result, in a thread. Where no picture can be sent, it is text."""
    game, (clues, secret, has_a_lie, objections) = subject.record.game, subject.history
    is_pictured = request.may_attach and not _asks_for_figures(request)
    draw = review_pages.with_picture if is_pictured else review_pages.with_figures

    def work() -> Page:
        return draw(subject, review(game.rules, clues, secret, game.seed, has_a_lie, objections), _)

    return await app.solver.search(request, game.rules, work)


def _asks_for_figures(request: Request) -> bool:
    return isinstance(request, Click) and request.target.action == FIGURES
