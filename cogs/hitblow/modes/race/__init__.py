"""A race's actions."""

import discord
from discord import app_commands
from discord.app_commands import Range

from cogs.hitblow.modes.race.board import draw, draw_own, give_up_button, leave_button
from cogs.hitblow.play import guessing, keypad, moves, stopping
from cogs.hitblow.play.app import App
from cogs.hitblow.play.commands import choose_rules, context_of, guarded
from cogs.hitblow.play.drawer import Entry
from cogs.hitblow.play.guessing import GUESSING
from cogs.hitblow.play.mode import Control, Mode
from cogs.hitblow.storage.records import Record
from cogs.hitblow.system import clock
from cogs.hitblow.system.chance import new_secret
from cogs.hitblow.transport.requests import Click, Request
from cogs.hitblow.ui.options import (
    Length,
    RuleOptions,
    Text,
    describe_rules,
)
from hitblow.games.race import MOST_ROUNDS, Phase, Race
from hitblow.text.language import N_
from hitblow.variant import Variant

_USUAL_MINUTES, _USUAL_ROUNDS = 5, 3
_CONFIRMED = "1"  # the value of the Give up that answers the question


@app_commands.command(
    description=N_("Everyone hunts the same number in private, against the clock")
)
@app_commands.describe(
    minutes=N_("How many minutes it lasts (default: 5)"),
    rounds=N_("Open a lobby, for 1 to 10 rounds"),
)
@describe_rules
@guarded
async def race(
    interaction: discord.Interaction,
    minutes: Range[int, 1, 60] = _USUAL_MINUTES,
    rounds: Range[int, 1, MOST_ROUNDS] | None = None,
    rules: str | None = None,
    length: Length | None = None,
    digits: Text | None = None,
    repeats: bool | None = None,
    leading_zero: bool | None = None,
    colours: bool | None = None,
) -> None:
    app, request = context_of(interaction)
    options = RuleOptions(rules, length, digits, repeats, leading_zero, colours)
    await _begin(app, request, choose_rules(request, options), minutes, rounds)


async def _begin(
    app: App,
    request: Request,
    variant: Variant,
    minutes: int,
    rounds: int | None,
    help: bool = True,
) -> None:
    """Open a lobby for a series or, with no `rounds`, start a series of one round at once."""
    first, *later = (new_secret(variant.rules) for _ in range(rounds or 1))
    game = Race(
        **moves.new_facts(request, variant),
        secret=first,
        to_come=tuple(later),
        minutes=minutes,
        help=help,
        joined=(request.player,),
        has_lobby=bool(rounds),
        phase=Phase.LOBBY if rounds else Phase.RUNNING,
        by_hand=not app.sender.can_post(request.place),
    )
    await moves.begin(app, request, game)


async def race_again(app: App, click: Click, record: Record[Race]) -> None:
    game = record.game
    rounds = game.rounds if game.has_lobby else None
    await _begin(app, click, game.variant, game.minutes, rounds, game.help)


async def join(app: App, click: Click, record: Record[Race]) -> None:
    """Join the race. The racer's private view turns into their keypad when a round starts."""
    await moves.play_own(
        app, click, record, lambda game: _after_any_break(game).with_racer(click.player)
    )


async def start(app: App, click: Click, record: Record[Race]) -> None:
    """Start the race from its lobby, or the next round where that waits for a tap."""
    me, now = click.player, clock.now()
    await moves.play_own(app, click, record, lambda g: _after_any_break(g).started_by(me, now))


def _after_any_break(game: Race) -> Race:
    """Start the next round, if the race is in a break that only a tap can end."""
    return game.next_round() if game.phase is Phase.BREAK and game.by_hand else game


async def leave(app: App, click: Click, record: Record[Race]) -> None:
    """Leave the race, in its lobby or later, so that no round waits for the racer."""
    await moves.play_own(app, click, record, lambda game: game.left_by(click.player))


async def give_up(app: App, click: Click, record: Record[Race]) -> None:
    """Give up this round, so that nobody waits for the racer. The first tap only asks."""

    def move(game: Race) -> Race:
        game.check_round(click.target.revision or game.round)
        return game.given_up_by(click.player)

    if click.value == _CONFIRMED:
        await moves.play_own(app, click, record, move)
        return
    _ = click.language
    move(record.game)  # which refuses now, if the answer would be refused
    yes = give_up_button(record, _, _CONFIRMED)
    if record.game.to_come:
        question = _("Give up this round? You stay in the series, unless you tap Leave.")
        await stopping.ask_to_confirm(app, click, record, question, yes, leave_button(record, _))
    else:
        await stopping.ask_to_confirm(app, click, record, _("Give up this race?"), yes)


async def show_own(app: App, click: Click, record: Record[Race]) -> None:
    """Open a racer's view. They join by opening it, so that the round does not end as they tap."""
    game = record.game
    is_in = game.outcome or (game.has_begun and click.player in game.joined)
    await (keypad.open_keypad if is_in else join)(app, click, record)


async def ask_guess(app: App, click: Click, record: Record[Race]) -> None:
    """Open the form for a guess, after joining a latecomer to the race."""
    me, game = click.player, record.game
    if game.has_begun and not (game.outcome or me in game.joined):
        record = await app.referee.move(click, record, lambda g: g.with_racer(me), retry=True)
        app.delivery.wake(record.id)
    can_open_form = app.drawer.keypad_entry(record.game, me) and not click.answered
    await (guessing.ask_guess if can_open_form else show_own)(app, click, record)


def entry(game: Race, racer: int) -> Entry[Race] | None:
    """Give a keypad to a racer who is still looking in this round."""
    return guessing.entry(game, racer) if game.has_begun and racer in game.looking else None


MODE = Mode[Race](
    game=Race,
    title=N_("Race"),
    pitch=N_("Race everyone here to my number."),
    start=lambda app, click, setup: _begin(
        app, click, setup.variant(), _USUAL_MINUTES, _USUAL_ROUNDS, setup.help
    ),
    commands=[race],
    controls={
        **GUESSING,
        "join": Control(join),
        "leave": Control(leave),
        "begin": Control(start),
        "give-up": Control(give_up, keeps_its_id=False),
        "keypad": Control(show_own),
        "ask-guess": Control(ask_guess),
        "again": Control(race_again),
    },
    draw=draw,
    draw_own=draw_own,
    keypad_entry=entry,
)
