-- A mode's own fields move into one JSON column, so that a new mode needs no new format.
DROP TRIGGER game_added;
DROP TRIGGER seats_changed;
DROP VIEW seats_of_games;
DROP TABLE seats;
DROP TABLE tallies;
DROP TABLE wins;
ALTER TABLE games RENAME TO old_games;

CREATE TABLE games (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,  -- so an old button never points at a new game
    revision   INTEGER NOT NULL DEFAULT 0,
    guild_id   INTEGER,                     -- NULL in a DM
    channel_id INTEGER NOT NULL,
    others_dm  INTEGER NOT NULL DEFAULT 0,  -- a DM or group DM that the bot is not in
    message_id INTEGER,
    shown      INTEGER NOT NULL DEFAULT 0,
    posted     INTEGER NOT NULL DEFAULT 0,  -- a bit for each page that is posted only once
    language   TEXT NOT NULL,
    started_at INTEGER NOT NULL,            -- Unix seconds
    moved_at   INTEGER NOT NULL,
    mode       TEXT NOT NULL,
    rules      TEXT NOT NULL,               -- JSON: [length, symbols, repeats, leading_zero]
    player     INTEGER NOT NULL,
    turns      TEXT NOT NULL,               -- JSON: [[guess, [hits, blows], by], ...]
    outcome    TEXT,                        -- NULL while the game is live
    deadline   INTEGER,                     -- when it ends by itself
    facts      TEXT NOT NULL,               -- JSON: its other fields, where not the default
    private    INTEGER NOT NULL,
    reviewable INTEGER NOT NULL,
    seats      TEXT NOT NULL,               -- JSON: [[player, result, guesses, points], ...]
    day        TEXT AS (json_extract(facts, '$.day'))
) STRICT;

INSERT INTO sqlite_sequence SELECT 'games', seq FROM sqlite_sequence WHERE name = 'old_games';
INSERT INTO games SELECT
    id, revision, guild_id, channel_id, 0, message_id, shown, 0, language, started_at,
    moved_at, mode, rules, player, turns, outcome,
    iif(mode = 'daily', started_at + 86400, NULL),  -- its time zone is not known here
    json_patch('{}', json_object(  -- which drops the nulls
        'seed', seed, 'winner', winner, 'secret', secret, 'guess', guess, 'day', day,
        'opponent', opponent, 'opponent_secret', opponent_secret, 'level', level,
        'total_first', json(iif(total_first, 'true', NULL)), 'lies', nullif(lies, 0),
        'forgiven', iif(assisted AND mode = 'think', 1, NULL),
        'hinted', json(iif(assisted AND mode = 'crack', '[-2]', NULL)))),  -- by everyone
    mode = 'daily', mode != 'think' AND outcome IS NOT NULL AND turns != '[]',
    iif(mode = 'daily' AND outcome = 'found',
        json_insert(seats, '$[0][#]', 13 - json_array_length(turns)), seats)
FROM old_games;
DROP TABLE old_games;

CREATE INDEX live_games ON games (channel_id) WHERE outcome IS NULL AND NOT private;
CREATE INDEX deadlines ON games (deadline) WHERE outcome IS NULL AND deadline NOTNULL;
CREATE INDEX unshown_endings ON games (moved_at) WHERE outcome NOTNULL AND NOT shown AND NOT private;
CREATE UNIQUE INDEX one_daily_a_player ON games (guild_id, player, day) WHERE mode = 'daily';
CREATE INDEX games_by_guild ON games (guild_id, day);
CREATE INDEX games_to_review ON games (channel_id, moved_at) WHERE reviewable AND NOT private;

-- Each bot account has its own row, so that one's removal never erases what another still uses.
ALTER TABLE servers RENAME TO old_servers;
CREATE TABLE servers (
    guild_id INTEGER NOT NULL,
    bot_id   INTEGER NOT NULL,
    erase_at INTEGER,  -- set while the bot is out of the server
    PRIMARY KEY (guild_id, bot_id)
) STRICT, WITHOUT ROWID;
INSERT INTO servers SELECT guild_id, bot_id, NULL FROM old_servers;
DROP TABLE old_servers;
CREATE INDEX servers_to_erase ON servers (bot_id, erase_at);

-- A setting that is NULL follows the host's.
CREATE TABLE server_settings (
    guild_id      INTEGER PRIMARY KEY,
    language      TEXT,
    timezone      TEXT,
    daily_channel INTEGER,
    post_at       INTEGER NOT NULL DEFAULT 0,  -- when to see about the daily post
    last_post     TEXT,                        -- its day and channel
    post_error    INTEGER                      -- Discord's code, if the last try failed
) STRICT;
CREATE INDEX daily_posts ON server_settings (post_at) WHERE daily_channel NOTNULL;

