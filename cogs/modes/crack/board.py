"""A crack's board, and a hint."""

from bot.storage.records import Record
from bot.text.language import Language
from bot.text.terms import mention
from cogs.play import hunt_parts
from cogs.ui.board import Board
from cogs.ui.parts import button, small_print, tone_of
from hitblow.games.crack import Crack
from hitblow.palette import Palette
from hitblow.review import Outlook

_MOST_NAMED = 20


def draw(record: Record[Crack], _: Language) -> Board:
    game = record.game
    table = hunt_parts.table(game, game.player, _, room=0)  # a phone needs the room for the name
    names = ["", *(mention(turn.by, _) for turn in game.turns)]
    rows = [f"`{row}` {name}" for row, name in zip(table, names, strict=False)]
    if game.outcome:
        again = button(record, _("Play again"), "again", main=True)
        buttons = [again, button(record, _("Review"), "review", disabled=not game.turns)]
    else:
        guess = button(record, _("Guess"), "ask-guess", main=True)
        buttons = [guess, button(record, _("Hint"), "hint")]
    lines = [_("**Crack my code!** Anyone can guess."), *small_print(game, _), *rows]
    lines += _hinted(game.hinted, _) if game.hinted else []
    return Board(lines, [buttons], hunt_parts.status(game, _), tone_of(game))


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
