"""The main game, in which the bot guesses."""

import discord
from discord import app_commands

from cogs.hitblow.modes.bot_guesses import actions, board, typed_scores
from cogs.hitblow.play import explaining, lookup, moves
from cogs.hitblow.play.app import App
from cogs.hitblow.play.commands import choose_rules, context_of, guarded
from cogs.hitblow.play.correcting import CORRECTING
from cogs.hitblow.play.keypad import KEYPAD
from cogs.hitblow.play.mode import Control, Mode, Typing
from cogs.hitblow.storage.records import Record
from cogs.hitblow.transport.requests import Click, Request
from cogs.hitblow.ui.ids import Setup
from cogs.hitblow.ui.options import (
    Length,
    Lies,
    RuleOptions,
    Text,
    describe_rules,
    describe_scoring_and_lies,
)
from cogs.hitblow.ui.page import Page
from hitblow.games.bot_guesses import BotGuesses
from hitblow.text.language import N_


@app_commands.command(description=N_("Think of a number, and I will guess it"))
@describe_scoring_and_lies
@describe_rules
@guarded
async def start(
    interaction: discord.Interaction,
    scoring: str = "hit-blow",
    lies: Lies = 0,
    rules: str | None = None,
    length: Length | None = None,
    digits: Text | None = None,
    repeats: bool | None = None,
    leading_zero: bool | None = None,
    colours: bool | None = None,
) -> None:
    app, request = context_of(interaction)
    options = RuleOptions(rules, length, digits, repeats, leading_zero, colours)
    variant = choose_rules(request, options, lies)
    await actions.begin(app, request, variant, total_first=scoring == "right-placed", lies=lies)


async def start_from_home(app: App, click: Click, setup: Setup) -> None:
    await actions.begin(app, click, setup.variant(), lies=setup.lies, help=setup.help)


@app_commands.command(description=N_("Score my guess by typing"))
@app_commands.describe(
    score=N_("The score, like 1H2B, 1A2B or 1 2"),
    turn=N_("An earlier turn to correct, in place of my latest guess"),
)
@guarded
async def reply(interaction: discord.Interaction, score: Text, turn: int | None = None) -> None:
    app, request = context_of(interaction)
    record = await (
        _game_to_correct(app, request) if turn else lookup.game_for(app, request, BotGuesses)
    )
    await actions.check_not_final(app, record)
    await typed_scores.give_score(app, request, record, score, turn)


async def say_yes(app: App, request: Request) -> None:
    """Take a typed "yes" as the winning score."""
    record = await lookup.game_for(app, request, BotGuesses)
    await typed_scores.give_score(app, request, record, f"{record.game.rules.length}H")


@app_commands.command(description=N_("Take back your last answer"))
@guarded
async def undo(interaction: discord.Interaction) -> None:
    app, request = context_of(interaction)
    await undo_latest(app, request)


async def undo_latest(app: App, request: Request) -> None:
    await actions.undo(app, request, await _game_to_correct(app, request))


async def _game_to_correct(app: App, request: Request) -> Record[BotGuesses]:
    """Return the player's live game or, failing that, the one that they have just finished."""
    begun = await app.store.begun_by(request.player, request.place.channel_id)
    last = next(
        (record.of(BotGuesses) for record in begun if isinstance(record.game, BotGuesses)), None
    )
    is_meant = last and last.game.can_undo and not request.replied_to
    return last if last and is_meant else await lookup.game_for(app, request, BotGuesses)


@app_commands.command(
    description=N_("After a call-out, show your number and see which answer was false")
)
@app_commands.describe(secret=N_("The number that you thought of"))
@guarded
async def reveal(interaction: discord.Interaction, secret: Text) -> None:
    app, request = context_of(interaction)
    await actions.reveal(app, request, await lookup.game_for(app, request, BotGuesses), secret)


@app_commands.command(description=N_("Give me a number, and watch me work it out"))
@app_commands.describe(secret=N_("The number to find"))
@describe_rules
@guarded
async def watch(
    interaction: discord.Interaction,
    secret: Text,
    rules: str | None = None,
    length: Length | None = None,
    digits: Text | None = None,
    repeats: bool | None = None,
    leading_zero: bool | None = None,
    colours: bool | None = None,
) -> None:
    app, request = context_of(interaction)
    options = RuleOptions(rules, length, digits, repeats, leading_zero, colours)
    variant = choose_rules(request, options)
    secret, game = variant.parse(secret), BotGuesses(**moves.new_facts(request, variant))

    def watched() -> Page:
        played = game
        while not played.outcome:
            played = played.with_bots_turn().answered_truly(secret)
        return board.watched(played, request.language)

    await request.post(await app.solver.search(request, game.rules, watched))


MODE = Mode[BotGuesses](
    game=BotGuesses,
    title=N_("Bot guesses"),
    pitch=N_("You think of a number, and I guess it. I can spot a lie!"),
    start=start_from_home,
    commands=[start, reply, undo, reveal, watch],
    controls={
        **KEYPAD,
        **CORRECTING,
        "score": Control(actions.tap_score, needs_latest_revision=True, value=r"\d\d"),
        "undo": Control(actions.undo, needs_latest_revision=True),
        "mend": Control(actions.mend, needs_latest_revision=True),
        "why": Control(explaining.tell_why, needs_latest_revision=True, allows_onlookers=True),
        "anyway": Control(actions.forgive, needs_latest_revision=True),
        "give-up": Control(actions.give_up, needs_latest_revision=True),
        "ask-reveal": Control(actions.ask_reveal, needs_latest_revision=True),
        "reveal": Control(lambda app, click, game: actions.reveal(app, click, game, click.value)),
        "again": Control(actions.play_again, allows_onlookers=True),
        "your-turn": Control(actions.swap_sides, needs_latest_revision=True),
    },
    draw=board.draw,
    draw_own=board.draw_own,
    keypad_entry=actions.entry,
    typing=Typing(
        typed_scores.is_a_move,
        typed_scores.give_score,
        advice=N_("Tap the score of my guess, or say its two numbers, like 1 2."),
        words={"yes": say_yes, "undo": undo_latest},
    ),
)
