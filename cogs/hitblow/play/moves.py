"""Making a move: have the referee save it, then show it."""

from collections.abc import Callable
from typing import Any

from cogs.hitblow.play import answers
from cogs.hitblow.play.app import App
from cogs.hitblow.play.delivery import is_shared
from cogs.hitblow.referee import Occupied
from cogs.hitblow.storage.records import G, Record
from cogs.hitblow.system.chance import new_seed
from cogs.hitblow.transport.requests import Request
from cogs.hitblow.ui.page import Page
from cogs.hitblow.ui.parts import button
from hitblow.games.game import Audience, Game
from hitblow.text.language import N_, Language
from hitblow.variant import Variant

_HIDDEN = N_(
    "Discord shows my messages here to you alone, so nobody else could play. "
    "That needs the Use External Apps permission, or me in the server."
)


def new_facts(request: Request, variant: Variant) -> dict[str, Any]:
    """Return the fields that every new game needs: its rules, its starter and a seed."""
    rules, colours = variant.rules, variant.colours
    facts = {"rules": rules, "colours": colours, "player": request.player, "seed": new_seed()}
    return facts | {"chosen": request.setup.as_text()}


async def begin(app: App, request: Request, game: Game) -> None:
    """Store a new public game and post its board. If another is in the way, offer a choice."""
    try:
        record = await app.referee.begin(request, game, request.place)
    except Occupied as occupied:
        await request.tell(game_in_the_way(occupied.record, request.language))
        return
    posted = await answers.post_board(app, request, record)
    if posted.ephemeral and is_shared(game):
        await app.store.delete(record)  # so that it holds nobody's place
        await posted.edit(Page([request.language(_HIDDEN)]))
    else:
        await answers.send_the_rest(app, request, record)


async def play(
    app: App,
    request: Request,
    record: Record[G],
    move: Callable[[G], G],
    *,
    retry: bool = False,
    notes: Callable[[G], list[str]] = lambda game: [],
) -> None:
    """Save a move, and answer with the game's board.

    With `retry`, a move that loses to another is played again. `notes` adds lines to this answer
    only.
    """
    answers.decide_privacy(request, record)
    saved = await app.referee.move(request, record, move, retry=retry)
    await answers.show(app, request, saved, *notes(saved.game))


async def play_own(app: App, request: Request, record: Record[G], move: Callable[[G], G]) -> None:
    """Save a player's own move, such as a guess, and answer it.

    The answer is private if the move was made in private, or the game hides its guesses.
    """
    is_private = answers.decide_privacy(request, record, is_own_move=True)
    if is_private:
        request.check_can_answer_privately()
    saved = await app.referee.move(request, record, move, retry=True)
    await (answers.show_privately if is_private else answers.show)(app, request, saved)


def game_in_the_way(record: Record[Game], _: Language) -> Page:
    """Draw the page that offers to resume or end a game which blocks a new one."""
    if record.game.audience is Audience.CHANNEL:
        lines = [_("[A game for everyone]({link}) is going on here: join in!", link=record.link)]
        show = button(record, _("Show it"), "resume", main=True)
        return Page(lines, [[show, button(record, _("End it"), "quit")]])
    lines = [_("You already have [a game going here]({link}).", link=record.link)]
    if record.game.is_lost_by_stopping(record.game.player):
        lines.append(_("Leaving it counts as a loss."))
    resume = button(record, _("Resume"), "resume", main=True)
    return Page(lines, [[resume, button(record, _("End it"), "end")]])
