-- The entries in the list of erasures that have been applied to this database.
CREATE TABLE erasures (
    salt      TEXT NOT NULL,
    digest    TEXT NOT NULL,     -- of the salt and the person's id
    guild_id  INTEGER,           -- NULL for everywhere
    at        INTEGER NOT NULL,  -- Unix seconds
    last_game INTEGER NOT NULL   -- the id of the newest game at that time
) STRICT;

-- When a day's secret was chosen, in Unix seconds. It is 0 if an earlier release chose it.
ALTER TABLE dailies ADD drawn_at INTEGER NOT NULL DEFAULT 0;

-- Only the bot writes to the database, so a backup by hand is now noted in a file beside it.
DELETE FROM status WHERE name = 'backed_up_at';
