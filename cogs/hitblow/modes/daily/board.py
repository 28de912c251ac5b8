"""The daily's private board, and the part of it that can be shared."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.hitblow.play import hunt_parts
from cogs.hitblow.storage.records import Record
from cogs.hitblow.storage.standings import Standing
from cogs.hitblow.ui.ids import plain_id
from cogs.hitblow.ui.page import Button, Page
from cogs.hitblow.ui.parts import button, countdown, rules_or_table, tone_of
from cogs.hitblow.ui.rankings import in_guesses, named, ranking
from hitblow.games.daily import Daily
from hitblow.rules import Score
from hitblow.text.language import Language
from hitblow.text.terms import score_label


def daily_title(day: object, _: Language) -> str:
    return _("**Daily puzzle, {day}**", day=day)


def streak_line(streak: int, _: Language) -> str:
    return _.plural("Daily streak: {count} day", "Daily streak: {count} days", streak)


def draw(record: Record[Daily], _: Language) -> Page:
    game = record.game
    if game.outcome:
        share = button(record, _("Share"), "share", main=True)
        in_public = _("Start a public game")
        again, review = hunt_parts.ending_buttons(record, _)
        buttons = [share, review, again._replace(label=in_public, style=ButtonStyle.secondary)]
    else:
        buttons = [button(record, _("Give up for today"), "stop")]
    lines = [daily_title(game.day, _), *rules_or_table(game, game.clues, _)]
    return Page(lines, [buttons], hunt_parts.status(game, _), tone_of(game))


def results(
    standings: Sequence[Standing], streak: int, next_at: int | None, _: Language
) -> list[str]:
    """Write what follows a finished daily: the streak, the next puzzle and the standings."""
    next_one = [_("Next puzzle: {when}", when=countdown(next_at))] if next_at else []
    table = ranking(standings, in_guesses, _) or [_("Nobody has solved it yet.")]
    return [streak_line(streak, _), *next_one, _("**The day's standings**"), *table]


def shared(game: Daily, _: Language) -> Page:
    """Draw a daily's scores for sharing. Without their guesses, they say nothing of the secret."""
    tally = f"{len(game.turns) if game.winner else 'X'}/{game.limit}"
    scores = [turn.score for turn in game.turns]
    rows = [f"{_squares(score, game)} {score_label(score, game, _)}" for score in scores]
    lines = [daily_title(game.day, _), f"{named(game.player)} {tally}", *rows]
    return Page(lines, [[play_button(_)]], tone=tone_of(game))


def play_button(_: Language) -> Button:
    return Button(_("Play"), plain_id("daily"), ButtonStyle.primary)


def _squares(score: Score, game: Daily) -> str:
    """Draw a score as coloured squares."""
    return "🟩" * score.hits + "🟡" * score.blows + "▫️" * (game.rules.length - sum(score))
