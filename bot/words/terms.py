"""The game's terms in words: rules, scores and what they mean."""

from bot.language import N_, Language
from hitblow.games.game import BOT, FORGOTTEN, Outcome
from hitblow.notation import as_pair
from hitblow.rules import DIGITS, PRESET_NAMES, Rules, Score

PRESET_TITLES = {
    "classic": N_("Classic"),
    "quick": N_("Quick"),
    "numeron": N_("Numer0n"),
    "mastermind": N_("Mastermind"),
    "repeats": N_("Repeats"),
}
ENDINGS = {
    Outcome.STOPPED: N_("The game was stopped."),
    Outcome.PROPOSED: N_("The game was stopped."),
    Outcome.TIMED_OUT: N_("The game sat idle and made way for a new one."),
}


def mention(player: int, _: Language) -> str:
    """People appear only as mentions, so no name of their choosing gets into a message."""
    if player == FORGOTTEN:
        return _("(former player)")
    return "hitblow" if player == BOT else f"<@{player}>"


def digit_range(symbols: str) -> str:
    return f"{symbols[0]}–{symbols[-1]}" if symbols in DIGITS else " ".join(symbols)


def rules_title(rules: Rules, _: Language) -> str:
    return _(PRESET_TITLES[PRESET_NAMES[rules]]) if rules in PRESET_NAMES else _("Custom")


def rules_line(rules: Rules, _: Language) -> str:
    sentence = {
        (False, True): N_("{title}: {length} different digits from {digits}"),
        (True, True): N_("{title}: {length} digits from {digits}, repeats allowed"),
        (False, False): N_("{title}: {length} different digits from {digits}, no leading zero"),
        (True, False): N_(
            "{title}: {length} digits from {digits}, repeats allowed, no leading zero"
        ),
    }[rules.repeats, rules.leading_zero]
    title = rules_title(rules, _)
    return _(sentence, title=title, length=rules.length, digits=digit_range(rules.symbols))


def score_label(score: Score, _: Language, total_first: bool = False) -> str:
    first, second = as_pair(score, total_first)
    if total_first:
        return _("{right}R {placed}P", right=first, placed=second)
    return _("{hits}H {blows}B", hits=first, blows=second)


def legend(_: Language, total_first: bool = False) -> str:
    if total_first:
        return _("R (right): digits that are in the number. P (placed): those of them in place.")
    return _("H (hit): right digit, right place. B (blow): right digit, wrong place.")


def streak_line(streak: int, _: Language) -> str:
    return _.plural("Daily streak: {count} day", "Daily streak: {count} days", streak)
