"""The keys on which a code is tapped, and the digits that have been tapped so far."""

from collections.abc import Container, Hashable
from dataclasses import dataclass
from math import ceil

from cachetools import TTLCache

from cogs.hitblow.storage.records import Record
from cogs.hitblow.system import clock
from cogs.hitblow.ui.page import Button, Row
from cogs.hitblow.ui.parts import button
from hitblow.games.game import Game
from hitblow.rules import may_follow
from hitblow.text.language import Language
from hitblow.variant import Variant

ACTIONS = ("key", "erase", "enter")

# Two spaces that together are as wide as ×. The marks of no width keep Discord from trimming them.
_BEFORE = "\N{ZERO WIDTH SPACE}\N{FOUR-PER-EM SPACE}"
_AFTER = "\N{THREE-PER-EM SPACE}\N{ZERO WIDTH SPACE}"


def draft_line(draft: str, variant: Variant) -> str:
    """Show the digits that have been tapped, and a blank for each empty place."""
    places = [variant.show(digit).replace(" ", "") for digit in draft]
    return f"## `{' '.join(places + ['_'] * (variant.rules.length - len(draft)))}`"


def keys(
    record: Record[Game],
    draft: str,
    typing_action: str,
    _: Language,
    ruled_out: Container[str] = (),
) -> list[Row]:
    """Build a keypad's rows. Each key costs a round trip, so Type it is always beside Enter."""
    variant, rules = record.game.variant, record.game.rules

    def key(digit: str) -> Button:
        is_legal = may_follow(draft, digit, rules)
        label = _label(digit, variant, digit in ruled_out)
        return button(record, label, "key", digit, disabled=not is_legal)

    digits = rules.symbols if variant.colours else sorted(rules.symbols, key="1234567890".index)
    across = ceil(len(digits) / ceil(len(digits) / (4 if variant.colours else 5)))
    rows: list[Row] = [
        list(map(key, digits[n : n + across])) for n in range(0, len(digits), across)
    ]
    erase = button(record, _("Erase"), "erase", None)
    enter = button(record, _("Enter"), "enter", None, main=True)
    return [*rows, [erase, enter, button(record, _("Type it"), typing_action)]]


def _label(digit: str, variant: Variant, is_ruled_out: bool) -> str:
    """Label a key. Room is kept for a ×, so that no key moves when one gains it."""
    if variant.colours:
        return variant.show(digit).replace(" ", "×" if is_ruled_out else "\N{FIGURE SPACE}")
    return f"×{digit}" if is_ruled_out else _BEFORE + digit + _AFTER


_MOST, _SECONDS = 10_000, 3600


@dataclass(repr=False, slots=True)
class Draft:
    """The digits that have been tapped on one keypad. They are never stored."""

    purpose: str = ""
    round: int = 0
    digits: str = ""
    may_have_lost_digits: bool = False  # the keypad is older than this memory of it

    def digits_for(self, purpose: str, round: int) -> str:
        """Return the digits, unless they were tapped for something else or in another round."""
        return self.digits if (purpose, round) == (self.purpose, self.round) else ""


class Drafts:
    """The draft of each keypad, so that Enter sends what that keypad shows."""

    def __init__(self) -> None:
        self._drafts = TTLCache[int, Draft](_MOST, _SECONDS, clock.ticks)
        self._hints = TTLCache[Hashable, str](_MOST, _SECONDS, clock.ticks)

    def on(self, message_id: int | None, is_new: bool = False) -> Draft:
        """Return the draft of the keypad on a message, starting one if there is none."""
        draft = self._drafts.get(message_id or 0, Draft(may_have_lost_digits=not is_new))
        if message_id:
            self._drafts[message_id] = draft  # which starts its time again
        return draft

    def keep_hint(self, record: Record[Game], player: int, hint: str) -> None:
        """Keep a hint on a player's keypad while they tap, until the clues change."""
        self._hints[record.id, player, record.game.clues] = hint

    def hint_for(self, record: Record[Game], player: int) -> list[str]:
        """Return the line of the hint that is kept for a player, if there is one."""
        hint = self._hints.get((record.id, player, record.game.clues))
        return [hint] if hint else []
