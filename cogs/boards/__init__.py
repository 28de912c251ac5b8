"""What players see. Every board is a pure function of stored facts and a language."""

from bot.language import language
from bot.store import Record
from cogs.boards import crack, daily, duel, think
from cogs.boards.parts import Board
from hitblow.games.game import Mode

_BOARDS = {
    Mode.THINK: think.draw,
    Mode.CRACK: crack.draw,
    Mode.DUEL: duel.draw,
    Mode.DAILY: daily.draw,
}


def draw(record: Record) -> Board:
    return _BOARDS[record.game.mode](record, language(record.place.language))
