"""What the bot says in the main game: its guess, a call-out, or how it ended."""

from bot.language import N_, Language
from bot.words.charts import clue_rows, decimal, trail
from bot.words.terms import ENDINGS, score_label
from hitblow.deduction import counts
from hitblow.games.game import Outcome
from hitblow.games.think import Think
from hitblow.lies import false_turns, fits_other_scoring, smallest_conflict
from hitblow.notation import as_pair
from hitblow.rules import is_win

_TEASES = (
    N_("Hold on, {player}, somebody is fibbing!"),
    N_("Nice try, {player}, but the numbers tell on you!"),
    N_("Objection, {player}! Your story does not add up."),
)


def ask(game: Think, _: Language) -> str:
    return _("Is it **{guess}**?", guess=game.guess)


def reading(game: Think, _: Language) -> str:
    """How the last answer was understood, so that a misreading is caught at once."""
    guess, score = game.clues[-1]
    if is_win(game.clues[-1]):
        return _("It cannot be {guess}, so that was your lie.", guess=guess)
    first, second = as_pair(score, game.total_first)
    if game.total_first:
        sentence = N_("Your answer to {guess}: right {first}, placed {second}.")
    else:
        sentence = N_("Your answer to {guess}: hits {first}, blows {second}.")
    return _(sentence, guess=guess, first=first, second=second)


def progress(game: Think, _: Language) -> tuple[list[str], list[str]]:
    """The table of turns, and the lines that count the candidates."""
    left = counts(game.rules, game.clues, game.lies)
    if game.outcome is Outcome.FOUND:
        left = (*left[:-1], 1)  # even if the win could have been the lie
    lines = [trail(left, _)]
    if game.lies and game.guess:
        honest = counts(game.rules, game.clues, 0)[-1]
        lines.append(
            _(
                "Allowing for one lie: {unspent} fit if you have not lied, {spent} if you have.",
                unspent=decimal(honest),
                spent=decimal(left[-1] - honest),
            )
        )
    return clue_rows(game.clues, left, _, game.total_first), lines


def answered(game: Think, turn: int, _: Language) -> str:
    guess, score = game.clues[turn - 1]
    said = score_label(score, _, game.total_first)
    return _("Turn {turn}, {guess}: you said {said}", turn=turn, guess=guess, said=said)


def call_out(game: Think, player: str, _: Language) -> list[str]:
    turns = smallest_conflict(game.rules, game.clues, game.lies)
    lines = [f"**{_(_TEASES[game.seed % len(_TEASES)], player=player)}**"]
    if is_win(last := game.clues[-1]):
        lines.append(_("I would love to win, but {guess} was already ruled out.", guess=last.guess))
    if game.lies:
        lines.append(_("One lie is allowed, but at least two of these answers are false:"))
    elif len(turns) == 1:
        lines.append(_("No number under these rules gives this answer:"))
    else:
        lines.append(_("These answers cannot all be true, and any of them could be the slip:"))
    return lines + [f"- {answered(game, turn, _)}" for turn in turns]


def ending(game: Think, _: Language) -> list[str]:
    if game.outcome is Outcome.FOUND:
        found = _.plural(
            "Got it: **{secret}**, in {count} guess!",
            "Got it: **{secret}**, in {count} guesses!",
            len(game.turns),
            secret=game.secret,
        )
        if not game.lies:
            return [found]
        return [found, *(_false_answers(game, _) or [_("You told no lie at all.")])]
    if game.outcome is Outcome.REVEALED:
        return [_("So it was **{secret}**!", secret=game.secret), *_what_went_wrong(game, _)]
    if game.outcome is Outcome.RESIGNED:
        return [_("You gave up, and your number stays a mystery.")]
    if game.outcome is Outcome.OUT_OF_TURNS:
        return [_("I am out of turns. Your number has beaten me.")]
    assert game.outcome is not None
    return [_(ENDINGS[game.outcome])]


def _what_went_wrong(game: Think, _: Language) -> list[str]:
    assert game.secret is not None
    if not fits_other_scoring(game.secret, game.clues, total_first=game.total_first):
        return _false_answers(game, _)
    if game.total_first:
        cause = N_(
            "No lie after all: you counted hits, then blows, while I expected right digits, "
            "then those in place. To play your way, set scoring to hit-blow."
        )
    else:
        cause = N_(
            "No lie after all: you counted right digits, then those in place, while I expected "
            "hits, then blows. To play your way, set scoring to right-placed."
        )
    return [_(cause)]


def _false_answers(game: Think, _: Language) -> list[str]:
    assert game.secret is not None
    found = false_turns(game.secret, game.clues)
    lines = [
        _(
            "turn {turn}, {guess}: you said {said}, it was {truth}",
            turn=turn,
            guess=guess,
            said=score_label(said, _, game.total_first),
            truth=score_label(truth, _, game.total_first),
        )
        for turn, guess, said, truth in found
    ]
    heading = _.plural("Here is the false answer:", "Here are the false answers:", len(found))
    return [heading, *(f"- {line}" for line in lines)] if found else []
