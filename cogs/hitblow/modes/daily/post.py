"""The daily post: how yesterday went, and who has played today."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta

from cogs.hitblow.modes.daily.board import daily_title, play_button
from cogs.hitblow.play.app import App
from cogs.hitblow.storage import dailies, standings
from cogs.hitblow.storage.records import Place
from cogs.hitblow.ui.page import News, Page, Tone
from cogs.hitblow.ui.rankings import in_guesses, in_points, name_list, named
from hitblow.text.language import N_, Language

_NAMED_YESTERDAY, _NAMED_TODAY = 100, 50
_UNSOLVED = {dailies.MISSED: N_("Did not find it"), dailies.PLAYING: N_("Still looking")}


async def draw(app: App, place: Place, day: date, is_final: bool = False) -> Page:
    """Draw a day's post. One that `is_final` leaves out the people who are still looking."""
    _, players = (
        app.drawer.public_language(place),
        await dailies.players(app.store, place.scope, day),
    )
    if is_final:
        players.pop(dailies.PLAYING, None)
    about = _("One secret for the whole server, and only you see your guesses.")
    today = [daily_title(day, _), about, *grouped(players, _NAMED_TODAY, _)]
    lines = await _yesterday(app, place, day - timedelta(1), _)
    lines += await _champions(app, place.scope, day, _) if day.weekday() == 0 else []
    return await app.drawer.with_names(Page(lines, [[play_button(_)]], today, Tone.ASKING), place)


def ping(role: int, day: date, link: str, _: Language) -> News:
    """Write the message that pings a role about a day's post."""
    line = f"<@&{role}> " + _("The daily puzzle for {day} is here.", day=day)
    return News(0, [line, link], people=(), roles=[role])


async def _yesterday(app: App, place: Place, day: date, _: Language) -> list[str]:
    """Say how a day went, with its secret once nobody is still hunting it."""
    guild_id = place.scope
    if not (secret := await dailies.secret_of(app.store, guild_id, day)):
        return []
    if await dailies.is_being_played(app.store, place, day):
        lines = [_("Yesterday's secret will be here once its last player has finished.")]
    else:
        lines = [_("Yesterday's secret was {secret}.", secret=secret)]
    players = await dailies.players(app.store, guild_id, day)
    lines += grouped(players, _NAMED_YESTERDAY, _) or [_("Nobody played it.")]
    if streak := await dailies.servers_streak(app.store, guild_id, day):
        lines.append(
            _.plural("🔥 Server streak: {count} day", "🔥 Server streak: {count} days", streak)
        )
    return lines


async def _champions(app: App, guild_id: int, monday: date, _: Language) -> list[str]:
    """Name whoever had the most points in the week before this Monday."""
    week = standings.ranking_for("last-week", monday)
    if not (best := await standings.top_ten(app.store.database, guild_id, week)):
        return []
    names = _.listed(named(each.player) for each in best if each.rank == 1)
    sentence = N_("👑 Last week's champion: {players}, with {points}.")
    return [_(sentence, players=names, points=in_points(best[0].total, _))]


def grouped(players: Mapping[int, Sequence[int]], most: int, _: Language) -> list[str]:
    """List players by their result, naming `most` people at most.

    From the first group that would pass the limit, people are only counted.
    """
    lines = []
    for result, group in players.items():
        label = _(_UNSOLVED[result]) if result in _UNSOLVED else in_guesses(result, _)
        most -= len(group)
        count = _.plural("{count} person", "{count} people", len(group))
        lines.append(f"{label}: {name_list(group) if most >= 0 else count}")
    return lines
