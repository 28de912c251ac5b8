"""A proof in a few sentences, which a person can check against their own secret."""

from collections.abc import Iterable, Sequence

from bot.text.charts import candidates_line
from bot.text.language import N_, Language
from bot.text.terms import false_answer, score_label
from hitblow.games.game import Game
from hitblow.proofs import (
    MOST_NAMED,
    FalseWin,
    RuledOut,
    Survivors,
    TooAlike,
    TooFew,
    TooMany,
    prove,
)


def in_words(game: Game, _: Language) -> list[str]:
    def guess(turn: int) -> str:
        return game.palette.show(game.turns[turn - 1].guess)

    def symbols(digits: Iterable[str]) -> str:
        return listed([game.palette.show(digit) for digit in digits], _)

    match proof := prove(game.rules, game.clues, game.lies):
        case FalseWin(code, false):
            sentence = N_("If it really is {guess}, too much else is false:")
            lines = [f"- {false_answer(each, game, _)}" for each in false]
            return [_(sentence, guess=game.palette.show(code)), *lines]
        case RuledOut(turns, digits, turn, needs):
            if len(turns) == 1:
                sentence = N_("Turn {turns} rules out {out}, but turn {turn} needs {n} of {some}.")
            else:
                sentence = N_("Turns {turns} rule out {out}, but turn {turn} needs {n} of {some}.")
            out, some = symbols(digits), symbols(game.turns[turn - 1].guess)
            return [_(sentence, turns=_span(turns, _), out=out, turn=turn, n=needs, some=some)]
        case TooMany((one, other), (m, n)):
            sentence = N_(
                "Turn {one} needs {m} of {first}, and turn {other} needs {n} of {second}: "
                "that makes {extra}, which is more than a secret holds."
            )
            extra = m + n
        case TooFew((one, other), (m, n), extra):
            sentence = N_(
                "Turn {one} finds {m} of {first}, and turn {other} finds {n} of {second}: "
                "with all the rest that makes {extra} at most, which is too few for a secret."
            )
        case TooAlike((one, other), (m, n), 0 as extra):
            sentence = N_(
                "Turn {one} finds only {m} of {first}, and turn {other} needs {n} of {second}: "
                "but the two differ in order at most."
            )
        case TooAlike((one, other), (m, n), extra):
            sentence = N_(
                "Turn {one} finds only {m} of {first}, and turn {other} needs {n} of {second}: "
                "but that guess brings in just {extra} new."
            )
        case Survivors():
            return _by_survivors(proof, game, _)
    first, second = guess(one), guess(other)
    return [_(sentence, one=one, other=other, m=m, n=n, first=first, second=second, extra=extra)]


def _by_survivors(proof: Survivors, game: Game, _: Language) -> list[str]:
    others, turn, count, codes, scores = proof
    if count <= MOST_NAMED:
        left = listed([game.palette.show(code) for code in codes], _)
    else:
        left = candidates_line(count, _)
    if not others:
        sentence = N_("The rules allow {left}.")
    elif game.lies:
        sentence = N_("Even with the lies allowed, turns {turns} leave only {left}.")
    elif len(others) == 1:
        sentence = N_("Turn {turns} leaves {left}.")
    else:
        sentence = N_("Turns {turns} leave {left}.")
    guess, said = game.clues[turn - 1]
    lines = [
        _(sentence, turns=_span(others, _), left=left),
        _(
            "Against {guess} that means {scores}, and you said {said}.",
            guess=game.palette.show(guess),
            scores=listed([score_label(score, game, _) for score in scores], _, either=True),
            said=score_label(said, game, _),
        ),
    ]
    if others and not game.lies:
        the_one = N_("If the secret is {left}, turn {turn} is the slip; if not, another one is.")
        one_of = N_("If the secret is one of them, turn {turn} is the slip; if not, another is.")
        lines.append(_(the_one if count == 1 else one_of, left=left, turn=turn))
    return lines


def listed(items: Sequence[str], _: Language, either: bool = False) -> str:
    if len(items) <= 1:
        return "".join(items)
    sentence = N_("{list} or {last}") if either else N_("{list} and {last}")
    return _(sentence, list=", ".join(items[:-1]), last=items[-1])


def _span(turns: Sequence[int], _: Language) -> str:
    if len(turns) > 2 and turns[-1] - turns[0] == len(turns) - 1:
        return _("{first} to {last}", first=turns[0], last=turns[-1])
    return listed([str(turn) for turn in turns], _)
