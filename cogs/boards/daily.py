"""The daily's private board, and the part of it that can be shared."""

from collections.abc import Sequence

from bot.dailies import Standing
from bot.language import Language
from bot.store import Record
from bot.words.charts import clue_rows
from bot.words.terms import mention, score_label
from cogs.boards import crack
from cogs.boards.parts import Board, button, fixed_width, small_print
from hitblow.deduction import counts
from hitblow.games.game import GUESS_LIMIT, Game


def draw(record: Record, _: Language) -> Board:
    game = record.game
    rows = fixed_width(clue_rows(game.clues, counts(game.rules, game.clues, 0), _))
    if game.outcome:
        status = crack.ending(game, _)
        controls = [[button(record, _("Share"), "share", main=True)]]
        if game.turns:
            controls[0].append(button(record, _("Review"), "review"))
    else:
        status = [crack.guesses_left(game, _)]
        controls = [
            [button(record, _("Guess"), "ask-guess", main=True)],
            [button(record, _("Give up for today"), "stop")],
        ]
    lines = [_title(game, _), *status, *rows, *crack.known(game, _), *small_print(game, _)]
    return Board(lines, controls)


def results(standings: Sequence[Standing], streak: int, _: Language) -> list[str]:
    lines = [
        _.plural(
            "#{rank} {player}: {count} guess",
            "#{rank} {player}: {count} guesses",
            guesses,
            rank=rank,
            player=mention(player, _),
        )
        for rank, player, guesses in standings
    ]
    table = lines or [_("Nobody has solved it yet.")]
    return [streak_line(streak, _), _("**The day's standings**"), *table]


def streak_line(streak: int, _: Language) -> str:
    return _.plural("Daily streak: {count} day", "Daily streak: {count} days", streak)


def shared(game: Game, _: Language) -> Board:
    """Scores with no guesses say nothing of the secret."""
    tally = f"{len(game.turns) if game.winner else 'X'}/{GUESS_LIMIT}"
    rows = [
        f"{'🟩' * hits}{'🟡' * blows}{'▫️' * (game.rules.length - hits - blows)} "
        + score_label(turn.score, _)
        for turn in game.turns
        for hits, blows in [turn.score]
    ]
    invitation = _("-# Try it with `/hitblow daily`.")
    return Board([_title(game, _), f"{mention(game.player, _)} {tally}", *rows, invitation])


def _title(game: Game, _: Language) -> str:
    return _("**Daily puzzle, {day}**", day=game.day)
