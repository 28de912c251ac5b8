"""The commands that work in a game of any mode."""

import discord
from discord import User, app_commands

from cogs.hitblow.play import answers, guessing, lookup, stopping
from cogs.hitblow.play.app import App
from cogs.hitblow.play.commands import context_of, guarded
from cogs.hitblow.play.review import NOTHING_TO_REVIEW, show_review
from cogs.hitblow.referee import places_taken
from cogs.hitblow.storage.records import Record
from cogs.hitblow.transport.requests import Request
from cogs.hitblow.ui.options import Text
from cogs.hitblow.ui.page import Button, Page, in_rows
from cogs.hitblow.ui.parts import button
from hitblow.games.game import Audience, Game, Outcome
from hitblow.games.hunt import Hunt
from hitblow.refusals import Refusal
from hitblow.text.language import N_

_NO_HUNT = N_(
    "You have no game running here to guess in: try `/hitblow crack` or `/hitblow daily`."
)


@app_commands.command(description=N_("Make a guess in your game here"))
@app_commands.describe(code=N_("Your guess"))
@guarded
async def guess(interaction: discord.Interaction, code: Text) -> None:
    """Guess in the player's game here. If they could guess in several, ask which."""
    app, request = context_of(interaction)
    _, hunts = request.language, await _hunts_here(app, request)
    me, is_barred = request.player, app.store.erasures.bars
    playable = [r for r in hunts if r.game.takes_a_guess_from(me) and not is_barred(me, r)]
    if len(playable) < 2:
        # With none that is playable, the likeliest game's refusal says why.
        await guessing.guess(app, request, (playable or hunts)[0], code)
        return
    if not any(record.game.variant.allows(code) for record in playable):
        playable[0].game.variant.parse(code)  # which refuses it, and says why
    choices = [_choice(record, app.drawer.title_of(record.game, _), code) for record in playable]
    await request.tell(Page([_("Which game is that guess for?")], in_rows(choices)))


async def _hunts_here(app: App, request: Request) -> list[Record[Hunt]]:
    """Return the player's games in which people guess, likeliest first, or refuse if none."""
    games = [*await lookup.private_hunts(app, request), *await lookup.public_games(app, request)]
    hunts = [record.of(Hunt) for record in games if isinstance(record.game, Hunt)]
    return hunts or [lookup.first(games, _NO_HUNT).of(Hunt)]


def _choice(record: Record[Hunt], label: str, code: str) -> Button:
    """Build a button that guesses in a game or, if its rules forbid the code, opens its keypad."""
    if record.game.variant.allows(code):
        return guessing.guess_button(record, label, code)
    return button(record, label, "keypad")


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
    await stopping.stop_one(app, request, games)


async def _games_to_stop(app: App, request: Request) -> list[Record[Game]]:
    """Return the games that the player can end or, if there are none, one that will refuse."""
    games = [*await lookup.private_hunts(app, request), *await lookup.public_games(app, request)]
    shared = [r for r in games if r.game.audience is Audience.CHANNEL and places_taken(r.game)]
    moderated = shared if request.permissions.manage_messages else []
    own = [r for r in games if request.player in r.game.owners or r in moderated]
    if not games and request.permissions.manage_messages:
        raise Refusal(N_("You have no game here. To end someone else's, name them in `player`."))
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
