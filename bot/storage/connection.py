"""aiosqlite's connection, made to carry many statements to its thread in one trip."""

import asyncio
import sqlite3
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import aiosqlite

Rows = list[sqlite3.Row]


class _Statement(NamedTuple):
    sql: str
    values: Sequence[Any]
    answer: asyncio.Future[Rows]


class Connection(aiosqlite.Connection):
    """Under load, a trip for each statement costs a tenth of a move."""

    def __init__(self, path: Path) -> None:
        connect = partial(sqlite3.connect, path, isolation_level=None, timeout=0)
        super().__init__(connect, iter_chunk_size=64)
        self._waiting: list[_Statement] = []
        self._ferry: asyncio.Task[None] | None = None

    def fetch(self, sql: str, values: Sequence[Any]) -> asyncio.Future[Rows]:
        self._waiting.append(statement := _Statement(sql, values, asyncio.Future()))
        if self._ferry is None or self._ferry.done():
            self._ferry = asyncio.create_task(self._carry())
        return statement.answer

    async def close(self) -> None:
        if self._ferry:
            await asyncio.wait([self._ferry])
        await super().close()

    async def _carry(self) -> None:
        while self._waiting:
            trip, self._waiting = self._waiting, []
            try:
                results = await self._execute(list, map(self._try, trip))  # type: ignore[no-untyped-call]
            except ValueError as closed:
                results = [closed] * len(trip)
            for statement, result in zip(trip, results, strict=True):
                if statement.answer.cancelled():
                    continue
                if isinstance(result, Exception):
                    statement.answer.set_exception(result)
                else:
                    statement.answer.set_result(result)

    def _try(self, statement: _Statement) -> Rows | Exception:
        try:
            return self._conn.execute(statement.sql, statement.values).fetchall()
        except Exception as error:  # it belongs to this statement's caller alone
            return error
