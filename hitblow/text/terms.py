"""The game's terms in words: rules, scores and what they mean."""

from collections.abc import Iterable, Sequence

from hitblow.games.game import BOT, EVERYONE, FORGOTTEN, Game, Outcome
from hitblow.lies import FalseTurn
from hitblow.rules import DIGITS, PRESET_NAMES, PRESETS, Rules, Score
from hitblow.scores import as_pair
from hitblow.text.language import N_, Language
from hitblow.variant import COLOURS, Variant

PRESET_TITLES = {
    "classic": N_("Classic"),
    "quick": N_("Quick"),
    "numeron": N_("Numer0n"),
    "mastermind": N_("Mastermind"),
    "repeats": N_("Repeats"),
    "super": N_("Super Mastermind"),
}
ENDINGS = {
    Outcome.STOPPED: N_("The game was stopped."),
    Outcome.TIMED_OUT: N_("The game sat idle and made way for a new one."),
}
REPEATS_RULE = N_("Each part of the secret counts once at most, even if a guess repeats it.")
_NO_BREAK = "\N{NO-BREAK SPACE}"
_NAMES = [N_("red"), N_("blue"), N_("green"), N_("yellow"), N_("purple"), N_("white")]
_NAMES += [N_("orange"), N_("black"), N_("brown")]
COLOUR_NAMES = dict(zip(COLOURS, _NAMES, strict=True))
_DIGIT_RULES = {  # by whether digits repeat, and whether zero may lead
    (False, True): N_("{title}: {length} different digits from {digits}"),
    (True, True): N_("{title}: {length} digits from {digits}, repeats allowed"),
    (False, False): N_("{title}: {length} different digits from {digits}, no leading zero"),
    (True, False): N_("{title}: {length} digits from {digits}, repeats allowed, no leading zero"),
}
_PEG_RULES = {
    (False, True): N_("{title}: {length} different pegs from {digits}"),
    (True, True): N_("{title}: {length} pegs from {digits}, repeats allowed"),
    (False, False): N_("{title}: {length} different pegs from {digits}, red not first"),
    (True, False): N_("{title}: {length} pegs from {digits}, repeats allowed, red not first"),
}


def mention(player: int, _: Language) -> str:
    """Name a player with a mention, or name the bot or another stand-in in words."""
    if player == FORGOTTEN:
        return _("(former player)")
    if player == EVERYONE:
        return _("everyone")
    return "hitblow" if player == BOT else f"<@{player}>"


def digit_range(symbols: str) -> str:
    """Write a set of digits as a range if it is one, or else as a list."""
    return f"{symbols[0]}–{symbols[-1]}" if symbols in DIGITS else " ".join(symbols)


def rules_title(rules: Rules, _: Language) -> str:
    """Name the preset that has these rules, or call them custom."""
    return _(PRESET_TITLES[PRESET_NAMES[rules]]) if rules in PRESET_NAMES else _("Custom")


def rules_line(variant: Variant, _: Language, may_say_numeron: bool = True) -> str:
    """Describe the rules in one line."""
    rules = variant.rules
    sentence = (_PEG_RULES if variant.colours else _DIGIT_RULES)[rules.repeats, rules.leading_zero]
    symbols = variant.show(rules.symbols) if variant.colours else digit_range(rules.symbols)
    is_named = may_say_numeron or rules != PRESETS["numeron"]
    title = rules_title(rules, _) if is_named else _("The code")
    return _(sentence, title=title, length=rules.length, digits=symbols)


def score_names(game: Game, _: Language) -> tuple[str, str]:
    """Return what a game calls the two numbers of a score, such as hit and blow."""
    if game.total_first:
        return _("right"), _("placed")
    return ("EAT", "BITE") if game.is_numeron else (_("hit"), _("blow"))


def score_label(score: Score, game: Game, _: Language) -> str:
    """Write a score in a game's own terms, such as 1H 2B."""
    first, second = as_pair(score, game.total_first)
    if game.total_first:
        return _("{right}R {placed}P", right=first, placed=second)
    if game.is_numeron:
        return f"{first}EAT {second}BITE"
    return _("{hits}H {blows}B", hits=first, blows=second)


def turn_name(turn: int, game: Game, _: Language) -> str:
    return _(N_("Clue {turn}") if game.turns_are_clues else N_("Turn {turn}"), turn=turn)


def false_answer(false: FalseTurn, game: Game, _: Language) -> str:
    """Describe a false score: the turn, what was said, and what is true."""
    return _(
        "{turn}, {guess}: you said {said}, but the true score is {truth}",
        turn=turn_name(false.turn, game, _).lower(),
        guess=game.variant.show(false.guess),
        said=score_label(false.said, game, _),
        truth=score_label(false.truth, game, _),
    )


def answered(game: Game, turn: int, _: Language) -> str:
    """Describe the score that the player gave on one turn."""
    guess, said = game.clues[turn - 1]
    facts = {"guess": game.variant.show(guess), "said": score_label(said, game, _)}
    return _("{turn}, {guess}: you said {said}", turn=turn_name(turn, game, _), **facts)


def with_key(asked: str, guess: str, game: Game, _: Language) -> list[str]:
    """Add to a question about a guess the order of a score's numbers, and its pegs' names."""
    lines = [f"{asked}  ({' · '.join(score_names(game, _))})"]
    colours = game.variant.colours_of(guess) if game.colours else []
    return [*lines, ", ".join(_(COLOUR_NAMES[each]) for each in colours)] if colours else lines


def code_list(codes: Sequence[str], variant: Variant, _: Language, of: int = 0) -> str:
    """List codes, and say how many more there are if the total `of` is greater.

    Pegs go one code to a line, since a client may wrap between any two of them.
    """
    shown = ("\n" if variant.colours else " ").join(map(variant.show, codes))
    if of <= len(codes):
        return shown
    return _("{codes} and {more} more", codes=shown, more=_.number(of - len(codes)))


def certain(digits: Iterable[str], variant: Variant, _: Language) -> list[str]:
    """Return a line naming the digits that must be in the secret, if there are any."""
    shown = " ".join(map(variant.show, sorted(digits)))
    return [_("Certain: {digits}", digits=shown)] if shown else []


def ruled_out(digits: Iterable[str], variant: Variant, _: Language) -> list[str]:
    """Return a line naming the digits that cannot be in the secret, if there are any."""
    out = sorted(digits)
    return [_("Ruled out: {digits}", digits=" ".join(map(variant.show, out)))] if out else []


def legend(game: Game, _: Language) -> list[str]:
    """Explain what a score's numbers mean, and name any colours."""
    if game.total_first:
        meaning = N_(
            "{first}: how many are in the secret. {second}: how many of those are in place."
        )
    else:
        meaning = N_("{first}: right, and in its place. {second}: right, but in the wrong place.")
    first, second = (name[:1].upper() + name[1:] for name in score_names(game, _))
    lines = [_(meaning, first=first, second=second)]
    if game.rules.repeats:
        lines.append(_(REPEATS_RULE))
    if game.colours:
        key = COLOURS[: len(game.rules.symbols)]
        names = [_NO_BREAK.join([c.peg, c.initial, _(COLOUR_NAMES[c])]) for c in key]
        lines.append(" · ".join(names))
    return lines


def solver_needs(guesses: int, _: Language) -> str:
    """Say how many guesses the bot would have needed."""
    return _.plural(
        "I would have needed {count} guess.", "I would have needed {count} guesses.", guesses
    )
