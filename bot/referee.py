"""The one path that every move takes: apply it, let the bot reply, save."""

from collections.abc import Callable
from dataclasses import dataclass

from bot import clock
from bot.solver import Asker, Solver
from bot.storage.games import Store
from bot.storage.records import G, Place, Record
from hitblow.games.game import Game
from hitblow.refusals import Reason, Refusal


@dataclass(frozen=True)
class Referee:
    store: Store
    solver: Solver
    idle_minutes: int

    def is_idle(self, record: Record[Game]) -> bool:
        return clock.now() - record.moved_at >= self.idle_minutes * 60

    async def begin(self, asker: Asker, game: G, place: Place) -> Record[G]:
        """Give a new game the channel, if it is free or its game has gone idle."""
        while True:
            if sitting := await self.store.live(place.channel_id):
                if not self.is_idle(sitting):
                    player = sitting.game.player
                    raise Refusal(Reason.CHANNEL_BUSY, player=player, link=link(sitting))
                await self.store.save(sitting, sitting.game.timed_out(), clock.now())
            game = await self.solver.take_turn(asker, game)
            if record := await self.store.add(game, place, clock.now()):
                return record

    async def move(
        self, asker: Asker, record: Record[G], move: Callable[[G], G], *, retry: bool = False
    ) -> Record[G]:
        """Of two racing moves one is saved. The other is refused or, with `retry`, played next."""
        while True:
            game = await self.solver.take_turn(asker, move(record.game))
            if saved := await self.store.save(record, game, clock.now()):
                return saved
            if not retry:
                raise Refusal(Reason.OVERTAKEN)
            record = (await self.store.get(record.id)).of(type(game))


def link(record: Record[Game]) -> str:
    place = record.place
    channel = f"https://discord.com/channels/{place.guild_id or '@me'}/{place.channel_id}"
    return f"{channel}/{record.message_id}" if record.message_id else channel
