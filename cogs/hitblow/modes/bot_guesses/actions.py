"""What the buttons of the main game do."""

from dataclasses import replace
from functools import partial
from typing import Any

from cogs.hitblow.play import moves, stopping
from cogs.hitblow.play.app import App
from cogs.hitblow.play.drawer import Entry
from cogs.hitblow.storage.records import Record
from cogs.hitblow.system.chance import new_secret
from cogs.hitblow.transport.requests import Click, Request
from cogs.hitblow.ui.parts import code_form
from hitblow.games.bot_guesses import BotGuesses
from hitblow.games.crack import Crack
from hitblow.refusals import Refusal
from hitblow.rules import Score
from hitblow.text.language import N_
from hitblow.variant import Variant


async def begin(app: App, request: Request, variant: Variant, **facts: Any) -> None:
    await moves.begin(app, request, BotGuesses(**moves.new_facts(request, variant), **facts))


async def play_again(app: App, click: Click, record: Record[BotGuesses]) -> None:
    game = record.game
    lies = game.lies - game.forgiven
    await begin(app, click, game.variant, total_first=game.total_first, lies=lies, help=game.help)


async def swap_sides(app: App, click: Click, record: Record[BotGuesses]) -> None:
    """Start a crack, in which the player tries to beat the bot's number of guesses."""
    game = record.game
    crack = Crack(**moves.new_facts(click, game.variant), secret=new_secret(game.rules))
    crack = replace(crack, total_first=game.total_first, help=game.help, to_beat=len(game.turns))
    await moves.begin(app, click, crack)


def entry(game: BotGuesses, player: int) -> Entry[BotGuesses] | None:
    """Give a keypad for revealing the secret, once the player has been called out."""
    is_waiting = not game.guess  # and so called out
    return Entry("reveal", "ask-reveal", partial(game.revealed, player)) if is_waiting else None


async def tap_score(app: App, click: Click, record: Record[BotGuesses]) -> None:
    """Answer the bot's guess with the score on the button."""
    said = Score(*map(int, click.value))
    await moves.play(app, click, record, lambda game: game.answered(click.player, said))


async def undo(app: App, request: Request, record: Record[BotGuesses]) -> None:
    await check_not_final(app, record)
    await moves.play(app, request, record, lambda game: game.undone(request.player))


async def mend(app: App, click: Click, record: Record[BotGuesses]) -> None:
    """Correct every false answer after a reveal, and play on."""
    await check_not_final(app, record)
    await moves.play(app, click, record, lambda game: game.mended(click.player))


async def check_not_final(app: App, record: Record[BotGuesses]) -> None:
    """Refuse to reopen a finished game if its player has since begun another here."""
    if record.game.outcome:
        player, channel_id = record.game.player, record.place.channel_id
        begun = await app.store.begun_by(player, channel_id, since=record.moved_at)
        if any(other.id > record.id for other in begun):
            raise Refusal(N_("You have started another game here, so that one is final."))


async def forgive(app: App, click: Click, record: Record[BotGuesses]) -> None:
    """Let the bot allow for the false answers, and go on guessing."""
    await moves.play(app, click, record, lambda game: game.forgiving(click.player))


async def ask_reveal(app: App, click: Click, record: Record[BotGuesses]) -> None:
    _ = click.language
    await click.open_form(code_form(record, "reveal", _("Reveal"), _("What was your secret?"), _))


async def reveal(app: App, request: Request, record: Record[BotGuesses], text: str) -> None:
    await moves.play_own(app, request, record, lambda game: game.revealed(request.player, text))


async def give_up(app: App, click: Click, record: Record[BotGuesses]) -> None:
    question = N_("End this game without finding out which answer was false?")
    await stopping.ask_first(app, click, record, question)
