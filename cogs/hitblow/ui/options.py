"""The options that several commands share."""

from collections.abc import Callable, Coroutine, Mapping
from typing import Any, NamedTuple, TypeVar

import discord
from discord import app_commands
from discord.app_commands import Choice, Range, locale_str

from hitblow.deduction import MAX_LIES
from hitblow.notation import MAX_TEXT, custom_rules
from hitblow.rules import MAX_LENGTH, MIN_LENGTH, PRESETS
from hitblow.text.language import ENGLISH, N_, language
from hitblow.text.terms import rules_line
from hitblow.variant import Variant

T = TypeVar("T")

Text = Range[str, 1, MAX_TEXT]  # codes too: an integer option would drop a leading zero
Length = Range[int, MIN_LENGTH, MAX_LENGTH]
Lies = Range[int, 0, MAX_LIES]

_MOST_SUGGESTIONS = 25  # Discord's limit


def choices_from(labels: Mapping[str, str]) -> list[Choice[str]]:
    """Build an option's choices from their labels, by value, so that they are translated."""
    return [
        Choice(name=locale_str(label, hitblow=True), value=value) for value, label in labels.items()
    ]


def suggesting(
    suggest: Callable[[str], Mapping[str, str]],
) -> Callable[[discord.Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]:
    """Make an autocomplete callback of a function that gives labels, by value, for some text."""

    async def autocomplete(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return choices_from(suggest(typed))[:_MOST_SUGGESTIONS]

    return autocomplete


PRESET_CHOICES = [
    Choice(
        name=locale_str(rules_line(Variant(rules), language(ENGLISH)), hitblow=True, rules=rules),
        value=name,
    )
    for name, rules in PRESETS.items()
]
ABOUT_COLOURS = N_("Coloured pegs, for up to nine symbols")


class RuleOptions(NamedTuple):
    """The six options that choose the rules. Each is None if it was not given."""

    rules: str | None = None
    length: int | None = None
    digits: str | None = None
    repeats: bool | None = None
    leading_zero: bool | None = None
    colours: bool | None = None

    @property
    def are_given(self) -> bool:
        return any(each is not None for each in self)

    def variant(self) -> Variant:
        """Return the rules and colours that were chosen, or refuse if they are impossible."""
        preset = PRESETS[self.rules or "classic"]
        rules = custom_rules(preset, self.length, self.digits, self.repeats, self.leading_zero)
        return Variant(rules, bool(self.colours))


def describe_rules(command: T) -> T:
    """Describe a command's six options for the rules."""
    app_commands.choices(rules=PRESET_CHOICES)(command)
    return app_commands.describe(
        rules=N_("Which rules to play (default: Classic)"),
        length=N_("How many digits: 3 to 5"),
        digits=N_("Which digits, like 1-6 or 13579"),
        repeats=N_("Whether a digit may repeat"),
        leading_zero=N_("Whether 0 may come first"),
        colours=ABOUT_COLOURS,
    )(command)


def describe_scoring_and_lies(command: T) -> T:
    """Describe the options `scoring` and `lies`, of a command whose player gives the scores."""
    scorings = {
        "hit-blow": N_("hit-blow: in the right place, then in the wrong place"),
        "right-placed": N_("right-placed: right digits, then those in place"),
    }
    app_commands.choices(scoring=choices_from(scorings))(command)
    return app_commands.describe(
        scoring=N_("How you say a score (default: hit-blow)"),
        lies=N_("How many answers may be false: 0 to 2"),
    )(command)
