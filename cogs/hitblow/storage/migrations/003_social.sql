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
CREATE INDEX boards ON games (message_id) WHERE message_id NOTNULL;
CREATE INDEX solver_boards ON games (moved_at) WHERE mode = 'solve';

-- The display name last seen, of each person who has a result. Guild 0 stands for DMs.
CREATE TABLE names (
    player   INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    name     TEXT NOT NULL,
    PRIMARY KEY (guild_id, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX names_by_player ON names (player);

-- Whose daily a game is: its server's or, with a minus sign, its DM's. `dailies.guild_id` holds it.
ALTER TABLE games ADD scope INTEGER AS (coalesce(guild_id, -channel_id));
DROP INDEX one_daily_a_player;
CREATE UNIQUE INDEX one_daily_a_player ON games (scope, player, day) WHERE mode = 'daily';

-- The latest daily post in each channel that has had one.
DROP INDEX daily_posts;
CREATE INDEX posts_due ON server_settings (post_at) WHERE daily_channel NOTNULL;
CREATE TABLE daily_posts (
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    day        TEXT NOT NULL,
    message_id INTEGER,  -- NULL if it cannot be edited
    PRIMARY KEY (guild_id, channel_id)
) STRICT, WITHOUT ROWID;
-- `last_post` is a day's ordinal, of six digits, and then a channel.
INSERT INTO daily_posts SELECT guild_id, substr(last_post, 7),
    date(substr(last_post, 1, 6) + 1721424.5), NULL
FROM server_settings WHERE last_post NOTNULL;
ALTER TABLE server_settings DROP last_post;
ALTER TABLE server_settings ADD daily_hour INTEGER;
ALTER TABLE server_settings ADD changed_at INTEGER NOT NULL DEFAULT 0;

-- A daily's first guess, its end and its erasure each make its server's post due for an edit.
CREATE TRIGGER daily_moved AFTER UPDATE OF turns, outcome ON games
WHEN NEW.mode = 'daily' AND (OLD.turns = '[]' OR NEW.outcome NOTNULL) BEGIN
    UPDATE server_settings SET post_at = min(post_at, NEW.moved_at)
        WHERE guild_id = NEW.guild_id AND post_error IS NULL;
END;

CREATE TRIGGER daily_removed AFTER DELETE ON games WHEN OLD.mode = 'daily' BEGIN
    UPDATE server_settings SET post_at = min(post_at, OLD.moved_at)
        WHERE guild_id = OLD.guild_id AND post_error IS NULL;
    -- A DM's id points to its people, so its secret goes with its last game.
    DELETE FROM dailies WHERE guild_id = OLD.scope AND OLD.guild_id IS NULL AND day = OLD.day
        AND NOT EXISTS (
            SELECT 1 FROM games WHERE mode = 'daily' AND scope = OLD.scope AND day = OLD.day);
END;
