"""Which game a command or a typed message is meant for."""

from collections.abc import Sequence

from cogs.hitblow.play.app import App
from cogs.hitblow.referee import places_taken
from cogs.hitblow.storage.records import G, Record
from cogs.hitblow.system import clock
from cogs.hitblow.transport.requests import Request
from hitblow.games.game import EVERYONE, Game
from hitblow.games.hunt import Hunt
from hitblow.refusals import Refusal
from hitblow.text.language import N_

NO_GAME = N_("You have no game running here: start one with `/hitblow play`.")


def games_open_to(player: int, live: Sequence[Record[Game]]) -> list[Record[Game]]:
    """Return the games that a player can move in, with the likeliest first.

    The order is their own game, a race that they are running, any other shared game, and then
    challenges and riddles.
    """

    def order(record: Record[Game]) -> tuple[bool, bool, bool, bool, int]:
        game, held = record.game, places_taken(record.game)
        is_secret_hunt = isinstance(game, Hunt) and game.hides_guesses and game.has_begun
        is_hunting = held and is_secret_hunt and player in game.people
        return player not in held, not is_hunting, EVERYONE not in held, not held, -record.id

    return sorted((record for record in live if record.game.admits(player)), key=order)


async def public_games(app: App, request: Request) -> list[Record[Game]]:
    """Return the channel's games that a request could be meant for.

    A reply to a board is meant for that game alone, even if it is over.
    """
    return request.replied_to or games_open_to(
        request.player, await app.store.live(request.place.channel_id)
    )


async def latest_private(app: App, request: Request) -> list[Record[Game]]:
    """Return the player's latest private games, which follow them between channels."""
    return await app.store.latest_private(request.player, request.place, clock.now())


async def private_hunts(app: App, request: Request) -> list[Record[Game]]:
    """Return the player's private games that can still take a guess, such as today's daily."""
    hunts = [each for each in await latest_private(app, request) if isinstance(each.game, Hunt)]
    return [r for r in hunts if not (r.game.outcome or r.game.is_overdue(clock.now()))]


async def game_for(app: App, request: Request, kind: type[G], if_none: str = NO_GAME) -> Record[G]:
    """Return the player's likeliest game of one kind here, or refuse if there is none."""
    games = await public_games(app, request)
    fitting = [record for record in games if isinstance(record.game, kind)]
    return first(fitting or games, if_none).of(kind)


def first(records: Sequence[Record[G]], if_none: str = NO_GAME) -> Record[G]:
    """Return the first of some games, or refuse with the sentence `if_none`."""
    if not records:
        raise Refusal(if_none)
    return records[0]
