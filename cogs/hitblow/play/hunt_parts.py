"""The parts of a board on which people guess."""

from cogs.hitblow.storage.records import Record
from cogs.hitblow.ui import parts
from cogs.hitblow.ui.page import Button
from cogs.hitblow.ui.parts import button
from hitblow.games.game import Outcome
from hitblow.games.hunt import Hunt
from hitblow.text.charts import candidates_line
from hitblow.text.language import N_, Language
from hitblow.text.terms import ENDINGS, mention, ruled_out

_ENDINGS = ENDINGS | {
    Outcome.OUT_OF_TURNS: N_("Out of guesses!"),
    Outcome.RESIGNED: N_("This game was given up."),
}


def status(game: Hunt, _: Language, setter: int | None = None) -> list[str]:
    """Say how a hunt stands, or how it ended. Pass `setter` if a person chose the secret."""
    return _ending(game, setter, _) if game.outcome else progress(game, game.player, _)


def progress(game: Hunt, guesser: int, _: Language) -> list[str]:
    """Say which digits are ruled out, and how many guesses are left."""
    clues = game.clues_for(guesser)
    lines = []
    if game.shows_help:
        lines += (
            ruled_out(game.ruled_out_for(guesser), game.variant, _)
            if clues
            else [candidates_line(game.rules.size, _)]
        )
    guesses = game.guesses_left(guesser)
    return [*lines, _("Guesses left: {left} of {limit}", left=guesses, limit=game.limit)]


def table(game: Hunt, guesser: int, _: Language) -> list[str]:
    """Draw the table of the clues that a guesser has."""
    return parts.table(game, game.clues_for(guesser), _)


def guess_buttons(record: Record[Hunt], _: Language) -> list[Button]:
    """Build the Guess and Type it buttons."""
    keypad = button(record, _("Guess"), "keypad", None, main=True)
    return [keypad, button(record, _("Type it"), "ask-guess")]


def ending_buttons(record: Record[Hunt], _: Language) -> list[Button]:
    """Build the Play again and Review buttons."""
    again = button(record, _("Play again"), "again", main=True)
    return [again, button(record, _("Review"), "review", disabled=not record.game.is_reviewable)]


def _ending(game: Hunt, setter: int | None, _: Language) -> list[str]:
    """Say who found the secret, or why the hunt ended and what the secret was."""
    assert game.outcome is not None
    secret = game.variant.show(game.target_of(game.player))
    if game.winner is None:
        is_late = game.outcome is Outcome.TIMED_OUT and game.deadline
        why = _("Time is up.") if is_late else _(_ENDINGS[game.outcome])
        told = N_("{player}'s secret was {secret}.") if setter else N_("My secret was {secret}.")
        return [why, _(told, player=mention(game.player, _), secret=secret)]
    facts = {"player": mention(game.winner, _), "secret": secret}
    cracked = _.plural(
        "**{player} cracked it:** {secret}, in {count} guess!",
        "**{player} cracked it:** {secret}, in {count} guesses!",
        len(game.turns),
        **facts,
    )
    return [cracked]
