"""Which boards have a form open. Discord refuses a form whose message has been deleted."""

import time

from cogs.reach import Posted

_FILLING_SECONDS = 120  # nothing says that a form was dismissed


class OpenForms:
    def __init__(self) -> None:
        self._open: dict[int, tuple[int | None, float]] = {}  # by player: its board and expiry
        self.spared: list[Posted] = []

    def opened(self, player: int, board_id: int | None) -> None:
        self._open[player] = board_id, time.monotonic() + _FILLING_SECONDS

    def closed(self, player: int) -> None:
        self._open.pop(player, None)

    def needs(self, board_id: int) -> bool:
        return any(board == board_id for board, _expiry in self._open.values())

    def spare(self, old_board: Posted) -> None:
        self.spared.append(old_board)

    def release(self) -> list[Posted]:
        """The spared boards that no form needs any longer."""
        now = time.monotonic()
        self._open = {player: form for player, form in self._open.items() if form[1] > now}
        free = [board for board in self.spared if not self.needs(board.id)]
        self.spared = [board for board in self.spared if board not in free]
        return free
