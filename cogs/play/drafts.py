"""The codes that are being tapped. They are never stored, so a restart loses them."""

import asyncio
from dataclasses import dataclass, field

from cachetools import TTLCache

from bot.system import clock

_MOST, _SECONDS = 10_000, 3600


@dataclass(repr=False)
class Draft:
    purpose: str = ""
    digits: str = ""
    last_tap: int = 0
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    def digits_for(self, purpose: str) -> str:
        """What was tapped as a secret must never be sent as a guess."""
        return self.digits if purpose == self.purpose else ""


class Drafts:
    """Each keypad has its own, so that Enter sends what that keypad shows."""

    def __init__(self) -> None:
        self._drafts = TTLCache[int, Draft](_MOST, _SECONDS, clock.ticks)

    def on(self, message_id: int | None) -> Draft:
        draft = self._drafts.get(message_id or 0, Draft())
        if message_id:
            self._drafts[message_id] = draft  # which starts its time again
        return draft
