"""A race's actions."""

from dataclasses import replace

from discord.app_commands import Range

from bot.storage.records import Record
from bot.system.chance import new_secret
from bot.text.language import N_
from cogs.modes.race.board import draw, draw_own
from cogs.play import guessing, keypad, moves
from cogs.play.commands import subcommand
from cogs.play.guessing import GUESSING
from cogs.play.mode import App, Control, Entry, Mode
from cogs.transport.requests import Click, Request
from cogs.ui.options import Option
from hitblow.games.game import FORGOTTEN
from hitblow.games.race import MOST_ROUNDS, Phase, Race
from hitblow.palette import Palette
from hitblow.refusals import Refusal

_USUAL_MINUTES, _USUAL_ROUNDS = 5, 3


@subcommand(
    N_("Everyone hunts the same number in private, against the clock"),
    Option(N_("minutes"), N_("How many minutes it lasts (default: 5)")),
    Option(N_("rounds"), N_("Open a lobby, for 1 to 10 rounds")),
)
async def race(
    app: App,
    request: Request,
    palette: Palette,
    minutes: Range[int, 1, 60] = _USUAL_MINUTES,
    rounds: Range[int, 1, MOST_ROUNDS] | None = None,
) -> None:
    await _begin(app, request, palette, minutes, rounds)


async def _begin(
    app: App,
    request: Request,
    palette: Palette,
    minutes: int,
    rounds: int | None,
    help: bool = True,
) -> None:
    guild_id, facts = request.place.guild_id, moves.new_facts(request, palette)
    day = str(await app.calendar.today(guild_id))
    game = Race(**facts, secret=new_secret(palette.rules), day=day, minutes=minutes, help=help)
    if rounds:
        to_come = tuple(new_secret(palette.rules) for _ in range(rounds - 1))
        game = replace(game, phase=Phase.LOBBY, joined=(request.player,), to_come=to_come)
        game = replace(game, by_hand=not request.bot_may_post)
    is_another = await app.store.has_begun_one(game, guild_id, day)
    await moves.begin(app, request, replace(game, needs_rival=is_another))


async def race_again(app: App, click: Click, record: Record[Race]) -> None:
    game = record.game
    rounds = None if game.joined is None else game.rounds
    await _begin(app, click, game.palette, game.minutes, rounds, game.help)


async def join(app: App, click: Click, record: Record[Race]) -> None:
    """The private view that they get turns into their keypad when a round starts."""
    await moves.play_own(app, click, record, lambda game: _moved_on(game).with_racer(click.player))


async def start(app: App, click: Click, record: Record[Race]) -> None:
    if record.game.phase is not Phase.LOBBY:
        await join(app, click, record)
    elif record.game.player in (click.player, FORGOTTEN):
        await moves.play_own(app, click, record, Race.next_round)
    else:
        raise Refusal(N_("{player}, who opened the lobby, starts it."), player=record.game.player)


def _moved_on(game: Race) -> Race:
    return game.next_round() if game.phase is Phase.BREAK and game.by_hand else game


async def show_own(app: App, click: Click, record: Record[Race]) -> None:
    is_waiting = not (record.game.outcome or record.game.has_begun)
    await (join if is_waiting else keypad.open_keypad)(app, click, record)


async def ask_guess(app: App, click: Click, record: Record[Race]) -> None:
    has_a_guess = app.entry(record.game, click.player)
    await (guessing.ask_guess if has_a_guess else show_own)(app, click, record)


def entry(game: Race, racer: int) -> Entry[Race] | None:
    return guessing.entry(game, racer) if game.has_begun and not game.is_done(racer) else None


MODE = Mode[Race](
    game=Race,
    title=N_("Race"),
    pitch=N_("Race everyone here to my number."),
    start=lambda app, click, setup: _begin(
        app, click, setup.palette(), _USUAL_MINUTES, _USUAL_ROUNDS, setup.help
    ),
    commands=[race],
    controls={
        **GUESSING,
        "join": Control(join),
        "begin": Control(start),
        "keypad": Control(show_own),
        "own": Control(show_own),
        "ask-guess": Control(ask_guess),
        "again": Control(race_again),
    },
    draw=draw,
    draw_own=draw_own,
    entry=entry,
)
