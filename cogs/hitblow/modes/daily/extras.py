"""What the daily adds to its board, the home panel and a player's statistics."""

from collections import Counter
from dataclasses import replace
from datetime import date

from cogs.hitblow.calendar import Calendar
from cogs.hitblow.modes.daily.board import results, streak_line
from cogs.hitblow.play.app import App
from cogs.hitblow.play.mode import Extras
from cogs.hitblow.storage import dailies
from cogs.hitblow.storage.games import Store
from cogs.hitblow.storage.records import Place, Record
from cogs.hitblow.system import clock
from cogs.hitblow.transport.requests import Request
from cogs.hitblow.ui.page import Page
from cogs.hitblow.ui.parts import button
from hitblow.games.daily import Daily
from hitblow.games.game import Outcome
from hitblow.text.language import N_, Language


class DailyExtras(Extras):
    async def on_home_panel(self, app: App, request: Request) -> list[str]:
        _, place, me = request.language, request.place, request.player
        latest, today = (
            await dailies.latest(app.store, place, me),
            await app.calendar.today(place.scope),
        )
        parts = []
        if latest and latest.game.day == str(today):
            parts.append(
                _("Today's daily is done")
                if latest.game.outcome
                else _("Today's daily is in progress")
            )
        if streak := (await _tally(app.store, app.calendar, place, me)).streak:
            parts.append(streak_line(streak, _))
        return [" · ".join(parts)] * bool(parts) + await _left_unfinished(app.store, latest, _)

    async def in_stats(
        self, app: App, place: Place, player: int, games: Counter[str], _: Language
    ) -> list[str]:
        tally = await _tally(app.store, app.calendar, place, player)
        best = _.plural("Best streak: {count} day", "Best streak: {count} days", tally.best_streak)
        solved = _(
            "Dailies solved: {solved} of {tried} ({share})",
            solved=_.number(tally.solved),
            tried=_.number(tally.finished),
            share=_.percent(tally.solved / max(1, tally.finished)),
        )
        return [streak_line(tally.streak, _), best, solved]


async def add_to_board(
    store: Store, calendar: Calendar, record: Record[Daily], board: Page, _: Language
) -> Page:
    """Add what other dailies say: an unfinished one, and at the end the standings."""
    game = record.game
    if game.turns and not game.outcome:
        return board
    place, day = record.place, date.fromisoformat(game.day)
    previous = await dailies.latest(store, place, game.player, before=day)
    lines, rows = await _left_unfinished(store, previous, _), board.rows
    if previous and _is_half_played(previous.game):
        lines.append(_("Your daily of {day} is still open.", day=previous.game.day))
        rows = [[button(previous, _("Resume"), "resume")], *rows]
    if game.outcome:
        standings = await dailies.standings(store, place, game.day, game.player)
        streak = (await _tally(store, calendar, place, game.player)).streak
        next_at = calendar.end_of(place.scope, day)
        lines += results(standings, streak, next_at if next_at > clock.now() else None, _)
    return replace(board, prompt=[*board.prompt, *lines], rows=rows)


def _is_half_played(game: Daily) -> bool:
    """Say whether a daily has guesses and can take more, as it can for a while after midnight."""
    return bool(game.turns) and not (game.outcome or game.is_overdue(clock.now()))


async def _left_unfinished(store: Store, record: Record[Daily] | None, _: Language) -> list[str]:
    """Tell the secret of a daily that ran out of time, unless someone is still hunting it."""
    if not record:
        return []
    game = record.game
    ran_out = game.outcome is Outcome.TIMED_OUT or game.is_overdue(clock.now())
    day = date.fromisoformat(game.day)
    if not ran_out or await dailies.is_being_played(store, record.place, day):
        return []
    sentence = N_("You did not finish the daily of {day}. Its secret was {secret}.")
    return [_(sentence, day=day, secret=game.secret)]


async def _tally(store: Store, calendar: Calendar, place: Place, player: int) -> dailies.Tally:
    today = await calendar.today(place.scope)
    return await dailies.tally(store, place.scope, player, today)
