"""What players see. Every board is a pure function of stored facts and a language."""

from bot.language import language
from bot.store import Record
from cogs.boards import think
from cogs.boards.parts import Board


def draw(record: Record) -> Board:
    return think.draw(record, language(record.place.language))
