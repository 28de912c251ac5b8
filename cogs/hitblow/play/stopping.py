"""Stopping a game before its end."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.hitblow.play import answers, keypad, moves
from cogs.hitblow.play.app import App
from cogs.hitblow.play.mode import Control
from cogs.hitblow.storage.records import Record
from cogs.hitblow.transport.requests import Click, Request
from cogs.hitblow.ui.page import Button, Page, in_rows
from cogs.hitblow.ui.parts import button
from hitblow.games.game import Game
from hitblow.text.language import N_


async def stop(app: App, request: Request, record: Record[Game]) -> None:
    """End a game. Ask first if that would be a loss, or if others have guessed."""
    game, me, may = record.game, request.player, request.permissions.manage_messages
    if game.is_lost_by_stopping(me):
        await ask_first(app, request, record, N_("End this game? It counts as a loss."))
    elif game.guessers - {me}:
        await ask_first(app, request, record, N_("Others have guessed. End it for everyone?"))
    else:
        await moves.play(app, request, record, lambda g: g.stopped(me, moderator=may), retry=True)


async def stop_one(app: App, request: Request, records: Sequence[Record[Game]]) -> None:
    """Stop the only game given or, if there are several, ask which."""
    if len(records) == 1:
        await stop(app, request, records[0])
        return
    _ = request.language
    choices = [button(record, app.drawer.title_of(record.game, _), "quit") for record in records]
    await request.tell(Page([_("Which game do you want to end?")], in_rows(choices)))


async def ask_first(app: App, request: Request, record: Record[Game], question: str) -> None:
    """Ask a player to confirm that a game should end. Someone who may not end it is refused."""
    _ = request.language
    record.game.stopped(request.player, moderator=request.permissions.manage_messages)
    await ask_to_confirm(app, request, record, _(question), button(record, _("End it"), "end"))


async def ask_to_confirm(
    app: App, request: Request, record: Record[Game], question: str, yes: Button, *others: Button
) -> None:
    """Ask a question with Keep playing as its way out. On a private view, ask it in place."""
    _ = request.language
    title = app.drawer.title_of(record.game, _)  # they may be in several games
    stay = button(record, _("Keep playing"), "stay")
    page = Page(
        [f"-# {title}", question], [[yes._replace(style=ButtonStyle.danger), *others, stay]]
    )
    if isinstance(request, Click):
        await keypad.ask_on_own_view(app, request, record, page)
    else:
        await request.tell(page)


async def _stay(app: App, click: Click, record: Record[Game]) -> None:
    """Answer Keep playing, with the player's keypad if they have one."""
    _, game = click.language, record.game
    if app.drawer.keypad_entry(game, click.player):
        await keypad.open_keypad(app, click, record)
    else:
        await click.edit(
            Page([_("That game is over.") if game.outcome else _("The game goes on.")])
        )


async def _confirm(app: App, click: Click, record: Record[Game]) -> None:
    """Answer End it. Ask again if the game has moved on, and ending it is a loss."""
    me, may = click.player, click.permissions.manage_messages
    if click.target.revision != record.revision and record.game.is_lost_by_stopping(me):
        await stop(app, click, record)
    else:
        await moves.play(app, click, record, lambda g: g.given_up(me, moderator=may), retry=True)


# Every mode has these. A moderator may be an onlooker, so the game itself says who can stop it.
CONTROLS = {
    "resume": Control(answers.show),
    "quit": Control(stop, allows_onlookers=True),
    "end": Control(_confirm, allows_onlookers=True),
    "stay": Control(_stay, allows_onlookers=True),
}
