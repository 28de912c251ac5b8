-- Delivery keeps no list of a game's other messages, and no game waits as a proposal.
ALTER TABLE games DROP other_messages;
ALTER TABLE games RENAME bot_cannot_view TO lacks_permission;  -- for the bot to post
DROP TABLE proposals;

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

-- The rest rewrite stored games for simpler rules. They leave `games.seats` alone, so every
-- result and total stays as it is.

-- Every race has a list of who has joined, and it holds everyone who has guessed in this round.
UPDATE games SET facts = json_set(facts, '$.has_lobby', json('true'))
WHERE mode = 'race' AND json_type(facts, '$.joined') = 'array';

UPDATE games SET facts = json_set(json_remove(facts, '$.counted', '$.needs_rival'), '$.joined', json((
    SELECT json_group_array(racer) FROM (
        SELECT racer FROM (
            SELECT value AS racer, key AS place FROM json_each(facts, '$.joined')
            UNION ALL
            SELECT json_extract(value, '$[2]'), 1000 + key FROM json_each(turns)
        ) WHERE racer > 0 GROUP BY racer ORDER BY min(place)
    )
)))
WHERE mode = 'race';

-- A daily whose secret was told too soon could earn nothing. One that is still open closes.
UPDATE games SET facts = json_remove(facts, '$.is_told'), outcome = coalesce(outcome, 'timed_out')
WHERE mode = 'daily' AND json_extract(facts, '$.is_told');

-- A hint that everyone saw (-2) becomes one that each of the game's people saw.
UPDATE games SET facts = json_set(facts, '$.hinted', json((
    SELECT json_group_array(player) FROM (
        SELECT json_extract(value, '$[0]') AS player FROM json_each(seats)
        UNION SELECT json_extract(facts, '$.winner')
    ) WHERE player NOTNULL
)))
WHERE mode = 'crack' AND -2 IN (SELECT value FROM json_each(facts, '$.hinted'));
