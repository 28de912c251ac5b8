"""What the bot says in the main game: its guess, a call-out, or how it ended."""

from bot.language import N_, Language
from bot.words.charts import candidates_line, clue_table, decimal
from bot.words.terms import ENDINGS, colour_names, score_label, score_names
from hitblow.deduction import counts
from hitblow.games.game import Outcome
from hitblow.games.think import Think
from hitblow.lies import false_turns, fits_other_scoring, smallest_conflict
from hitblow.rules import is_win

_TEASES = (
    N_("Hold on, {player}, somebody is fibbing!"),
    N_("Nice try, {player}, but the numbers tell on you!"),
    N_("Objection, {player}! Your story does not add up."),
)


def ask(game: Think, _: Language) -> list[str]:
    assert game.guess is not None
    return with_key(
        _("Is it **{guess}**?", guess=game.palette.pegs(game.guess)), game.guess, game, _
    )


def with_key(question: str, guess: str, game: Think, _: Language) -> list[str]:
    """A question about a guess, with the order of a score's numbers and the names of any pegs."""
    lines = [f"{question}  ({' · '.join(score_names(game, _))})"]
    return [*lines, ", ".join(colour_names(game.palette, guess, _))] if game.colours else lines


def table(game: Think, _: Language) -> list[str]:
    left = counts(game.rules, game.clues, game.lies)
    if game.outcome is Outcome.FOUND:
        left = (*left[:-1], 1)  # even if the win could have been the lie
    return clue_table(game, game.clues, left, _)


def standing(game: Think, _: Language) -> list[str]:
    """What the table does not say about the candidates."""
    left = counts(game.rules, game.clues, game.lies)[-1]
    if not game.turns:
        return [candidates_line(left, _)]
    if not (game.lies and game.guess):
        return []
    honest = counts(game.rules, game.clues, 0)[-1]
    line = _(
        "{unspent} fit if you have not lied, {spent} if you have.",
        unspent=decimal(honest),
        spent=decimal(left - honest),
    )
    return [line]


def answered(game: Think, turn: int, _: Language) -> str:
    guess, said = game.clues[turn - 1]
    return _(
        "Turn {turn}, {guess}: you said {said}",
        turn=turn,
        guess=game.palette.show(guess),
        said=score_label(said, game, _),
    )


def call_out(game: Think, player: str, _: Language) -> list[str]:
    turns = smallest_conflict(game.rules, game.clues, game.lies)
    lines = [f"**{_(_TEASES[game.seed % len(_TEASES)], player=player)}**"]
    if is_win(last := game.clues[-1]):
        guess = game.palette.show(last.guess)
        lines.append(_("I would love to win, but {guess} was already ruled out.", guess=guess))
    if game.lies:
        lines.append(_("One lie is allowed, but at least two of these answers are false:"))
    elif len(turns) == 1:
        lines.append(_("No number under these rules gives this answer:"))
    else:
        lines.append(_("These answers cannot all be true, and any of them could be the slip:"))
    return lines + [f"- {answered(game, turn, _)}" for turn in turns]


def ending(game: Think, _: Language) -> list[str]:
    secret = game.palette.show(game.secret or "")
    if game.outcome is Outcome.FOUND:
        found = _.plural(
            "**Got it:** {secret}, in {count} guess!",
            "**Got it:** {secret}, in {count} guesses!",
            len(game.turns),
            secret=secret,
        )
        if not game.lies:
            return [found]
        return [found, *(_false_answers(game, _) or [_("You told no lie at all.")])]
    if game.outcome is Outcome.REVEALED:
        return [_("So it was {secret}!", secret=secret), *_what_went_wrong(game, _)]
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
            guess=game.palette.show(guess),
            said=score_label(said, game, _),
            truth=score_label(truth, game, _),
        )
        for turn, guess, said, truth in found
    ]
    heading = _.plural("Here is the false answer:", "Here are the false answers:", len(found))
    return [heading, *(f"- {line}" for line in lines)] if found else []
