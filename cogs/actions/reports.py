"""Actions that look back: a game's review and a player's statistics."""

from functools import partial

from bot import dailies
from bot.language import language
from bot.stats import load_stats
from bot.store import Record
from cogs.boards import review as review_board
from cogs.boards import stats as stats_board
from cogs.requests import Command
from hitblow.games.game import Mode
from hitblow.refusals import Reason, Refusal
from hitblow.review import review as judge


async def game_to_review(command: Command) -> Record:
    """The channel's last crack or duel, or the caller's last daily: whichever ended later."""
    store = command.bot.store
    public = await store.last_guessed(command.place.channel_id)
    daily = await dailies.latest(store, command.place.guild_id, command.player)
    over = [r for r in (daily, public) if r and r.game.outcome and r.game.turns]
    if not over:
        raise Refusal(Reason.NOTHING_TO_REVIEW)
    return max(over, key=lambda record: (record.moved_at, record.id))


async def review(command: Command, record: Record) -> None:
    """In a duel each side gets their own guesses reviewed, and an onlooker the challenger's."""
    game = record.game
    if not (game.outcome and game.turns):  # as after a backup is restored: keep the secret
        raise Refusal(Reason.NOTHING_TO_REVIEW)
    guesser = command.player if game.clues_for(command.player) else game.player
    private, secret = game.mode is Mode.DAILY, game.target_of(guesser)
    await command.defer(private=private)
    work = partial(judge, game.rules, game.clues_for(guesser), secret, game.seed)
    judged = await command.bot.solver.search(command, work)
    _ = command.language if private else language(record.place.language)
    board = review_board.draw(judged, secret, guesser if game.mode is Mode.DUEL else None, _)
    await (command.whisper if private else command.post)(board)


async def stats(command: Command, player: int) -> None:
    guild_id, bot = command.place.guild_id, command.bot
    if guild_id is None and player != command.player:
        raise Refusal(Reason.SERVER_ONLY)  # what others play in their DMs is their own affair
    found = await load_stats(bot.store, guild_id, player, dailies.today(bot.settings.timezone))
    await command.post(stats_board.draw(found, command.language))
