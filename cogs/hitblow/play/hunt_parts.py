"""The parts of a board on which people guess."""

from cogs.hitblow.storage.records import Record
from cogs.hitblow.ui import parts
from cogs.hitblow.ui.page import Button
from cogs.hitblow.ui.parts import button
from hitblow.games.game import Outcome
from hitblow.games.hunt import Hunt
from hitblow.text.charts import candidates_line
from hitblow.text.language import N_, Language
from hitblow.text.terms import ENDINGS, mention

_ENDINGS = ENDINGS | {
    Outcome.OUT_OF_TURNS: N_("Out of guesses!"),
    Outcome.RESIGNED: N_("This game was given up."),
}


def status(game: Hunt, _: Language, setter: int | None = None) -> list[str]:
    """Say how a hunt stands, or how it ended. Pass `setter` if a person chose the secret."""
    return _ending(game, setter, _) if game.outcome else progress(game, game.player, _)


def progress(game: Hunt, guesser: int, _: Language) -> list[str]:
    """Say how many guesses are left and, before there is a table, how many candidates."""
    is_new = game.shows_help and not game.clues_for(guesser)
    guesses = _(
        "Guesses left: {left} of {limit}", left=game.guesses_left(guesser), limit=game.limit
    )
    return [candidates_line(game.rules.size, _), guesses] if is_new else [guesses]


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
