"""The daily: its private board, and the part of it that can be shared."""

from collections.abc import Sequence

from bot.language import N_, Language, language
from bot.storage import dailies
from bot.storage.dailies import Standing
from bot.storage.games import Page
from bot.storage.records import Record
from bot.words.terms import mention, score_label, streak_line
from cogs import leaving
from cogs.app import App
from cogs.callers import Caller, Click
from cogs.components import Board, button, fixed_width, small_print, tone_of
from cogs.delivery import show
from cogs.modes import hunt
from cogs.modes.mode import Control, Mode
from hitblow.games.daily import Daily
from hitblow.games.hunt import GUESS_LIMIT
from hitblow.refusals import Reason, Refusal


async def start(caller: Caller) -> None:
    if caller.place.guild_id is None:
        raise Refusal(Reason.SERVER_ONLY)
    app, day = caller.app, caller.app.today().isoformat()
    await show(caller, await dailies.open_daily(app.store, caller.place, caller.player, day))


async def share(click: Click, record: Record[Daily]) -> None:
    async with click.app.store.once(record, Page.SHARE) as is_first:
        if not is_first:
            raise Refusal(Reason.ALREADY_SHARED)
        await click.post(shared(record.game, language(record.place.language)))


async def footer(app: App, record: Record[Daily], _: Language) -> list[str]:
    if not record.game.outcome:
        return []
    streak = await dailies.streak(app.store, record.place.guild_id, record.game.player, app.today())
    return results(await dailies.standings(app.store, record), streak, _)


def draw(record: Record[Daily], _: Language) -> Board:
    game = record.game
    if game.outcome:
        share = button(record, _("Share"), "share", main=True)
        buttons = [share, button(record, _("Review"), "review", disabled=not game.turns)]
    else:
        guess = button(record, _("Guess"), "ask-guess", main=True)
        buttons = [guess, button(record, _("Give up for today"), "stop")]
    table = fixed_width(hunt.table(game, game.player, _))
    lines = [_title(game, _), *small_print(game, _), *table]
    return Board(lines, [buttons], hunt.status(game, _), tone_of(game))


def results(standings: Sequence[Standing], streak: int, _: Language) -> list[str]:
    lines = [
        _.plural(
            "#{rank} {player}: {count} guess",
            "#{rank} {player}: {count} guesses",
            guesses,
            rank=rank,
            player=who,
        )
        for rank, player, guesses in standings
        for who in [mention(player, _)]
    ]
    table = lines or [_("Nobody has solved it yet.")]
    return [streak_line(streak, _), _("**The day's standings**"), *table]


def shared(game: Daily, _: Language) -> Board:
    """Scores with no guesses say nothing of the secret."""
    tally = f"{len(game.turns) if game.winner else 'X'}/{GUESS_LIMIT}"
    rows = [
        f"{'🟩' * hits}{'🟡' * blows}{'▫️' * (game.rules.length - hits - blows)} "
        + score_label(turn.score, game, _)
        for turn in game.turns
        for hits, blows in [turn.score]
    ]
    invitation = _("-# Try it with `/hitblow daily`.")
    lines = [_title(game, _), f"{mention(game.player, _)} {tally}", *rows, invitation]
    return Board(lines, tone=tone_of(game))


def _title(game: Daily, _: Language) -> str:
    return _("**Daily puzzle, {day}**", day=game.day)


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
