"""A crack's board, and a hint."""

from dataclasses import replace

from bot.storage.records import Record
from bot.text.language import N_, Language
from bot.text.terms import mention
from cogs.play import hunt_parts
from cogs.ui.board import Board
from cogs.ui.parts import button, small_print, tone_of
from hitblow.games.crack import Crack
from hitblow.palette import Palette
from hitblow.review import Outlook

_MOST_NAMED = 20


def draw(record: Record[Crack], _: Language) -> Board:
    board = draw_own(record, record.game.player, _)
    ways = [] if record.game.outcome else hunt_parts.ways_to_guess(record, _)
    return replace(board, rows=[[*ways, *board.rows[0]]])


def draw_own(record: Record[Crack], viewer: int, _: Language) -> Board:
    game = record.game
    title = _("**Crack my code!** Anyone can guess.")
    lines = [title, *small_print(game, _), *hunt_parts.table(game, viewer, _), *_guessers(game, _)]
    lines += _hinted(game.hinted, _) if game.hinted else []
    buttons = hunt_parts.ways_on(record, _) if game.outcome else [button(record, _("Hint"), "hint")]
    return Board(
        lines, [buttons], [*hunt_parts.status(game, _), *_compared(game, _)], tone_of(game)
    )


def _guessers(game: Crack, _: Language) -> list[str]:
    """Under the table, since a phone has no room for a name in each row."""
    turns: dict[int, list[str]] = {}
    for number, turn in enumerate(game.turns, 1):
        turns.setdefault(turn.by, []).append(str(number))
    each = [f"{mention(player, _)} {', '.join(numbers)}" for player, numbers in turns.items()]
    return [_("-# Guessed by: {players}", players=" · ".join(each))] if each else []


def _compared(game: Crack, _: Language) -> list[str]:
    if not (game.to_beat and game.outcome):
        return []
    if game.winner is None:
        sentence = N_("Guesses that I needed for your secret: {mine}. I win!")
    elif len(game.turns) == game.to_beat:
        sentence = N_("Guesses needed: you {yours}, me {mine}. A draw!")
    elif len(game.turns) < game.to_beat:
        sentence = N_("Guesses needed: you {yours}, me {mine}. You beat me!")
    else:
        sentence = N_("Guesses needed: you {yours}, me {mine}. I win!")
    return [_(sentence, yours=len(game.turns), mine=game.to_beat)]


def _hinted(players: tuple[int, ...], _: Language) -> list[str]:
    names = ", ".join(mention(player, _) for player in players[:_MOST_NAMED])
    more = "…" if len(players) > _MOST_NAMED else ""
    return [_("-# Took a hint, so cannot earn the win: {players}", players=names + more)]


def hint_line(advice: Outlook, palette: Palette, _: Language) -> str:
    guess = palette.show(advice.guess)
    if advice.candidates == 1:
        return _("Hint: only {guess} fits the clues.", guess=guess)
    return _(
        "Hint: try {guess}. Of {candidates} candidates it typically leaves {typical}, "
        "and {worst} at most.",
        guess=guess,
        candidates=_.number(advice.candidates),
        typical=_.number(advice.typical),
        worst=_.number(advice.worst),
    )
