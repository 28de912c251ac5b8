-- A game that waits for its player to say whether it replaces another.
CREATE TABLE proposals (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id   INTEGER,
    channel_id INTEGER NOT NULL,
    player     INTEGER NOT NULL,
    made_at    INTEGER NOT NULL,
    game       TEXT NOT NULL,  -- JSON: the columns that it would have in `games`
    UNIQUE (player, channel_id) ON CONFLICT REPLACE
) STRICT;

-- Buttons carry the ids that proposals had as games, so those are kept and never used again.
INSERT INTO sqlite_sequence SELECT 'proposals', seq FROM sqlite_sequence WHERE name = 'games';
INSERT INTO proposals SELECT id, guild_id, channel_id, player, started_at,
    json_object('mode', mode, 'rules', rules, 'player', player, 'turns', turns, 'outcome', NULL,
        'deadline', deadline, 'facts', facts, 'seats', seats)
FROM games WHERE outcome = 'proposed';
DELETE FROM games WHERE outcome = 'proposed';

ALTER TABLE games ADD unseen INTEGER NOT NULL DEFAULT 0;  -- the bot may not view its channel
-- The number of the last news that was told. Games that are over have none left to tell.
ALTER TABLE games ADD announced INTEGER NOT NULL DEFAULT 100;
UPDATE games SET announced = 0 WHERE outcome IS NULL;
CREATE INDEX solver_boards ON games (moved_at) WHERE mode = 'solve';
