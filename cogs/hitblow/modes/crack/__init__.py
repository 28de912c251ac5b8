"""Crack: the channel guesses the bot's secret together."""

from dataclasses import replace
from functools import partial

import discord
from discord import app_commands
from discord.app_commands import Range

from cogs.hitblow.modes.crack.board import draw, draw_own, hint_line, which_turn
from cogs.hitblow.play import answers, choosing, guessing, keypad, lookup, moves, stopping
from cogs.hitblow.play.app import App
from cogs.hitblow.play.commands import choose_rules, context_of, guarded
from cogs.hitblow.play.drawer import Entry
from cogs.hitblow.play.guessing import GUESSING
from cogs.hitblow.play.mode import Control, Mode, Typing
from cogs.hitblow.storage.records import Record
from cogs.hitblow.system.chance import new_secret
from cogs.hitblow.transport.requests import Click, Request
from cogs.hitblow.ui.options import Length, RuleOptions, Text, describe_rules
from cogs.hitblow.ui.page import Page
from cogs.hitblow.ui.parts import button
from hitblow.games.crack import Crack
from hitblow.refusals import Reason, Refusal
from hitblow.review import Position
from hitblow.text.language import N_
from hitblow.variant import Variant

_ADVICE = N_("To guess, press Guess or use `/hitblow guess`.")


@app_commands.command(description=N_("I think of a number, and anyone here can guess it"))
@app_commands.describe(
    lies=N_("1: one of my first four scores is false"), mine=N_("Choose the secret yourself")
)
@describe_rules
@guarded
async def crack(
    interaction: discord.Interaction,
    lies: Range[int, 0, 1] = 0,
    mine: bool = False,
    rules: str | None = None,
    length: Length | None = None,
    digits: Text | None = None,
    repeats: bool | None = None,
    leading_zero: bool | None = None,
    colours: bool | None = None,
) -> None:
    app, request = context_of(interaction)
    options = RuleOptions(rules, length, digits, repeats, leading_zero, colours)
    await _begin(app, request, choose_rules(request, options, lies), lies, mine=mine)


async def _begin(
    app: App,
    request: Request,
    variant: Variant,
    lies: int = 0,
    help: bool = True,
    mine: bool = False,
) -> None:
    game = Crack(**moves.new_facts(request, variant), help=help, lies=min(lies, 1))
    if mine:
        request.check_has_company()
        await moves.begin(app, request, replace(game, is_set_by_starter=True))
    else:
        await moves.begin(app, request, replace(game, secret=new_secret(variant.rules)))


async def play_again(app: App, click: Click, record: Record[Crack], mine: bool = False) -> None:
    game = record.game
    await _begin(app, click, game.variant, int(game.has_a_liar), game.help, mine)


def entry(game: Crack, player: int) -> Entry[Crack] | None:
    """Say what a player's keypad is for. The setter has none once the secret is chosen."""
    is_watching = player == game.setter and game.has_begun
    return None if is_watching else choosing.entry(game, player)


@app_commands.command(description=N_("Privately see what I would guess, and give up the win"))
@guarded
async def hint(interaction: discord.Interaction) -> None:
    app, request = context_of(interaction)
    request.decide_privacy(True)
    await give_hint(app, request, await _crack_here(app, request))


async def hint_typed(app: App, request: Request) -> None:
    """Answer a typed "hint". That takes a DM, in which a keypad would not work."""
    record = await _crack_here(app, request)
    record.game.check_turn(request.player)
    await request.reserve_private_answer()  # or the win would be given up for nothing
    record, line = await _take_hint(app, request, record)
    await answers.keep_board_current(app, request, record)
    await request.send_private(Page([line]))


async def _crack_here(app: App, request: Request) -> Record[Crack]:
    """Find the channel's crack, for a hint."""
    cracks = [r for r in await lookup.public_games(app, request) if isinstance(r.game, Crack)]
    if await lookup.private_hunts(app, request):  # they may mean that one, and lose a win for it
        raise Refusal(N_("Your daily has no hints. For a crack, use its Hint button."))
    return lookup.first(cracks, N_("Hints are only for `/hitblow crack`.")).of(Crack)


async def ask_first(app: App, click: Click, record: Record[Crack]) -> None:
    """Warn that a hint costs the win, or give it at once if there is no win to lose."""
    _ = click.language
    record.game.check_turn(click.player)
    if click.player in record.game.hinted or record.game.setter:  # so they have no win to lose
        await give_hint(app, click, record)
        return
    question = _("A hint shows my best guess, but then you cannot earn the win. Take it?")
    take = button(record, _("Take the hint"), "take-hint", main=True)
    buttons = [take, button(record, _("Keep playing"), "stay")]
    await keypad.ask_on_own_view(app, click, record, Page([question], [buttons]))


async def give_hint(app: App, request: Request, record: Record[Crack]) -> None:
    """Show the bot's best guess on the player's own view, above their keypad."""
    record, line = await _take_hint(app, request, record)
    await answers.show_privately(app, request, record, line)


async def _take_hint(
    app: App, request: Request, record: Record[Crack]
) -> tuple[Record[Crack], str]:
    """Record that a player took a hint. Return the saved game, and the hint."""
    me = request.player
    record = await app.referee.move(request, record, lambda game: game.with_hint(me), retry=True)
    game = record.game
    position = partial(Position, game.rules, game.knowledge(me), game.seed)
    advice = await app.solver.search(request, game.rules, lambda: position().solvers_choice())
    line = hint_line(advice, game.variant, request.language)
    app.drafts.keep_hint(record, me, line)
    return record, line


async def object_to(app: App, click: Click, record: Record[Crack]) -> None:
    """Object that a turn's score is the lie. If no turn is named, ask which."""
    game, _ = record.game, click.language
    game.check_turn(click.player)
    if click.value:
        turn = int(click.value)
        await moves.play_own(app, click, record, lambda g: g.objected(click.player, turn))
    elif game.suspects:
        await keypad.ask_on_own_view(app, click, record, which_turn(record, _))
    else:
        raise Refusal(Reason.NO_LIE_TO_FIND)


async def give_up(app: App, click: Click, record: Record[Crack]) -> None:
    """Ask whether to end the game and show the secret."""
    await stopping.ask_first(
        app, click, record, N_("End this game for everyone, and see the secret?")
    )


MODE = Mode[Crack](
    game=Crack,
    title=N_("You guess"),
    pitch=N_("I think of a number, and you guess it."),
    start=lambda app, click, setup: _begin(app, click, setup.variant(), setup.lies, setup.help),
    commands=[crack, hint],
    controls={
        **GUESSING,
        "hint": Control(ask_first),
        "take-hint": Control(give_hint),
        "object": Control(object_to, value=r"\d?"),
        "give-up": Control(give_up),
        "again": Control(play_again),
        "set-one": Control(partial(play_again, mine=True)),
        "ask-secret": Control(choosing.ask_secret),
        "secret": Control(choosing.take_secret),
    },
    draw=draw,
    draw_own=draw_own,
    keypad_entry=entry,
    typing=Typing(guessing.is_a_move, choosing.take_typed, _ADVICE, {"hint": hint_typed}),
)
