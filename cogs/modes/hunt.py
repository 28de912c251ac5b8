"""The actions and wording that the modes share in which people guess."""

from functools import partial

from bot.language import Language, language
from bot.storage.records import Record
from bot.words.charts import trail
from bot.words.terms import ENDINGS, mention
from cogs import finding, moves
from cogs.callers import Caller, Click, Command
from cogs.components import Board, button, form
from cogs.pages import review as review_page
from hitblow.deduction import counts, remaining
from hitblow.games.game import Outcome
from hitblow.games.hunt import GUESS_LIMIT, Hunt
from hitblow.notation import read_digits
from hitblow.refusals import Reason, Refusal
from hitblow.review import review as judge
from hitblow.rules import MAX_LENGTH


def hears(game: Hunt, text: str, addressed: bool) -> bool:
    """Whether the text is meant as a guess, even an illegal one."""
    try:
        digits = read_digits(text)
    except Refusal:
        return False
    # In open chat, 10:35 and 12/30 are not guesses.
    return addressed or (len(digits) == game.rules.length and "".join(text.split()).isdecimal())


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
    _, code = command.language, read_digits(text)[: MAX_LENGTH + 1]
    choices = [button(r, _(command.app.mode_of(r.game).title), "guess", code) for r in records]
    await command.whisper(Board([_("Which game is that guess for?")], [choices]))


async def submit_guess(click: Click, record: Record[Hunt]) -> None:
    await guess(click, record, click.value)


async def review(command: Command, record: Record[Hunt]) -> None:
    """In a duel each side gets their own guesses reviewed, and an onlooker the challenger's."""
    game = record.game
    if not game.is_reviewable:  # as after a backup is restored: keep the secret
        raise Refusal(Reason.NOTHING_TO_REVIEW)
    guesser = command.player if game.clues_for(command.player) else game.player
    secret = game.target_of(guesser)
    await command.defer(private=game.is_private)
    work = partial(judge, game.rules, game.clues_for(guesser), secret, game.seed)
    judged = await command.app.solver.search(command, game.rules, work)
    _ = command.language if game.is_private else language(record.place.language)
    page = review_page.draw(judged, secret, guesser if len(game.owners) > 1 else None, _)
    await (command.whisper if game.is_private else command.post)(page)


def guesses_left(game: Hunt, _: Language) -> str:
    left = GUESS_LIMIT - len(game.turns)
    return _("Guesses left: {left} of {limit}", left=left, limit=GUESS_LIMIT)


def known(game: Hunt, _: Language) -> list[str]:
    lines = [trail(counts(game.rules, game.clues, 0), _)]
    if game.turns and not game.outcome:
        out = sorted(set(game.rules.symbols) - remaining(game.rules, game.clues).symbols())
        lines.append(_("Digits ruled out: {digits}", digits=" ".join(out) or _("none yet")))
    return lines


def ending(game: Hunt, _: Language) -> list[str]:
    if game.winner is not None:
        who = mention(game.winner, _)
        cracked = _.plural(
            "{player} cracked it: **{secret}**, in {count} guess!",
            "{player} cracked it: **{secret}**, in {count} guesses!",
            len(game.turns),
            player=who,
            secret=game.secret,
        )
        return [cracked]
    assert game.outcome is not None
    how = _("Out of guesses!") if game.outcome is Outcome.OUT_OF_TURNS else _(ENDINGS[game.outcome])
    return [how, _("My number was **{secret}**.", secret=game.secret)]
