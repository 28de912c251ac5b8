"""A proof in a few sentences, which a person can check against their own secret."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby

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
from hitblow.text.language import N_, Language
from hitblow.text.terms import false_answer, score_label, turn_name

_BRIEF_PEG_CODES = 3  # each takes half a line of a phone


def in_words(game: Game, _: Language, *, brief: bool = False) -> list[str]:
    """Write the proof that a game's scores conflict: what each says, and why that cannot be.

    A `brief` one does not go through the candidates one by one.
    """
    proof = prove(game.rules, game.clues, game.lies)
    if isinstance(proof, FalseWin):
        sentence = N_("You said that the secret is {guess}. But then this was scored wrongly:")
        lines = [f"- {false_answer(each, game, _)}" for each in proof.false]
        return [_(sentence, guess=game.variant.show(proof.guess)), *lines]
    if isinstance(proof, Survivors):
        return _by_survivors(proof, game, brief, _)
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
    untried = [each for each in game.rules.symbols if each not in first + second]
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
        case TooFew(needs=(0, 0)) if untried:
            but = [_("That leaves only the {digits}.", digits=symbols(untried)), places]
        case TooFew(needs=(m, n), most=most):
            but = [_("Together, the two guesses have only {sum} right.", sum=m + n), places]
            if untried:
                sentence = N_("Only the {digits} went untried. Even with that, it is just {sum}.")
                total = f"{m + n} + {len(untried)} = {most}"
                but.insert(1, _(sentence, digits=symbols(untried), sum=total))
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


def _by_survivors(proof: Survivors, game: Game, brief: bool, _: Language) -> list[str]:
    """Say what fits the other turns, and then that none of it gives one turn's score."""
    show, (guess, said) = game.variant.show, game.clues[proof.turn - 1]
    facts = {
        "turn": turns_named([proof.turn], game, _),
        "guess": show(guess),
        "said": score_label(said, game, _),
    }
    if proof.left == 1:
        [code] = proof.codes
        if code == guess:
            but = N_("But on {turn} you scored it {said}, not a win.")
        else:
            but = N_("But on {turn} you scored {guess} as {said}, and {code} gives {score}.")
        given = score_label(score(code, guess), game, _)
        lines = [_what_fits(proof, game, True, _), _(but, code=show(code), score=given, **facts)]
        if not brief and (lied := _lies_needed(code, proof, game)):
            turns = turns_named(lied, game, _)
            lines.append(_("{code} already needs a lie: {turns}.", code=show(code), turns=turns))
        return lines
    if brief and proof.left <= MOST_NAMED:
        is_named = proof.left <= _BRIEF_PEG_CODES or not game.colours
        but = N_("But none of them gives {said}, as you said on {turn}.")
        return [_what_fits(proof, game, is_named, _), _(but, **facts)]
    but = N_("But on {turn} you scored {guess} as {said}, and none of them gives that.")
    cases = _cases(proof, game, _) if proof.left <= MOST_NAMED else []
    return [_what_fits(proof, game, False, _), _(but, **facts), *cases]


def _what_fits(proof: Survivors, game: Game, is_named: bool, _: Language) -> str:
    """Name or count the codes that fit every turn of a proof but one."""
    turns = turns_named(proof.others, game, _) if proof.others else _("the rules")
    if game.lies:
        turns = _("{turns}, even with the lies allowed", turns=turns)
    if not is_named:
        return _.plural(
            "{count} secret fits {turns}.", "{count} secrets fit {turns}.", proof.left, turns=turns
        )
    one, several = N_("Only {codes} fits {turns}."), N_("Only {codes} fit {turns}.")
    codes = _.listed(map(game.variant.show, proof.codes))
    return _(one if proof.left == 1 else several, codes=codes, turns=turns)


def _cases(proof: Survivors, game: Game, _: Language) -> list[str]:
    """List the score that each code would give. Codes with the same story share a line."""
    guess = game.turns[proof.turn - 1].guess
    groups = defaultdict[tuple[Score, tuple[int, ...]], list[str]](list)
    for code in proof.codes:
        groups[score(code, guess), _lies_needed(code, proof, game)].append(game.variant.show(code))
    lines = []
    for (given, lied), codes in sorted(groups.items()):
        facts = {"codes": _.either(codes), "score": score_label(given, game, _)}
        if lied:
            sentence = N_("- {codes} would give {score}, and already needs a lie: {turns}.")
            lines.append(_(sentence, turns=turns_named(lied, game, _), **facts))
        else:
            lines.append(_("- {codes} would give {score}.", **facts))
    return lines


def _lies_needed(code: str, proof: Survivors, game: Game) -> tuple[int, ...]:
    """Return those of a proof's other turns that are false if this code is the secret."""
    return tuple(lie.turn for lie in false_turns(code, game.clues) if lie.turn in proof.others)


def turns_named(turns: Sequence[int], game: Game, _: Language) -> str:
    """Name some turns for the middle of a sentence, such as "turns 1 to 3 and 5"."""
    if len(turns) == 1:
        return turn_name(turns[0], game, _).lower()
    parts: list[object] = []
    for _offset, pairs in groupby(enumerate(turns), lambda pair: pair[1] - pair[0]):
        run = [turn for _index, turn in pairs]  # of turns that follow one another
        parts += [_("{first} to {last}", first=run[0], last=run[-1])] if run[2:] else run
    several = N_("Clues {numbers}") if game.turns_are_clues else N_("Turns {numbers}")
    return _(several, numbers=_.listed(parts)).lower()
