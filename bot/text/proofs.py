"""A proof in a few sentences, which a person can check against their own secret."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial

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
    proof = prove(game.rules, game.clues, game.lies)
    if isinstance(proof, FalseWin):
        sentence = N_("If the secret really is {guess}, then this was scored wrongly:")
        lines = [f"- {false_answer(each, game, _)}" for each in proof.false]
        return [_(sentence, guess=game.palette.show(proof.guess)), *lines]
    if isinstance(proof, Survivors):
        return _by_survivors(proof, game, _)
    return _by_counting(proof, game, _)


def _by_counting(
    proof: RuledOut | TooMany | TooFew | TooAlike, game: Game, _: Language
) -> list[str]:
    def symbols(digits: Iterable[str]) -> str:
        return listed([game.palette.show(digit) for digit in digits], _)

    def evidence(turn: int) -> str:
        (guess, score), fact = game.clues[turn - 1], _scored(turn, game, _)
        if sum(score):
            return _("{fact} That is {count} right in all.", fact=fact, count=sum(score))
        return _("{fact} So cross out {digits}.", fact=fact, digits=symbols(dict.fromkeys(guess)))

    turns = [*proof.turns, proof.turn] if isinstance(proof, RuledOut) else proof.turns
    first, second = (game.turns[turn - 1].guess for turn in turns[-2:])
    too = _("But the secret has {length} places.", length=game.rules.length)
    match proof:
        case RuledOut() if left := [digit for digit in second if digit not in proof.digits]:
            but = [
                _(
                    "But after the crossing out, that guess keeps just the {digits}.",
                    digits=symbols(left),
                )
            ]
            but.append(_("That is too few to make {count} right.", count=proof.needs))
        case RuledOut():
            but = [_("But all of that guess is crossed out.")]
        case TooMany(needs=(m, n)):
            but = [_("The two guesses share nothing, so together that is {sum}.", sum=m + n), too]
        case TooFew(needs=(m, n), most=most):
            but = [_("The two guesses together have only {sum} right.", sum=m + n)]
            if rest := symbols(
                digit for digit in game.rules.symbols if digit not in first + second
            ):
                sentence = N_("They miss out only the {digits}, which would make {sum} at most.")
                but.append(_(sentence, digits=rest, sum=most))
            but.append(too)
        case TooAlike(differing=0):
            but = [_("But one guess is just the other mixed up, so those counts must be equal.")]
        case TooAlike(needs=(m, n), differing=swaps):
            old, new = (Counter(a) - Counter(b) for a, b in [(first, second), (second, first)])
            facts = {"old": symbols(old.elements()), "new": symbols(new.elements())}
            but = [_("But apart from order, only the {old} changed, to the {new}.", **facts)]
            but.append(
                _.plural(
                    "{count} change cannot turn {fewer} right into {more}.",
                    "{count} changes cannot turn {fewer} right into {more}.",
                    swaps,
                    fewer=m,
                    more=n,
                )
            )
    return [*map(evidence, turns), " ".join(but)]


def _scored(turn: int, game: Game, _: Language) -> str:
    guess, score = game.clues[turn - 1]
    said = {"guess": game.palette.show(guess), "score": score_label(score, game, _)}
    return _("{turn}: {guess} scored {score}.", turn=turn_name(turn, game, _), **said)


def _by_survivors(proof: Survivors, game: Game, _: Language) -> list[str]:
    others, turn, count, codes, scores = proof
    guess, label = game.turns[turn - 1].guess, partial(score_label, game=game, _=_)

    def either(some: Iterable[str]) -> str:
        return listed(list(map(game.palette.show, some)), _, either=True)

    if count <= MOST_NAMED:
        left, sentence = either(codes), N_("- The secret {codes} would give {score}.")
        groups = {
            each: either(code for code in codes if score(code, guess) == each) for each in scores
        }
        but = [_(sentence, codes=group, score=label(each)) for each, group in groups.items()]
    else:
        left, labels = candidates_line(count, _), listed(list(map(label, scores)), _, either=True)
        but = [_("- Each of them would give {score}.", score=labels)]
    sentence = N_("{turns}: I tried every possible secret, and only {left} would fit.")
    known = [_(sentence, turns=_heading(others, game, _), left=left)]
    known += [_("That already uses up every lie allowed.")] if game.lies else []
    return [" ".join(known), _scored(turn, game, _) + " " + _("But that cannot be:"), *but]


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
