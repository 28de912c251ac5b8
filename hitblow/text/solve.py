"""What the clues of a game played elsewhere come to."""

from collections.abc import Callable, Sequence

from hitblow.clue_list import LeftOut
from hitblow.codes import Codes
from hitblow.deduction import faults
from hitblow.games.solve import Slip, Solve
from hitblow.lies import false_turns
from hitblow.review import most_left
from hitblow.rules import Score
from hitblow.text.charts import candidates_line
from hitblow.text.language import N_, Language
from hitblow.text.proofs import in_words
from hitblow.text.refusals import explain
from hitblow.text.terms import (
    certain,
    code_list,
    false_answer,
    ruled_out,
    rules_line,
    score_label,
    with_key,
)

MOST_LISTED, FEW_LISTED = 50, 3


def examples(game: Solve, _: Language) -> list[str]:
    """Return two example clues that these rules allow."""
    symbols, size = game.rules.symbols.lstrip("0") * 5, game.rules.length
    guesses = (game.variant.show(symbols[n : n + size]).split()[-1] for n in (0, size))
    return [f"{guess} {score_label(Score(n, 1), game, _)}" for n, guess in enumerate(guesses)]


def how_to_begin(game: Solve, _: Language) -> str:
    return _("Give each guess and its score, like: {clues}", clues=", ".join(examples(game, _)))


def warning(left_out: LeftOut, _: Language, as_text: Callable[[str], str] = str) -> str:
    """Say which text was left out of a clue list, and why."""
    why, quote = explain(left_out.why, _), left_out.quote
    return _("Left out “{text}”. {why}", text=as_text(quote), why=why) if quote else why


def rules_taken(game: Solve, _: Language) -> list[str]:
    """Say which rules were taken from the clues, if any were."""
    line = _(
        "Rules taken from the clues. {rules}", rules=rules_line(game.variant, _, game.is_numeron)
    )
    return [line] if game.takes_rules and (game.turns or game.unread) else []


def question(game: Solve, _: Language, as_text: Callable[[str], str] = str) -> list[str]:
    """Ask for the score of the first guess that was not read, and quote the row that it is in."""
    guess, _position, row = game.unread[0]
    asked = _(
        "I could not be sure of this score. What did **{guess}** get?",
        guess=game.variant.pegs(guess),
    )
    left = _.plural("{count} question left", "{count} questions left", len(game.unread))
    quote = [_("You wrote: “{text}”", text=as_text(row))] if row else []
    return [left, *quote, *with_key(asked, guess, game, _)]


def order_taken(game: Solve, _: Language) -> list[str]:
    """Say how two bare numbers were read, since nothing in the list said."""
    usual = N_("Nothing says which number is which, so I read hits first, then blows.")
    swapped = N_("I now read the two numbers as blows first, then hits.")
    return [_(swapped if game.swapped else usual)] if game.can_swap else []


def likely_answer(game: Solve, _: Language) -> list[str]:
    sentence = N_("{guess} was scored as a win, so it is the likely answer.")
    return (
        [_(sentence, guess=game.variant.show(game.wins[-1].guess))]
        if game.wins and len(game.left) > 1
        else []
    )


def findings(game: Solve, _: Language, most_listed: int = MOST_LISTED) -> list[str]:
    """Say what the clues show: the candidates and the next guess, or the conflict.

    Where there is room to list only a few, the digits that are certain or ruled out go too.
    """
    left, show = game.left, game.variant.show
    if not left:
        return [*conflict(in_words(game, _), _), *ways_out(game, _)]
    if len(left) == 1:
        return _the_only(game, _)
    lines = [_listed(left, most_listed if game.turns else 0, game, _)]
    if game.lies:
        wrong = _.plural("{count} clue may be wrong.", "{count} clues may be wrong.", game.lies)
        lines.insert(0, wrong)
    if most_listed > FEW_LISTED:
        lines += certain(left.common_symbols(), game.variant, _)
        lines += ruled_out(set(game.rules.symbols) - left.symbols(), game.variant, _)
    if game.advised is None:
        return lines
    most = _.number(most_left(left, game.advised, faults(left, game.clues) == game.lies))
    guess = show(game.advised)
    advice = _("Best next guess: {guess}, which leaves {most} at most.", guess=guess, most=most)
    return [*lines, advice]


def conflict(proof: Sequence[str], _: Language) -> list[str]:
    return [_("**These clues conflict.**"), *proof]


def ways_out(game: Solve, _: Language, *, brief: bool = False) -> list[str]:
    """Say what would end a conflict: allowing repeats, or one clue being wrong.

    A `brief` one names the clues that could be wrong, but not the codes that would then fit.
    """
    lines = []
    if repeating := game.with_repeats():
        count = candidates_line(len(repeating.left), _)
        lines.append(_("With repeats allowed, the clues leave {candidates}.", candidates=count))
    if game.slips and not brief:
        return [*lines, _("If one clue is wrong:"), *(_slip(each, game, _) for each in game.slips)]
    if game.suspects:
        numbers = _.either(map(str, game.suspects))
        return [*lines, _("If just one clue is wrong, it is clue {numbers}.", numbers=numbers)]
    if not brief and (lenient := game.forgiving()) and lenient.lies == game.lies + 1:
        lines.append(_("If one more clue is wrong:"))
        left = lenient.left
        lines += _the_only(lenient, _) if len(left) == 1 else [_listed(left, MOST_LISTED, game, _)]
    return lines


def _slip(slip: Slip, game: Solve, _: Language) -> str:
    code, truth = game.variant.show(slip.code), score_label(slip.wrong.truth, game, _)
    return _(
        "- {code}, if clue {turn} is really {truth}", code=code, turn=slip.wrong.turn, truth=truth
    )


def _the_only(game: Solve, _: Language) -> list[str]:
    code = game.left.text(0)
    broken = [f"- {false_answer(each, game, _)}" for each in false_turns(code, game.clues)]
    scored_wrongly = N_("The secret is {guess}, and this was scored wrongly:")
    sentence = scored_wrongly if broken else N_("Only {guess} fits the clues.")
    return [_(sentence, guess=game.variant.show(code)), *broken]


def _listed(left: Codes, most: int, game: Solve, _: Language) -> str:
    """Count the candidates and, if they are few, list the first `most` of them."""
    count = candidates_line(len(left), _)
    if len(left) > MOST_LISTED or not most:
        return count
    return f"{count}:\n{code_list(left[:most].texts(), game.variant, _, of=len(left))}"
