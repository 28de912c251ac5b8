"""The commands that work in a game of any mode."""

import discord
from discord import User, app_commands

from cogs.hitblow.play import answers, guessing, lookup, stopping
from cogs.hitblow.play.app import App
from cogs.hitblow.play.commands import context_of, guarded
from cogs.hitblow.play.review import NOTHING_TO_REVIEW, show_review
from cogs.hitblow.referee import places_taken
from cogs.hitblow.storage.records import Record
from cogs.hitblow.system import clock
from cogs.hitblow.transport.requests import Request
from cogs.hitblow.ui.options import (
    Text,
)
from cogs.hitblow.ui.page import Page, in_rows
from cogs.hitblow.ui.parts import button
from hitblow.games.game import Audience, Game, Outcome
from hitblow.games.hunt import Hunt
from hitblow.refusals import Refusal
from hitblow.text.language import N_

_LATE_GUESS_SECONDS = 20  # this soon after a game ends, a guess may have been meant for it
_NO_HUNT = N_(
    "You have no game running here to guess in: try `/hitblow crack` or `/hitblow daily`."
)


@app_commands.command(description=N_("Make a guess in your game here"))
@app_commands.describe(code=N_("Your guess"))
@guarded
async def guess(interaction: discord.Interaction, code: Text) -> None:
    """Guess in the one game that fits, or else ask: a wrong pick could publish a private guess."""
    app, request = context_of(interaction)
    _, hunts = request.language, await _hunts_for(app, request)
    fitting = [record for record in hunts if record.game.variant.allows(code)] or hunts[:1]
    # A code that does not fit the player's daily may still be a slip that was meant for it.
    private = [r for r in hunts if r.game.audience is Audience.PRIVATE and r not in fitting]
    maybe_meant = [*fitting, *private, *await _just_ended(app, request, since=fitting[0].moved_at)]
    if len(maybe_meant) == 1 or not any(record.game.hides_guesses for record in maybe_meant):
        await guessing.guess(app, request, fitting[0], code)
        return
    choices = [guessing.guess_button(r, app.drawer.title_of(r.game, _), code) for r in fitting]
    choices += [button(record, app.drawer.title_of(record.game, _), "keypad") for record in private]
    await request.tell(Page([_("Which game is that guess for?")], in_rows(choices)))


async def _hunts_for(app: App, request: Request) -> list[Record[Hunt]]:
    """Return the games here that can take the player's guess, or else one that will refuse it."""
    me, public = request.player, await lookup.public_games(app, request)
    records = [*await lookup.private_hunts(app, request), *public]
    hunts = [record.of(Hunt) for record in records if isinstance(record.game, Hunt)]
    hunts.sort(key=lambda record: (not record.game.has_begun, me not in record.game.people))
    playable = [r for r in hunts if _may_take_a_guess(app, r.game, me)]
    return playable or hunts[:1] or [await lookup.game_for(app, request, Hunt, _NO_HUNT)]


def _may_take_a_guess(app: App, game: Hunt, player: int) -> bool:
    """Say whether a guess could be meant for a game, even if it would come too late."""
    if not game.counts_toward_channel_limit:
        return bool(app.drawer.keypad_entry(game, player))
    return game.has_begun or bool(game.guessers)


async def _just_ended(app: App, request: Request, since: int) -> list[Record[Hunt]]:
    """Return the channel's last game, if it ended so lately that a guess could be for it."""
    ended = await app.store.last_guessed(request.place.channel_id)
    lately = max(since, clock.now() - _LATE_GUESS_SECONDS)
    return [ended] if ended and ended.moved_at > lately else []


@app_commands.command(description=N_("Post your game's board again"))
@guarded
async def show(interaction: discord.Interaction) -> None:
    """Show the player's latest game here or, for an onlooker, the channel's newest."""
    app, request = context_of(interaction)
    live = await app.store.live(request.place.channel_id)
    private = await lookup.latest_private(app, request)
    going = [record for record in private if not record.game.outcome]
    dailies = [record for record in going if isinstance(record.game, Hunt)]
    games = [*lookup.games_open_to(request.player, live), *dailies]
    games.sort(key=lambda record: not record.game.counts_toward_channel_limit)
    theirs = [*games[:1], *(record for record in going if record not in dailies)]
    theirs.sort(key=lambda record: (record.moved_at, record.id), reverse=True)
    unfinished = [record for record in private if record.game.outcome is Outcome.TIMED_OUT]
    await answers.show(app, request, lookup.first(theirs or live[-1:] or unfinished))


@app_commands.command(description=N_("End your game in this channel"))
@app_commands.describe(player=N_("Whose game to end instead, if you have Manage Messages"))
@guarded
async def stop(interaction: discord.Interaction, player: User | None = None) -> None:
    app, request = context_of(interaction)
    await stop_game(app, request, player)


async def stop_game(app: App, request: Request, player: User | None = None) -> None:
    """End the game of whoever asks or, for a moderator, that of another `player`."""
    if player is None or player.id == request.player:
        games = await _games_to_stop(app, request)
    elif not request.permissions.manage_messages:
        raise Refusal(N_("Ending someone else's game needs Manage Messages."))
    else:
        games = lookup.games_open_to(player.id, await app.store.live(request.place.channel_id))
        if not (games := [record for record in games if player.id in record.game.committed]):
            raise Refusal(N_("{player} has no game here."), player=player.id)
        games = games[:1]
    await stopping.stop_one(app, request, games)


async def _games_to_stop(app: App, request: Request) -> list[Record[Game]]:
    """Return the games that the player can end or, if there are none, one that will refuse."""
    games = [*await lookup.private_hunts(app, request), *await lookup.public_games(app, request)]
    shared = [r for r in games if r.game.audience is Audience.CHANNEL and places_taken(r.game)]
    moderated = shared if request.permissions.manage_messages else []
    own = [r for r in games if request.player in r.game.owners or r in moderated]
    return own or [lookup.first(games)]


@app_commands.command(description=N_("Go through the last game's guesses, for skill and luck"))
@guarded
async def review(interaction: discord.Interaction) -> None:
    """Review the channel's last game or the player's last private one, whichever ended later."""
    app, request = context_of(interaction)
    here = request.place.channel_id
    last = [await app.store.last_guessed(here, player) for player in (0, request.player)]
    hunts = [
        r.of(Hunt)
        for r in (*await lookup.latest_private(app, request), *last)
        if r and isinstance(r.game, Hunt)
    ]
    over = [record for record in hunts if record.game.is_reviewable_by(request.player)]
    over.sort(key=lambda record: (record.moved_at, record.id), reverse=True)
    await show_review(app, request, lookup.first(over, NOTHING_TO_REVIEW))
