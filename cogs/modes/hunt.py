"""The actions and wording that the modes share in which people guess."""

import re
from contextlib import suppress
from functools import partial

from bot.language import Language
from bot.storage.games import Page
from bot.storage.records import Record
from bot.words.charts import PHONE, candidates_line, clue_table
from bot.words.terms import ENDINGS, mention, ruled_out
from cogs import finding, moves
from cogs.callers import Caller, Click, Command
from cogs.components import Board, button, form
from cogs.pages import review as review_page
from hitblow.deduction import counts, remaining
from hitblow.games.game import Outcome
from hitblow.games.hunt import GUESS_LIMIT, Hunt
from hitblow.refusals import Reason, Refusal
from hitblow.review import review as judge
from hitblow.rules import MAX_LENGTH


def hears(game: Hunt, text: str, addressed: bool) -> bool:
    """Whether the text is meant as a guess, even an illegal one."""
    try:
        digits = game.palette.read(text)
    except Refusal:
        return False
    # In open chat 10:35 and 12/30 are not guesses, and nor are initials that may be a word.
    could_be_chat = re.search(r"\d\s*[^\d\s]|[^\d\s]\s*\d|^[A-Z]?[a-z]+$", text)
    return addressed or (len(digits) == game.rules.length and not could_be_chat)


async def ask_guess(click: Click, record: Record[Hunt]) -> None:
    _ = click.language
    record.game.check_turn(click.player)
    await click.ask(form(record, "guess", _("Guess"), _("Your guess"), _))


async def guess(caller: Caller, record: Record[Hunt], text: str) -> None:
    await moves.play(caller, record, lambda game: game.guessed(caller.player, text), retry=True)


async def guess_anywhere(command: Command, text: str) -> None:
    """Guess in the one game that fits, or else ask which is meant."""
    records, in_doubt = await finding.games_to_guess_in(command)
    if not in_doubt:
        await guess(command, records[0], text)
        return
    _, choices = command.language, []
    for record in records:
        with suppress(Refusal):  # pegs are no guess in a game of digits
            code = record.game.palette.read(text)[: MAX_LENGTH + 1]
            choices.append(button(record, _(command.app.mode_of(record.game).title), "guess", code))
    if not choices:
        raise Refusal(Reason.NOT_A_CODE)
    await command.whisper(Board([_("Which game is that guess for?")], [choices]))


async def submit_guess(click: Click, record: Record[Hunt]) -> None:
    await guess(click, record, click.value)


async def review(command: Command, record: Record[Hunt]) -> None:
    """A game's first review is for all to see, and any later one for its asker."""
    game = record.game
    if not game.is_reviewable_by(command.player):  # as after a backup is restored: keep the secret
        raise Refusal(Reason.NOTHING_TO_REVIEW)
    guesser = command.player if game.clues_for(command.player) else game.player
    if isinstance(command, Click) and command.value and not game.hides_guesses:
        guesser = game.owners[int(command.value) % len(game.owners)]
    if not game.clues_for(guesser):
        raise Refusal(Reason.NOTHING_TO_REVIEW)
    async with command.app.store.once(record, Page.REVIEW) as is_first:
        public = is_first and not game.hides_guesses
        await command.defer(private=not public)
        clues, secret = game.clues_for(guesser), game.target_of(guesser)
        work = partial(judge, game.rules, clues, secret, game.seed)
        judged = await command.app.solver.search(command, game.rules, work)
        _ = command.app.language_of(record) if public else command.language
        page = review_page.draw(record, guesser, judged, _)
        await (command.post if public else command.whisper)(page)


def status(game: Hunt, _: Language) -> list[str]:
    """How the hunt stands, or how it ended."""
    return _ending(game, _) if game.outcome else progress(game, game.player, _)


def progress(game: Hunt, guesser: int, _: Language) -> list[str]:
    clues = game.clues_for(guesser)
    left = remaining(game.rules, clues)
    lines = [] if clues else [candidates_line(len(left), _)]
    lines += ruled_out(left, game.palette, _)
    guesses = GUESS_LIMIT - len(clues)
    return [*lines, _("Guesses left: {left} of {limit}", left=guesses, limit=GUESS_LIMIT)]


def table(game: Hunt, guesser: int, _: Language, room: int = PHONE) -> list[str]:
    clues = game.clues_for(guesser)
    return clue_table(game, clues, counts(game.rules, clues, 0), _, room)


def _ending(game: Hunt, _: Language) -> list[str]:
    secret = game.palette.show(game.target_of(game.player))
    if game.winner is not None:
        who = mention(game.winner, _)
        cracked = _.plural(
            "**{player} cracked it:** {secret}, in {count} guess!",
            "**{player} cracked it:** {secret}, in {count} guesses!",
            len(game.turns),
            player=who,
            secret=secret,
        )
        return [cracked]
    return [how_it_ended(game, _), _("My secret was {secret}.", secret=secret)]


def how_it_ended(game: Hunt, _: Language) -> str:
    assert game.outcome is not None
    if game.outcome is Outcome.TIMED_OUT and game.deadline:
        return _("Time is up.")
    return (
        _("Out of guesses!") if game.outcome is Outcome.OUT_OF_TURNS else _(ENDINGS[game.outcome])
    )
