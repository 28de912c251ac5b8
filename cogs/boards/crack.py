"""The board of a game in which people guess the bot's secret."""

from bot.language import Language
from bot.store import Record
from bot.words.charts import clue_rows, decimal, trail
from bot.words.terms import ENDINGS, mention
from cogs.boards.parts import Board, button, small_print
from hitblow.deduction import counts, remaining
from hitblow.games.game import GUESS_LIMIT, Game, Outcome
from hitblow.review import Outlook


def draw(record: Record, _: Language) -> Board:
    game = record.game
    left = counts(game.rules, game.clues, 0)
    table = clue_rows(game.clues, left, _, bars=False)  # a phone needs the room for the name
    rows = [f"`{row}` {mention(turn.by, _)}" for row, turn in zip(table, game.turns, strict=True)]
    if game.outcome:
        heading = ending(game, _)
        buttons = [button(record, _("Play again"), "again", main=True)]
        if game.turns:
            buttons.append(button(record, _("Review"), "review"))
    else:
        heading = [_("**Crack my number!** Anyone can guess."), guesses_left(game, _)]
        buttons = [
            button(record, _("Guess"), "ask-guess", main=True),
            button(record, _("Hint"), "hint"),
        ]
    assisted = [f"-# {_('Assisted: a hint was used.')}"] if game.assisted else []
    return Board([*heading, *rows, *known(game, _), *assisted, *small_print(game, _)], [buttons])


def guesses_left(game: Game, _: Language) -> str:
    left = GUESS_LIMIT - len(game.turns)
    return _("Guesses left: {left} of {limit}", left=left, limit=GUESS_LIMIT)


def known(game: Game, _: Language) -> list[str]:
    lines = [trail(counts(game.rules, game.clues, 0), _)]
    if game.turns and not game.outcome:
        out = sorted(set(game.rules.symbols) - remaining(game.rules, game.clues).symbols())
        lines.append(_("Digits ruled out: {digits}", digits=" ".join(out) or _("none yet")))
    return lines


def ending(game: Game, _: Language) -> list[str]:
    if game.winner is not None:
        cracked = _.plural(
            "{player} cracked it: **{secret}**, in {count} guess!",
            "{player} cracked it: **{secret}**, in {count} guesses!",
            len(game.turns),
            player=mention(game.winner, _),
            secret=game.secret,
        )
        return [cracked]
    assert game.outcome is not None
    how = _("Out of guesses!") if game.outcome is Outcome.OUT_OF_TURNS else _(ENDINGS[game.outcome])
    return [how, _("My number was **{secret}**.", secret=game.secret)]


def hint(advice: Outlook, _: Language) -> str:
    if advice.candidates == 1:
        return _("Hint: only **{guess}** fits the clues.", guess=advice.guess)
    return _(
        "Hint: try **{guess}**. Of {candidates} candidates it typically leaves {typical}, "
        "and {worst} at most.",
        guess=advice.guess,
        candidates=f"{advice.candidates:,}",
        typical=decimal(advice.typical),
        worst=f"{advice.worst:,}",
    )
