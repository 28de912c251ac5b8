"""The daily: its private board, and the part of it that can be shared."""

from collections.abc import Sequence
from datetime import date

from bot.language import N_, Language
from bot.storage import dailies
from bot.storage.games import Page
from bot.storage.records import Record
from bot.storage.standings import Standing
from bot.words.terms import daily_title, mention, score_label, streak_line
from cogs import leaving
from cogs.app import App
from cogs.callers import Caller, Click
from cogs.components import Board, button, countdown, fixed_width, small_print, tone_of
from cogs.delivery import show
from cogs.modes import hunt
from cogs.modes.mode import Control, Mode
from cogs.pages.rankings import by_guesses
from hitblow.games.daily import Daily
from hitblow.games.hunt import GUESS_LIMIT
from hitblow.refusals import Reason, Refusal
from hitblow.rules import Score


async def start(caller: Caller) -> None:
    guild_id, app = caller.server(), caller.app
    day = await app.calendar.today(guild_id)
    closes = app.calendar.closing_time(guild_id, day)
    await show(
        caller, await dailies.open_daily(app.store, caller.place, caller.player, day, closes)
    )


async def share(click: Click, record: Record[Daily]) -> None:
    async with click.app.store.once(record, Page.SHARE) as is_first:
        if not is_first:
            raise Refusal(Reason.ALREADY_SHARED)
        await click.post(shared(record.game, click.app.public_language(record.place)))


async def footer(app: App, record: Record[Daily], _: Language) -> list[str]:
    game, guild_id = record.game, record.place.guild_id
    if not game.outcome:
        return []
    streak = await dailies.streak(
        app.store, guild_id, game.player, await app.calendar.today(guild_id)
    )
    standings = await dailies.standings(app.store, guild_id, game.day, game.player)
    return results(
        standings, streak, app.calendar.end_of(guild_id, date.fromisoformat(game.day)), _
    )


def draw(record: Record[Daily], _: Language) -> Board:
    game = record.game
    if game.outcome:
        share = button(record, _("Share"), "share", main=True)
        buttons = [share, button(record, _("Review"), "review", disabled=not game.turns)]
    else:
        guess = button(record, _("Guess"), "ask-guess", main=True)
        buttons = [guess, button(record, _("Give up for today"), "stop")]
    table = fixed_width(hunt.table(game, game.player, _))
    lines = [daily_title(game.day, _), *small_print(game, _), *table, *_told(game, _)]
    return Board(lines, [buttons], hunt.status(game, _), tone_of(game))


def results(standings: Sequence[Standing], streak: int, next_at: int, _: Language) -> list[str]:
    next_one = _("Next puzzle: {when}", when=countdown(next_at))
    table = by_guesses(standings, _) or [_("Nobody has solved it yet.")]
    return [streak_line(streak, _), next_one, _("**The day's standings**"), *table]


def shared(game: Daily, _: Language) -> Board:
    """Scores with no guesses say nothing of the secret."""
    tally = f"{len(game.turns) if game.winner else 'X'}/{GUESS_LIMIT}"
    scores = [turn.score for turn in game.turns]
    rows = [f"{_squares(score, game)} {score_label(score, game, _)}" for score in scores]
    invitation = _("-# Try it with `/hitblow daily`.")
    lines = [
        daily_title(game.day, _),
        f"{mention(game.player, _)} {tally}",
        *rows,
        *_told(game, _),
        invitation,
    ]
    return Board(lines, tone=tone_of(game))


def _told(game: Daily, _: Language) -> list[str]:
    line = _("-# The daily post has told this secret, so it counts only for your streak.")
    return [line] if game.is_told else []


def _squares(score: Score, game: Daily) -> str:
    return "🟩" * score.hits + "🟡" * score.blows + "▫️" * (game.rules.length - sum(score))


MODE = Mode(
    game=Daily,
    title=N_("Daily"),
    draw=draw,
    footer=footer,
    typing=None,
    controls={
        "ask-guess": Control(hunt.ask_guess, any_revision=True),
        "guess": Control(hunt.submit_guess, any_revision=True),
        "review": Control(hunt.review, any_revision=True),
        "share": Control(share),
        "stop": Control(leaving.stop),
    },
)
