"""A proof in a few sentences, which a person can check against their own secret."""

from collections import Counter
from collections.abc import Iterable, Sequence

from bot.text.charts import candidates_line
from bot.text.language import N_, Language
from bot.text.terms import false_answer, score_label, turn_name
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
from hitblow.rules import score


def in_words(game: Game, _: Language) -> list[str]:
    """First what the scores say, a line each, and then why that cannot be."""

    def symbols(digits: Iterable[str]) -> str:
        return listed([game.palette.show(digit) for digit in digits], _)

    def evidence(turn: int) -> str:
        guess, score = game.clues[turn - 1]
        some = N_("{fact} So the secret has {count} of these: {digits}.")
        none = N_("{fact} So the secret has none of these: {digits}.")
        facts = {"fact": _scored(turn, game, _), "count": sum(score), "digits": symbols(guess)}
        return _(some if sum(score) else none, **facts)

    proof, length = prove(game.rules, game.clues, game.lies), game.rules.length
    if isinstance(proof, FalseWin):
        sentence = N_("If the secret really is {guess}, then this was scored wrongly:")
        lines = [f"- {false_answer(each, game, _)}" for each in proof.false]
        too_many = [_("That is more than the lies allowed.")] * (len(lines) > game.lies > 0)
        return [_(sentence, guess=game.palette.show(proof.guess)), *lines, *too_many]
    if isinstance(proof, Survivors):
        return _by_survivors(proof, game, _)
    turns = [*proof.turns, proof.turn] if isinstance(proof, RuledOut) else proof.turns
    first, second = (game.turns[turn - 1].guess for turn in turns[-2:])
    match proof:
        case RuledOut() if left := [digit for digit in second if digit not in proof.digits]:
            but = _("But of those, only {digits} can be in it.", digits=symbols(left))
        case RuledOut():
            but = _("But every one of those is ruled out above.")
        case TooMany(needs=(m, n)):
            sentence = N_(
                "The two lists share nothing, so that is {sum}. But it holds only {length}."
            )
            but = _(sentence, sum=f"{m} + {n} = {m + n}", length=length)
        case TooFew(needs=(m, n), most=most):
            rest = [digit for digit in game.rules.symbols if digit not in first + second]
            sentence = N_(
                "Even with all the rest ({digits}), that is only {sum}. But it holds {length}."
            )
            total = f"{m} + {n} + {len(rest)} = {most}"
            but = _(sentence, digits=symbols(rest) or "–", sum=total, length=length)
        case TooAlike(differing=0):
            but = _("But the two lists hold the same things, so the counts must be equal.")
        case TooAlike(needs=(m, _n), differing=more):
            old, new = (Counter(a) - Counter(b) for a, b in [(first, second), (second, first)])
            sentence = N_(
                "But the second list only swaps {old} for {new}, so it has {sum} at most."
            )
            total = f"{m} + {more} = {m + more}"
            but = _(sentence, old=symbols(old.elements()), new=symbols(new.elements()), sum=total)
    return [*map(evidence, turns), but]


def _scored(turn: int, game: Game, _: Language) -> str:
    guess, score = game.clues[turn - 1]
    said = {"guess": game.palette.show(guess), "score": score_label(score, game, _)}
    return _("{turn}: {guess} scored {score}.", turn=turn_name(turn, game, _), **said)


def _by_survivors(proof: Survivors, game: Game, _: Language) -> list[str]:
    others, turn, count, codes, scores = proof
    show, guess = game.palette.show, game.turns[turn - 1].guess
    if count <= MOST_NAMED:
        left = listed(list(map(show, codes)), _, either=True)
        but = []
        for each in scores:
            group = listed([show(code) for code in codes if score(code, guess) == each], _, True)
            sentence = N_("- If the secret is {codes}, {guess} scores {score}.")
            but.append(
                _(sentence, codes=group, guess=show(guess), score=score_label(each, game, _))
            )
    else:
        left = _("one of {candidates}", candidates=candidates_line(count, _))
        labels = listed([score_label(each, game, _) for each in scores], _, either=True)
        but = [_("- With any of them, {guess} scores {score}.", guess=show(guess), score=labels)]
    if game.lies:
        sentence = N_("{turns}: even with the lies allowed, the secret can only be {left}.")
    else:
        sentence = N_("{turns}: going by this, the secret can only be {left}.")
    known = _(sentence, turns=_heading(others, game, _), left=left)
    return [known, _scored(turn, game, _) + " " + _("But that cannot be:"), *but]


def _heading(turns: Sequence[int], game: Game, _: Language) -> str:
    if len(turns) < 2:
        return turn_name(turns[0], game, _) if turns else _("Rules")
    several = N_("Clues {numbers}") if game.turns_are_clues else N_("Turns {numbers}")
    return _(several, numbers=_span(turns, _))


def listed(items: Sequence[str], _: Language, either: bool = False) -> str:
    if len(items) <= 1:
        return "".join(items)
    sentence = N_("{list} or {last}") if either else N_("{list} and {last}")
    return _(sentence, list=", ".join(items[:-1]), last=items[-1])


def _span(turns: Sequence[int], _: Language) -> str:
    if len(turns) > 2 and turns[-1] - turns[0] == len(turns) - 1:
        return _("{first} to {last}", first=turns[0], last=turns[-1])
    return listed([str(turn) for turn in turns], _)
