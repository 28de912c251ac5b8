"""Keeping a channel's edits inside Discord's rate limit, which is about five in five seconds."""

import time
from collections import deque

EDITS, SECONDS = 4, 5


class Pace:
    def __init__(self) -> None:
        self._edits: deque[tuple[float, int]] = deque()  # when, and in which channel

    def allows(self, channel_id: int) -> bool:
        """Whether an edit may go now, in which case it is counted."""
        now = time.monotonic()
        while self._edits and self._edits[0][0] <= now - SECONDS:
            self._edits.popleft()
        if sum(channel == channel_id for _when, channel in self._edits) >= EDITS:
            return False
        self._edits.append((now, channel_id))
        return True
