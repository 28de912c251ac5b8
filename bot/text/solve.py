"""What the clues of a game played elsewhere come to."""

from bot.text.charts import candidates_line, clue_table
from bot.text.language import Language
from bot.text.proofs import in_words
from bot.text.terms import code_list, ruled_out
from hitblow.codes import Codes
from hitblow.deduction import counts, most_left, remaining
from hitblow.games.solve import Solve

_LISTED = 50


def table(game: Solve, _: Language) -> list[str]:
    return clue_table(game, game.clues, counts(game.rules, game.clues, game.lies), _)


def findings(game: Solve, _: Language) -> list[str]:
    if game.in_conflict:
        lines = [_("**These clues conflict.**"), *in_words(game, _)]
        if left := remaining(game.rules, game.clues, game.lies + 1):
            return [
                *lines,
                _("If one more clue is wrong:") if game.lies else _("If one clue is wrong:"),
                _listed(left, game, _),
            ]
        return lines
    left, show = remaining(game.rules, game.clues, game.lies), game.palette.show
    if len(left) == 1:
        return [_("Only {guess} fits the clues.", guess=show(left.text(0)))]
    lines = [_listed(left, game, _) if game.turns else candidates_line(len(left), _)]
    if certain := sorted(left.common_symbols()):
        lines.append(_("Certain: {digits}", digits=" ".join(map(show, certain))))
    lines += ruled_out(left, game.palette, _)
    assert game.advised is not None
    most = _.number(most_left(game.rules, game.clues, game.lies, game.advised))
    guess = show(game.advised)
    return [
        *lines,
        _("Best next guess: {guess}, which leaves {most} at most.", guess=guess, most=most),
    ]


def _listed(left: Codes, game: Solve, _: Language) -> str:
    count = candidates_line(len(left), _)
    if len(left) > _LISTED:
        return count
    return f"{count}:\n{code_list(left.texts(), game.palette, _)}"
