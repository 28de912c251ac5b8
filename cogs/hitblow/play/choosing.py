"""Choosing a secret in private, for others to find."""

from functools import partial
from typing import Any

from cogs.hitblow.play import guessing, moves
from cogs.hitblow.play.app import App
from cogs.hitblow.play.drawer import Entry
from cogs.hitblow.storage.records import Record
from cogs.hitblow.transport.requests import Click, Request
from cogs.hitblow.ui.page import Button
from cogs.hitblow.ui.parts import button, code_form
from hitblow.games.hunt import ChosenSecret
from hitblow.refusals import Refusal
from hitblow.text.language import N_, Language


def buttons(record: Record[ChosenSecret], _: Language, is_chosen: bool = False) -> list[Button]:
    """Build the two buttons for choosing a secret: by keypad, and by form."""
    return [
        button(record, _("Choose secret"), "keypad", None, main=not is_chosen),
        button(record, _("Type it"), "ask-secret", disabled=is_chosen),
    ]


def entry(game: ChosenSecret, player: int) -> Entry[Any] | None:
    """Say what a player's keypad is for: their secret until they have chosen it, then a guess."""
    if game.awaits_secret_from(player):
        return Entry("secret", "ask-secret", partial(game.with_secret, player))
    return guessing.entry(game, player) if game.has_begun else None


async def ask_secret(app: App, click: Click, record: Record[ChosenSecret]) -> None:
    """Open the form for a secret."""
    _ = click.language
    record.game.check_choosing(click.player)
    await click.open_form(code_form(record, "secret", _("Choose secret"), _("Your secret"), _))


async def take_secret(app: App, click: Click, record: Record[ChosenSecret]) -> None:
    """Save the secret that came in the form."""
    await moves.play_own(app, click, record, lambda g: g.with_secret(click.player, click.value))


async def take_typed(app: App, request: Request, record: Record[ChosenSecret], text: str) -> None:
    """Take a typed code as a guess, but warn someone who may have typed their secret."""
    if request.place.guild_id and record.game.awaits_secret_from(request.player):
        raise Refusal(
            N_("If that was your secret, it is public now: choose another, with the button.")
        )
    await guessing.guess(app, request, record, text)