-- Days that a change of time zone cut short or skipped. Missing one breaks no streak.
CREATE TABLE short_days (
    guild_id INTEGER NOT NULL,
    day      TEXT NOT NULL,
    PRIMARY KEY (guild_id, day)
) STRICT, WITHOUT ROWID;

-- The daily backups, so that the bot never deletes a file that it did not make.
CREATE TABLE backups (
    path    TEXT PRIMARY KEY,
    made_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- `games.seats` is the one record of who played and how it counted. The tables below are indexes
-- of it, kept in step within each move's one statement. In them guild 0 stands for DMs.
CREATE TABLE seats (
    player   INTEGER NOT NULL,
    game_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    mode     TEXT NOT NULL,
    rules    TEXT NOT NULL,
    result   TEXT,
    guesses  INTEGER NOT NULL,
    points   INTEGER NOT NULL,
    periods  TEXT,  -- JSON: the rankings that its points go to
    PRIMARY KEY (player, game_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE standings (
    guild_id INTEGER NOT NULL,
    ranking  TEXT NOT NULL,  -- 'wins', or a period of points: 'all', a month, or a week's Monday
    player   INTEGER NOT NULL,
    total    INTEGER NOT NULL,
    PRIMARY KEY (guild_id, ranking, player)
) STRICT, WITHOUT ROWID;

CREATE INDEX results ON seats (player, guild_id, mode, rules, result, guesses) WHERE result NOTNULL;
CREATE INDEX ranks ON standings (guild_id, ranking, total DESC);

CREATE VIEW seats_of_games AS
    SELECT json_extract(value, '$[0]'), games.id AS game_id, coalesce(guild_id, 0), mode, rules,
        json_extract(value, '$[1]'), json_extract(value, '$[2]'),
        coalesce(json_extract(value, '$[3]'), 0),
        iif(json_extract(value, '$[3]'),
            json_array('all', substr(day, 1, 7), date(day, '-6 days', 'weekday 1')), NULL)
    FROM games, json_each(games.seats);

CREATE TRIGGER game_added AFTER INSERT ON games BEGIN
    INSERT INTO seats SELECT * FROM seats_of_games WHERE game_id = NEW.id;
END;

CREATE TRIGGER seats_changed AFTER UPDATE OF seats ON games BEGIN
    DELETE FROM seats WHERE game_id = OLD.id
        AND player IN (SELECT json_extract(value, '$[0]') FROM json_each(OLD.seats));
    INSERT INTO seats SELECT * FROM seats_of_games WHERE game_id = NEW.id;
END;

CREATE TRIGGER game_removed AFTER DELETE ON games BEGIN
    DELETE FROM seats WHERE game_id = OLD.id
        AND player IN (SELECT json_extract(value, '$[0]') FROM json_each(OLD.seats));
END;

CREATE TRIGGER win_added AFTER INSERT ON seats WHEN NEW.result = 'won' BEGIN
    INSERT INTO standings VALUES (NEW.guild_id, 'wins', NEW.player, 1)
        ON CONFLICT DO UPDATE SET total = total + 1;
END;

CREATE TRIGGER win_removed AFTER DELETE ON seats WHEN OLD.result = 'won' BEGIN
    UPDATE standings SET total = total - 1
        WHERE guild_id = OLD.guild_id AND ranking = 'wins' AND player = OLD.player;
END;

CREATE TRIGGER points_added AFTER INSERT ON seats WHEN NEW.points BEGIN
    INSERT INTO standings
        SELECT NEW.guild_id, value, NEW.player, NEW.points FROM json_each(NEW.periods) WHERE true
        ON CONFLICT DO UPDATE SET total = total + NEW.points;
END;

CREATE TRIGGER points_removed AFTER DELETE ON seats WHEN OLD.points BEGIN
    UPDATE standings SET total = total - OLD.points
        WHERE guild_id = OLD.guild_id AND player = OLD.player
            AND ranking IN (SELECT value FROM json_each(OLD.periods));
END;

CREATE TRIGGER total_emptied AFTER UPDATE ON standings WHEN NEW.total = 0 BEGIN
    DELETE FROM standings
        WHERE guild_id = NEW.guild_id AND ranking = NEW.ranking AND player = NEW.player;
END;
