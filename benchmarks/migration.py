"""How long a million games of format 1 take to migrate, and how much disk that needs."""

import shutil
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from cogs.hitblow.storage.upgrade import prepare
from tests.support.process import ROOT

GAMES, PLAYERS = 1_000_000, 50_000


def fill(path):
    """The frozen file's finished games, over and over, for many players in a thousand servers."""
    shutil.copy(ROOT / "tests/fixtures/format-1.sqlite", path)
    with closing(sqlite3.connect(path)) as old, old:
        names = [row[1] for row in old.execute("PRAGMA table_info(games)")][1:]
        changed = {
            "guild_id": "1000 + n % 1000",
            "day": "iif(day IS NULL, NULL, date(day, -(n / 1000) || ' days'))",
            "seats": f"iif(seats = '[]', seats, json_set(seats, '$[0][0]', 1 + n % {PLAYERS}))",
        }
        old.execute("CREATE TEMP TABLE models AS SELECT * FROM games WHERE outcome NOTNULL")
        old.execute(
            f"""WITH RECURSIVE numbers (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers LIMIT ?)
            INSERT INTO games ({", ".join(names)})
            SELECT {", ".join(changed.get(name, name) for name in names)} FROM numbers
            JOIN models ON models.rowid = 1 + n % (SELECT count(*) FROM models)""",
            [GAMES],
        )


def megabytes(folder):
    with suppress(FileNotFoundError):  # a file can go while it is being measured
        return sum(file.stat().st_size for file in folder.iterdir()) / 1e6
    return 0


if __name__ == "__main__":
    with TemporaryDirectory() as folder, ThreadPoolExecutor() as pool:
        fill(path := Path(folder, "hitblow.db"))
        before = peak = megabytes(path.parent)
        started, migration = time.perf_counter(), pool.submit(prepare, path)
        while not migration.done():
            peak = max(peak, megabytes(path.parent))
            time.sleep(0.1)
        migration.result()
        print(f"{GAMES:,} games migrated in {time.perf_counter() - started:.0f} s")
        after = path.stat().st_size / 1e6
        print(f"  {before:.0f} MB before, {after:.0f} MB after, {peak:.0f} MB of disk at the peak")
