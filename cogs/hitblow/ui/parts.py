"""The parts that games' boards are made of."""

from collections.abc import Sequence

from discord import ButtonStyle
from discord.ui import Modal

from cogs.hitblow.storage.records import Record
from cogs.hitblow.ui.form import form, text_field
from cogs.hitblow.ui.ids import Setup, game_id, plain_id
from cogs.hitblow.ui.page import FENCE, Button, Page, Tone
from hitblow.games.game import BOT, Game, Outcome
from hitblow.rules import Clue
from hitblow.text.charts import clue_table
from hitblow.text.language import Language
from hitblow.text.terms import legend, rules_line


def button(
    record: Record[Game],
    label: str,
    action: str,
    value: object = "",
    *,
    main: bool = False,
    disabled: bool = False,
) -> Button:
    """Build a button for one of a game's controls. A `main` one is highlighted."""
    style = ButtonStyle.primary if main else ButtonStyle.secondary
    return Button(label, game_id(record, action, value), style, disabled)


def code_form(
    record: Record[Game],
    action: str,
    title: str,
    label: str,
    _: Language,
    above: Sequence[str] = (),
) -> Modal:
    """Build a form that asks for one code, and is sent to the control `action`."""
    field = text_field(label, rules_line(record.game.variant, _, record.game.is_numeron))
    return form(title, game_id(record, action, record.game.round or ""), field, above=above)


def refresh_button(record: Record[Game], _: Language) -> Button:
    """Build the button that redraws a private view, which the bot cannot do after 15 minutes."""
    return button(record, _("Refresh"), "refresh", None)


def more_games(chosen: str, _: Language) -> Button:
    """Build the button that opens the home panel, with the choices that a game has kept."""
    return Button(_("More games"), plain_id("home", None, Setup.read(chosen)))


def link_to_board(record: Record[Game], _: Language) -> Page:
    """Draw the line that is left of a board which a newer one has replaced."""
    return Page([_("-# This game has [a newer board]({link}).", link=record.link)])


def countdown(moment: int) -> str:
    """Write a moment so that Discord shows it as "in 5 minutes", and keeps it current."""
    return f"<t:{moment}:R>"


def fixed_width(rows: Sequence[str]) -> list[str]:
    """Put lines in a code block, unless there are none."""
    return [FENCE, *rows, FENCE] if rows else []


def table(game: Game, clues: tuple[Clue, ...], _: Language) -> list[str]:
    """Draw a table of clues. After the first clue, it explains its last column."""
    rows = clue_table(game, clues, _)
    needs_key = len(clues) == 1 and rows[0].endswith(_("left"))  # a wide table drops that column
    return [*fixed_width(rows), *[_("-# Left: how many secrets still fit.")] * needs_key]


def rules_and_key(game: Game, _: Language, *, is_new: bool | None = None) -> list[str]:
    """Write the rules in small print and, until the first score, what a score means."""
    is_new = not game.turns if is_new is None else is_new
    key = legend(game, _) if is_new and not game.outcome else []
    return [f"-# {line}" for line in (rules_line(game.variant, _, game.is_numeron), *key)]


def rules_or_table(game: Game, clues: tuple[Clue, ...], _: Language) -> list[str]:
    """Write the rules until there is a clue, and then the table. Above keys, only one fits."""
    return table(game, clues, _) if clues else rules_and_key(game, _, is_new=True)


def tone_of(game: Game) -> Tone:
    """Return a board's accent colour: for a live game, a win, or any other ending."""
    if not game.outcome:
        return Tone.ASKING
    is_won = game.outcome is Outcome.FOUND if game.winner is None else game.winner != BOT
    return Tone.WON if is_won else Tone.ENDED
