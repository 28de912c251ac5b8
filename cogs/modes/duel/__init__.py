"""A duel's actions."""

import discord

from bot.chance import new_secret, new_seed
from bot.language import N_
from bot.storage.records import Record
from cogs import leaving, moves
from cogs.callers import Caller, Click
from cogs.components import Board, form
from cogs.modes import hunt
from cogs.modes.duel.board import draw
from cogs.modes.mode import Control, Mode, Typing
from cogs.pages import notices
from hitblow.games.duel import Duel
from hitblow.games.game import BOT, FORGOTTEN
from hitblow.palette import Palette
from hitblow.refusals import Reason, Refusal


async def challenge(
    caller: Caller, palette: Palette, user: discord.User | None, level: str | None
) -> None:
    _ = caller.language
    if user is None or user == caller.app.bot.user:
        await _begin(caller, BOT, palette, level or "normal")
    elif user.bot:
        raise Refusal(Reason.BAD_OPPONENT)
    elif not (caller.place.guild_id or caller.place.others_dm):
        raise Refusal(Reason.NEEDS_COMPANY)
    else:
        await _begin(caller, user.id, palette, None)
        if level:
            why = _("The level sets how well I play, so a duel with a person has none.")
            await caller.whisper(Board([why]))


async def rematch(click: Click, record: Record[Duel]) -> None:
    game = record.game
    await _begin(click, game.rival(click.player), game.palette, game.level)


async def _begin(caller: Caller, opponent: int, palette: Palette, level: str | None) -> None:
    if opponent in (caller.player, FORGOTTEN):
        raise Refusal(Reason.BAD_OPPONENT)
    game = Duel(
        rules=palette.rules,
        colours=palette.colours,
        player=caller.player,
        seed=new_seed(),
        opponent=opponent,
        opponent_secret=new_secret(palette.rules) if level else None,
        level=level,
    )
    await moves.begin(caller, game)


async def accept(click: Click, record: Record[Duel]) -> None:
    _check_challenged(click, record.game)
    await ask_secret(click, record)


async def stop(click: Click, record: Record[Duel]) -> None:
    """One button is Decline, then Cancel, then Resign."""
    if not record.game.opponent_secret:
        _check_challenged(click, record.game)
    if record.game.to_move is not None and not record.game.counts:
        await leaving.ask_first(click, record, N_("End this duel? It counts for nobody yet."))
    else:
        await leaving.stop(click, record)


def _check_challenged(click: Click, game: Duel) -> None:
    game.check_live()
    if click.player != game.opponent:
        raise Refusal(Reason.NOT_YOUR_BUTTON, player=game.opponent)


async def typed_guess(caller: Caller, record: Record[Duel], text: str) -> None:
    if caller.place.guild_id and not record.game.secret_of(caller.player):
        raise Refusal(Reason.SECRET_IN_PUBLIC)
    await hunt.guess(caller, record, text)


async def ask_secret(click: Click, record: Record[Duel]) -> None:
    _ = click.language
    record.game.check_choosing(click.player)
    # Accepting takes up the player's place here. Say so before they think of a number.
    for other in await click.app.store.live(record.place.channel_id):
        is_theirs = other.id != record.id and click.player in other.game.occupants
        if is_theirs and not click.app.referee.is_idle(other):
            await click.whisper(notices.in_the_way(other, None, _))
            return
    await click.ask(form(record, "secret", _("Choose secret"), _("Your secret number"), _))


async def choose_secret(click: Click, record: Record[Duel]) -> None:
    await moves.play(click, record, lambda g: g.with_secret(click.player, click.value), retry=True)


async def claim_win(click: Click, record: Record[Duel]) -> None:
    referee = click.app.referee
    if record.game.to_move == click.player or not referee.is_idle(record):
        raise Refusal(Reason.TOO_SOON, minutes=referee.idle_minutes)
    await moves.play(click, record, Duel.timed_out)


MODE = Mode(
    game=Duel,
    title=N_("Duel"),
    draw=draw,
    typing=Typing(
        hunt.hears,
        typed_guess,
        advice=N_("Use the buttons on the duel's board, which `/hitblow show` brings back."),
    ),
    controls={
        "accept": Control(accept, any_revision=True),
        "ask-secret": Control(ask_secret, any_revision=True),
        "secret": Control(choose_secret, any_revision=True),
        "ask-guess": Control(hunt.ask_guess, any_revision=True),
        "guess": Control(hunt.submit_guess, any_revision=True),
        "stop": Control(stop),
        "claim": Control(claim_win),
        "rematch": Control(rematch, any_revision=True),
        "review": Control(hunt.review, any_revision=True, anyone=True),
    },
)
