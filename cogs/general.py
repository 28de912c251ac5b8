"""Actions that are the same in every mode, or belong to none."""

from bot.storage import erasure, standings
from bot.storage.records import Record
from bot.storage.stats import load_stats
from cogs import finding, leaving
from cogs.app import App
from cogs.callers import Caller, Click, Command
from cogs.components import Board
from cogs.delivery import board_of, refresh, show
from cogs.errors import best_effort
from cogs.pages import notices
from cogs.pages import stats as stats_page
from cogs.pages import top as top_page
from cogs.pages.help import how_to_play
from hitblow.games import GAMES
from hitblow.games.game import Game
from hitblow.refusals import Reason, Refusal


async def repost(command: Command) -> None:
    await show(command, await finding.game_to_show(command))


async def stop(command: Command, player: int | None) -> None:
    if player is None or player == command.player:
        await leaving.stop(command, await finding.game_to_stop(command))
    elif not leaving.is_moderator(command):
        raise Refusal(Reason.NOT_A_MODERATOR)
    else:
        await leaving.stop(command, await finding.game_of(command, player))


async def stats(command: Command, player: int) -> None:
    guild_id, app = command.place.guild_id, command.app
    if guild_id is None and player != command.player:
        raise Refusal(Reason.SERVER_ONLY)  # what others play in their DMs is their own affair
    found = await load_stats(app.store, guild_id, player, await app.calendar.today(guild_id))
    titles = {name: app.modes[game].title for name, game in GAMES.items()}
    await command.post(stats_page.draw(found, titles, app.public_language(command.place)))


async def top(command: Command, period: str) -> None:
    guild_id, app = command.server(), command.app
    ranking = standings.ranking_for(period, await app.calendar.today(guild_id))
    best = await standings.top_ten(app.store.database, guild_id, ranking)
    own = await standings.place_of(app.store.database, guild_id, ranking, command.player)
    await command.post(top_page.draw(period, best, own, app.public_language(command.place)))


async def teach(caller: Caller) -> None:
    await caller.whisper(how_to_play(caller.app.contact, caller.language))


async def ask_to_forget(command: Command) -> None:
    await command.whisper(notices.confirm_forgetting(command.language))


async def forget(click: Click) -> None:
    _ = click.language
    await click.defer()
    live = await erasure.forget_player(click.app.store, click.player)
    await click.edit(Board([_("Done: I have erased everything that I stored about you.")]))
    for record in live:
        await _say_what_became_of(click.app, record)


async def _say_what_became_of(app: App, record: Record[Game]) -> None:
    if await app.store.exists(record.id):
        await refresh(app, record.id)
    elif posted := board_of(app, record):
        with best_effort("clear an erased game's board"):
            await posted.edit(**app.message(notices.erased(app.language_of(record))))


async def keep(click: Click) -> None:
    _ = click.language
    await click.edit(Board([_("Nothing was erased.")]))
