"""Actions of the games in which people guess: starting crack or the daily, guesses and hints."""

from bot import dailies
from bot.chance import new_secret, new_seed
from bot.language import language
from bot.referee import now
from bot.store import Record
from cogs import table
from cogs.boards import crack as crack_board
from cogs.boards import daily as daily_board
from cogs.boards.parts import form
from cogs.display import show
from cogs.requests import Click, Request
from hitblow import games
from hitblow.deduction import remaining
from hitblow.games import crack, duel
from hitblow.games.game import Mode
from hitblow.refusals import Reason, Refusal
from hitblow.review import outlook
from hitblow.rules import Rules
from hitblow.strategies import Question

_LATE_GUESS_SECONDS = 20  # this soon after a game ends, a guess may have been meant for it


async def start_crack(request: Request, rules: Rules) -> None:
    await table.begin(request, crack.start(rules, request.player, new_seed(), new_secret(rules)))


async def open_daily(request: Request) -> None:
    if request.place.guild_id is None:
        raise Refusal(Reason.SERVER_ONLY)
    day = dailies.today(request.bot.settings.timezone)
    record = await dailies.open_daily(request.bot.store, request.place, request.player, day)
    await show(request, record)


async def share(click: Click, record: Record) -> None:
    await click.post(daily_board.shared(record.game, language(record.place.language)))


async def game_to_guess_in(request: Request) -> Record:
    """The channel's game or the player's daily. A wrong pick could give the daily's answer away."""
    store, channel = request.bot.store, request.place.channel_id
    daily = await table.daily_in_hand(request)
    if daily is None:
        return await table.live_game(request)
    live = await store.live(channel)
    if live and live.game.mode is not Mode.THINK and live.game.admits(request.player):
        raise Refusal(Reason.WHICH_GAME)
    ended = await store.last_guessed(channel)
    if ended and ended.moved_at > max(daily.moved_at, now() - _LATE_GUESS_SECONDS):
        raise Refusal(Reason.WHICH_GAME)
    return daily


async def ask_guess(click: Click, record: Record) -> None:
    _ = click.language
    record.game.check_live()
    if record.game.mode is Mode.DUEL:
        duel.check_turn(record.game, click.player)
    await click.ask(form(record, "guess", _("Guess"), _("Your guess"), _))


async def guess(request: Request, record: Record, text: str) -> None:
    await table.play(request, record, lambda g: games.guess(g, request.player, text), retry=True)


async def hint(request: Request, record: Record) -> None:
    bot = request.bot
    record = await bot.referee.move(request, record, crack.take_hint, retry=True)
    game = record.game
    code = await bot.solver.guess(request, Question(game.rules, game.clues, seed=game.seed))
    advice = outlook(remaining(game.rules, game.clues), code)
    await show(request, record, crack_board.hint(advice, language(record.place.language)))
