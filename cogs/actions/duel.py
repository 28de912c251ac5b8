"""Actions that only a duel has."""

import discord

from bot.chance import new_secret, new_seed
from bot.store import Record
from cogs import table
from cogs.boards.parts import form
from cogs.requests import Click, Request
from hitblow.games import duel
from hitblow.games.game import BOT
from hitblow.refusals import Reason, Refusal
from hitblow.rules import Rules


async def challenge(request: Request, user: discord.User | None, rules: Rules, level: str) -> None:
    if user is None or user == request.bot.user:
        await _begin(request, BOT, rules, level)
    elif user.bot:
        raise Refusal(Reason.BAD_OPPONENT)
    elif request.place.guild_id is None:
        raise Refusal(Reason.SERVER_ONLY)
    else:
        await _begin(request, user.id, rules, None)


async def rematch(click: Click, record: Record) -> None:
    game = record.game
    await _begin(click, duel.rival(game, click.player), game.rules, game.level)


async def _begin(request: Request, opponent: int, rules: Rules, level: str | None) -> None:
    if level:
        game = duel.challenge_bot(rules, request.player, new_seed(), new_secret(rules), level)
    else:
        game = duel.challenge(rules, request.player, new_seed(), opponent)
    await table.begin(request, game)


async def ask_secret(click: Click, record: Record) -> None:
    _ = click.language
    duel.check_choosing(record.game, click.player)
    await click.ask(form(record, "secret", _("Choose secret"), _("Your secret number"), _))


async def choose_secret(click: Click, record: Record, text: str) -> None:
    await table.play(click, record, lambda g: duel.choose_secret(g, click.player, text), retry=True)


async def claim_win(click: Click, record: Record) -> None:
    if duel.to_move(record.game) == click.player or not click.bot.referee.is_idle(record):
        raise Refusal(Reason.TOO_SOON, minutes=click.bot.settings.idle_minutes)
    await table.play(click, record, duel.time_out)
