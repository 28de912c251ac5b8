"""The options that commands share, or that offer choices."""

from typing import NamedTuple, TypeVar

from discord.app_commands import Choice, choices, describe, locale_str

from bot.language import ENGLISH, N_, language
from bot.words.terms import rules_line
from cogs.modes.duel.board import LEVELS
from hitblow.notation import custom_rules
from hitblow.palette import Palette
from hitblow.rules import PRESETS

T = TypeVar("T")

# Discord shows an option's name too. They come from argument names, so they are marked here.
NAMES = (
    N_("rules"),
    N_("scoring"),
    N_("bluff"),
    N_("length"),
    N_("digits"),
    N_("repeats"),
    N_("leading_zero"),
    N_("colours"),
    N_("lies"),
    N_("clues"),
    N_("score"),
    N_("turn"),
    N_("secret"),
    N_("code"),
    N_("opponent"),
    N_("level"),
    N_("player"),
)


class Chosen(NamedTuple):
    """The rule options as they were given."""

    preset: str
    length: int | None
    digits: str | None
    repeats: bool | None
    leading_zero: bool | None
    colours: bool

    def palette(self) -> Palette:
        changes = self.length, self.digits, self.repeats, self.leading_zero
        return Palette(custom_rules(PRESETS[self.preset], *changes), self.colours)


def rules(command: T) -> T:
    english = language(ENGLISH)
    presets = [
        Choice(name=locale_str(rules_line(Palette(rules), english), rules=rules), value=name)
        for name, rules in PRESETS.items()
    ]
    described = describe(
        rules=N_("Which rules to play (default: Classic)"),
        length=N_("How many digits: 3 to 5"),
        digits=N_("Which digits, like 1-6 or 13579"),
        repeats=N_("Whether a digit may repeat"),
        leading_zero=N_("Whether 0 may come first"),
        colours=N_("Coloured pegs, for up to nine symbols"),
    )
    return choices(rules=presets)(described(command))


def scoring(command: T) -> T:
    conventions = [
        Choice(name=N_("hit-blow: in the right place, then in the wrong place"), value="hit-blow"),
        Choice(name=N_("right-placed: right digits, then those in place"), value="right-placed"),
    ]
    described = describe(scoring=N_("How you say a score (default: hit-blow)"))
    return choices(scoring=conventions)(described(command))


def lies(command: T) -> T:
    return describe(lies=N_("How many answers may be false: 0 to 2"))(command)


def level(command: T) -> T:
    levels = [Choice(name=name, value=level) for level, name in LEVELS.items()]
    described = describe(level=N_("How well I play, if you duel me (default: normal)"))
    return choices(level=levels)(described(command))
