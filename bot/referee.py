"""The one path that every move takes: apply it, let the bot reply, save."""

from dataclasses import dataclass

from discord.utils import utcnow

from bot.solver import Asker, Solver
from bot.store import Place, Record, Store
from hitblow import games
from hitblow.games.game import Game, Move
from hitblow.refusals import Reason, Refusal


def now() -> int:
    return int(utcnow().timestamp())


@dataclass(frozen=True)
class Referee:
    store: Store
    solver: Solver
    idle_seconds: int

    def is_idle(self, record: Record) -> bool:
        return now() - record.moved_at >= self.idle_seconds

    async def begin(self, asker: Asker, game: Game, place: Place) -> Record:
        """Give a new game the channel, if it is free or its game has gone idle."""
        while True:
            if sitting := await self.store.live(place.channel_id):
                if not self.is_idle(sitting):
                    raise Refusal(
                        Reason.CHANNEL_BUSY, player=sitting.game.player, link=link(sitting)
                    )
                await self.store.save(sitting, games.time_out(sitting.game), now())
            game = await self.solver.take_turn(asker, game)
            if record := await self.store.add(game, place, now()):
                return record

    async def move(
        self, asker: Asker, record: Record, move: Move, *, retry: bool = False
    ) -> Record:
        """Of two racing moves one is saved. The other is refused or, with `retry`, played next."""
        while True:
            game = await self.solver.take_turn(asker, move(record.game))
            if saved := await self.store.save(record, game, now()):
                return saved
            if not retry:
                raise Refusal(Reason.OVERTAKEN)
            record = await self.store.get(record.id)


def link(record: Record) -> str:
    place = record.place
    channel = f"https://discord.com/channels/{place.guild_id or '@me'}/{place.channel_id}"
    return f"{channel}/{record.message_id}" if record.message_id else channel
