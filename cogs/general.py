"""Actions that are the same in every mode, or belong to none."""

from bot.storage import standings
from bot.storage.stats import load_stats
from cogs import finding, leaving
from cogs.callers import Caller, Command
from cogs.delivery import show
from cogs.pages import stats as stats_page
from cogs.pages import top as top_page
from cogs.pages.help import how_to_play
from hitblow.games import GAMES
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
