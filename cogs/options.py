"""The options that commands share, or that offer choices."""

from typing import NamedTuple, TypeVar

from discord import AppCommandOptionType, ChannelType
from discord.abc import Snowflake
from discord.app_commands import (
    Choice,
    Transform,
    Transformer,
    autocomplete,
    choices,
    describe,
    locale_str,
)

from bot import clock
from bot.client import HitBlowBot
from bot.language import ENGLISH, LANGUAGES, N_, language
from bot.words.terms import rules_line
from cogs.callers import Interaction
from cogs.modes.duel.board import LEVELS
from cogs.pages.top import PERIODS
from hitblow.notation import custom_rules
from hitblow.palette import Palette
from hitblow.rules import PRESETS

T = TypeVar("T")


class _TextChannel(Transformer[HitBlowBot]):
    """A channel's id. discord.py's own types fail in a server that the bot is not in."""

    type = AppCommandOptionType.channel
    channel_types = [ChannelType.text, ChannelType.news, ChannelType.public_thread]  # noqa: RUF012

    async def transform(self, ask: Interaction, value: Snowflake, /) -> int:
        return value.id


Channel = Transform[int, _TextChannel]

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
    N_("minutes"),
    N_("period"),
    N_("language"),
    N_("timezone"),
    N_("daily_channel"),
    N_("clear"),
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


def period(command: T) -> T:
    periods = [Choice(name=name, value=period) for period, name in PERIODS.items()]
    return choices(period=periods)(
        describe(period=N_("Which points (default: this week)"))(command)
    )


def settings(command: T) -> T:
    names = [Choice(name=name, value=name) for name in ("language", "timezone", "daily_channel")]
    described = describe(
        language=N_("The language of public boards, such as ja"),
        timezone=N_("Where the day turns, such as Asia/Tokyo"),
        daily_channel=N_("Where to post the daily puzzle"),
        clear=N_("A setting to clear"),
    )
    suggested = autocomplete(language=_languages, timezone=_zones)
    return choices(clear=names)(suggested(described(command)))


async def _languages(ask: Interaction, typed: str) -> list[Choice[str]]:
    return _suggestions([code for code in LANGUAGES if typed.lower() in code.lower()])


async def _zones(ask: Interaction, typed: str) -> list[Choice[str]]:
    return _suggestions(clock.zones_like(typed))


def _suggestions(names: list[str]) -> list[Choice[str]]:
    return [Choice(name=name, value=name) for name in names[:25]]  # Discord's limit
