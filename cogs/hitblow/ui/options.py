"""A command's options as Discord lists them, and the ones that commands share."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from discord.app_commands import Range, locale_str

from hitblow.deduction import MAX_LIES
from hitblow.notation import MAX_TEXT, custom_rules
from hitblow.rules import MAX_LENGTH, MIN_LENGTH, PRESETS
from hitblow.text.language import ENGLISH, N_, language
from hitblow.text.terms import rules_line
from hitblow.variant import Variant

Text = Range[str, 1, MAX_TEXT]  # codes too: an integer option would drop a leading zero
Lies = Range[int, 0, MAX_LIES]


class Option(NamedTuple):
    """How Discord lists one of a command's options."""

    name: str  # of an argument. Discord shows it too, so it is marked for translation.
    description: str
    choices: Mapping[str, str | locale_str] = {}  # labels by value
    suggest: Callable[[str], Mapping[str, str]] | None = None  # the same, for what was typed


def variant_of(
    rules: str | None = None,
    length: Range[int, MIN_LENGTH, MAX_LENGTH] | None = None,
    digits: Text | None = None,
    repeats: bool | None = None,
    leading_zero: bool | None = None,
    colours: bool | None = None,
) -> Variant:
    """Build a variant from the options for rules.

    A command with a `variant` argument offers these options in its place. If that argument defaults
    to None, it is None when no option is given.
    """
    preset = PRESETS[rules or "classic"]
    return Variant(custom_rules(preset, length, digits, repeats, leading_zero), bool(colours))


PRESET_CHOICES = {
    name: locale_str(rules_line(Variant(rules), language(ENGLISH)), rules=rules)
    for name, rules in PRESETS.items()
}
COLOURS = Option(N_("colours"), N_("Coloured pegs, for up to nine symbols"))
RULE_OPTIONS = (
    Option(N_("rules"), N_("Which rules to play (default: Classic)"), PRESET_CHOICES),
    Option(N_("length"), N_("How many digits: 3 to 5")),
    Option(N_("digits"), N_("Which digits, like 1-6 or 13579")),
    Option(N_("repeats"), N_("Whether a digit may repeat")),
    Option(N_("leading_zero"), N_("Whether 0 may come first")),
    COLOURS,
)
SCORING = Option(
    N_("scoring"),
    N_("How you say a score (default: hit-blow)"),
    {
        "hit-blow": N_("hit-blow: in the right place, then in the wrong place"),
        "right-placed": N_("right-placed: right digits, then those in place"),
    },
)
LIES = Option(N_("lies"), N_("How many answers may be false: 0 to 2"))
