"""A proof in a few sentences, which a person can check against their own secret."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from hitblow.games.game import Game
from hitblow.lies import false_turns
from hitblow.proofs import (
    MOST_NAMED,
    Counting,
    FalseWin,
    RuledOut,
    Survivors,
    TooAlike,
    TooFew,
    TooMany,
    prove,
)
from hitblow.rules import Score, score
from hitblow.text.charts import candidates_line
from hitblow.text.language import N_, Language
from hitblow.text.terms import false_answer, score_label, turn_name


def in_words(game: Game, _: Language) -> list[str]:
    """Write the proof that a game's scores conflict: what each says, and why that cannot be."""
    proof = prove(game.rules, game.clues, game.lies)
    if isinstance(proof, FalseWin):
        sentence = N_("You said that the secret is {guess}. But then this was scored wrongly:")
        lines = [f"- {false_answer(each, game, _)}" for each in proof.false]
        return [_(sentence, guess=game.variant.show(proof.guess)), *lines]
    if isinstance(proof, Survivors):
        return _by_survivors(proof, game, _)
    return _by_counting(proof, game, _)


def _by_counting(proof: Counting, game: Game, _: Language) -> list[str]:
    def symbols(digits: Iterable[str]) -> str:
        return _.listed(map(game.variant.show, digits))

    def evidence(turn: int) -> str:
        (guess, score), fact = game.clues[turn - 1], _scored(turn, game, _)
        if sum(score):
            return _("{fact} That is {count} right in all.", fact=fact, count=sum(score))
        return _("{fact} So cross out {digits}.", fact=fact, digits=symbols(dict.fromkeys(guess)))

    turns = [*proof.turns, proof.turn] if isinstance(proof, RuledOut) else sorted(proof.turns)
    first, second = (game.turns[turn - 1].guess for turn in turns[-2:])
    places = _("But the secret has {length} places.", length=game.rules.length)
    match proof:
        case RuledOut() if left := symbols(each for each in second if each not in proof.digits):
            but = [_("But after the crossing out, that guess keeps just the {left}.", left=left)]
            but.append(_("That is too few to make {count} right.", count=proof.needs))
        case RuledOut():
            but = [_("But all of that guess is crossed out.")]
        case TooMany(needs=(m, n)):
            but = [
                _("The two guesses share nothing, so together that is {sum}.", sum=m + n),
                places,
            ]
        case TooFew(needs=(m, n), most=most):
            but = [_("Together, the two guesses have only {sum} right.", sum=m + n), places]
            if rest := [each for each in game.rules.symbols if each not in first + second]:
                sentence = N_("Only the {digits} went untried. Even with that, it is just {sum}.")
                total = f"{m + n} + {len(rest)} = {most}"
                but.insert(1, _(sentence, digits=symbols(rest), sum=total))
        case TooAlike(differing=0):
            but = [_("But one guess is just the other mixed up, so those counts must be equal.")]
        case TooAlike(differing=swaps):
            old, new = (Counter(a) - Counter(b) for a, b in [(first, second), (second, first)])
            sentence = N_("But swap the {old} for the {new}, and one guess is the other mixed up.")
            but = [_(sentence, old=symbols(old.elements()), new=symbols(new.elements()))]
            but.append(_("So those counts can differ by {most} at most.", most=swaps))
    return [*map(evidence, turns), " ".join(but)]


def _scored(turn: int, game: Game, _: Language) -> str:
    guess, score = game.clues[turn - 1]
    said = {"guess": game.variant.show(guess), "score": score_label(score, game, _)}
    return _("{turn}: {guess} scored {score}.", turn=turn_name(turn, game, _), **said)


def _by_survivors(proof: Survivors, game: Game, _: Language) -> list[str]:
    def either(codes: Iterable[str]) -> str:
        return _.either(map(game.variant.show, codes))

    others, turn, count, codes = proof
    groups = defaultdict[tuple[Score, tuple[int, ...]], list[str]](list)
    for code in codes if count <= MOST_NAMED else ():
        broken = tuple(lie.turn for lie in false_turns(code, game.clues) if lie.turn in others)
        groups[score(code, game.turns[turn - 1].guess), broken].append(code)
    but = []
    for (given, broken), group in sorted(groups.items()):
        also = N_("- {codes} would give {score}, and already needs a lie: {turns}.")
        facts = {"codes": either(group), "score": score_label(given, game, _)}
        sentence = also if broken else N_("- {codes} would give {score}.")
        but.append(_(sentence, **facts, turns=_heading(broken, game, _).lower()))
    if game.lies:
        sentence = N_("{turns}: even with the lies allowed, only {left} would fit.")
    else:
        sentence = N_("{turns}: I tried every possible secret, and only {left} would fit.")
    left = either(codes) if groups else candidates_line(count, _)
    verdict = (
        _("But none of them gives that score:")
        if groups
        else _("But none of them gives that score.")
    )
    known = _(sentence, turns=_heading(others, game, _), left=left)
    return [known, f"{_scored(turn, game, _)} {verdict}", *but]


def _heading(turns: Sequence[int], game: Game, _: Language) -> str:
    if len(turns) < 2:
        return turn_name(turns[0], game, _) if turns else _("Rules")
    several = N_("Clues {numbers}") if game.turns_are_clues else N_("Turns {numbers}")
    return _(several, numbers=_span(turns, _))


def _span(turns: Sequence[int], _: Language) -> str:
    if len(turns) > 2 and turns[-1] - turns[0] == len(turns) - 1:
        return _("{first} to {last}", first=turns[0], last=turns[-1])
    return _.listed(turns)
