"""A duel's actions."""

from collections import Counter

from discord import User

from bot.referee import occupants
from bot.storage.games import Once as Once
from bot.storage.records import Place, Record
from bot.system import clock as clock
from bot.system.chance import new_secret, new_seed
from bot.text.language import N_, Language
from cogs.modes.duel.board import LEVELS, draw
from cogs.play import guessing, moves, stopping
from cogs.play import hunt_parts as hunt_parts
from cogs.play import lookup as lookup
from cogs.play import why as why
from cogs.play.commands import subcommand
from cogs.play.guessing import GUESSING
from cogs.play.mode import App, Control, Mode, Typing
from cogs.play.mode import Job as Job
from cogs.play.review import review_clicked
from cogs.transport.requests import Click, Request
from cogs.ui.board import Board
from cogs.ui.board import Button as Button
from cogs.ui.board import Menu as Menu
from cogs.ui.board import Row as Row
from cogs.ui.board import Tone as Tone
from cogs.ui.ids import game_id as game_id
from cogs.ui.ids import plain_id as plain_id
from cogs.ui.options import LIES as LIES
from cogs.ui.options import SCORING as SCORING
from cogs.ui.options import Lies as Lies
from cogs.ui.options import Option
from cogs.ui.options import Text as Text
from cogs.ui.parts import button as button
from cogs.ui.parts import countdown as countdown
from cogs.ui.parts import fixed_width as fixed_width
from cogs.ui.parts import form
from cogs.ui.parts import small_print as small_print
from cogs.ui.parts import tone_of as tone_of
from hitblow.games.duel import Duel
from hitblow.games.game import BOT, FORGOTTEN, Result
from hitblow.games.game import Game as Game
from hitblow.games.game import Outcome as Outcome
from hitblow.palette import Palette
from hitblow.refusals import Reason as Reason
from hitblow.refusals import Refusal


@subcommand(
    N_("Duel a friend, or me, to find each other's number"),
    Option(N_("opponent"), N_("Whom to challenge (default: me)")),
    Option(N_("level"), N_("How well I play, if you duel me (default: normal)"), LEVELS),
)
async def duel(
    app: App,
    request: Request,
    palette: Palette,
    opponent: User | None = None,
    level: str | None = None,
) -> None:
    _ = request.language
    if opponent is None or opponent == app.bot.user:
        await _begin(app, request, BOT, palette, level or "normal")
    elif not (request.place.guild_id or request.place.others_dm or opponent.bot):
        raise Refusal(N_("Only you and I are here: challenge them where they can see it."))
    else:
        await _begin(app, request, FORGOTTEN if opponent.bot else opponent.id, palette, None)
        if level:
            why = _("The level sets how well I play, so a duel with a person has none.")
            await request.whisper(Board([why]))


async def rematch(app: App, click: Click, record: Record[Duel]) -> None:
    game = record.game
    await _begin(app, click, game.rival(click.player), game.palette, game.level)


async def _begin(
    app: App, request: Request, opponent: int, palette: Palette, level: str | None
) -> None:
    if opponent in (request.player, FORGOTTEN):
        raise Refusal(N_("Challenge another person, or name nobody to play against me."))
    game = Duel(
        rules=palette.rules,
        colours=palette.colours,
        player=request.player,
        seed=new_seed(),
        opponent=opponent,
        opponent_secret=new_secret(palette.rules) if level else None,
        level=level,
    )
    await moves.begin(app, request, game)


async def accept(app: App, click: Click, record: Record[Duel]) -> None:
    _check_challenged(click, record.game)
    await ask_secret(app, click, record)


async def stop(app: App, click: Click, record: Record[Duel]) -> None:
    """One button is Decline, then Cancel, then Resign."""
    if not record.game.opponent_secret:
        _check_challenged(click, record.game)
    if record.game.to_move is not None and not record.game.counts:
        await stopping.ask_first(app, click, record, N_("End this duel? It counts for nobody yet."))
    else:
        await stopping.stop(app, click, record)


def _check_challenged(click: Click, game: Duel) -> None:
    game.check_live()
    if click.player != game.opponent:
        why = N_(
            "That button is for {player}. You can withdraw the challenge with `/hitblow stop`."
        )
        raise Refusal(why, player=game.opponent)


async def typed_guess(app: App, request: Request, record: Record[Duel], text: str) -> None:
    if request.place.guild_id and not record.game.secret_of(request.player):
        raise Refusal(
            N_("If that was your secret, it is public now: choose another, with the button.")
        )
    await guessing.guess(app, request, record, text)


async def ask_secret(app: App, click: Click, record: Record[Duel]) -> None:
    _ = click.language
    record.game.check_choosing(click.player)
    # Accepting takes up the player's place here. Say so before they think of a number.
    for other in await app.store.live(record.place.channel_id):
        is_theirs = other.id != record.id and click.player in occupants(other.game)
        if is_theirs and not app.referee.is_idle(other):
            await click.whisper(moves.in_the_way(other, None, _))
            return
    await click.open_form(form(record, "secret", _("Choose secret"), _("Your secret number"), _))


async def choose_secret(app: App, click: Click, record: Record[Duel]) -> None:
    me = click.player
    await moves.play(app, click, record, lambda game: game.with_secret(me, click.value), retry=True)


async def claim_win(app: App, click: Click, record: Record[Duel]) -> None:
    if record.game.to_move == click.player or not app.referee.is_idle(record):
        why = N_("You can claim the win once your opponent's turn passes {minutes} min.")
        raise Refusal(why, minutes=app.referee.idle_minutes)
    await moves.play(app, click, record, Duel.timed_out)


async def stats(app: App, place: Place, player: int, games: Counter[str], _: Language) -> list[str]:
    counts = {result.value: _.number(games[result]) for result in Result}
    return [_("Duels: {won} won, {drawn} drawn, {lost} lost", **counts)]


MODE = Mode[Duel](
    game=Duel,
    title=N_("Duel"),
    pitch=N_("Duel a friend, or me: whose number falls first?"),
    commands=[duel],
    controls={
        **GUESSING,
        "accept": Control(accept),
        "ask-secret": Control(ask_secret),
        "secret": Control(choose_secret),
        "stop": Control(stop, current=True),
        "claim": Control(claim_win, current=True),
        "rematch": Control(rematch),
        "review": Control(review_clicked, anyone=True),
    },
    draw=draw,
    typing=Typing(
        guessing.hears,
        typed_guess,
        advice=N_("Use the buttons on the duel's board, which `/hitblow show` brings back."),
    ),
    stats=stats,
)
