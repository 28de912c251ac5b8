-- AUTOINCREMENT, so that an old button can never point at a newer game.
CREATE TABLE games (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    revision        INTEGER NOT NULL DEFAULT 0,
    guild_id        INTEGER,                     -- NULL in a DM
    channel_id      INTEGER NOT NULL,
    message_id      INTEGER,
    shown           INTEGER NOT NULL DEFAULT 0,
    told_how        INTEGER NOT NULL DEFAULT 0,  -- the advice on typed replies was given
    language        TEXT NOT NULL,
    started_at      INTEGER NOT NULL,            -- Unix seconds
    moved_at        INTEGER NOT NULL,
    seats           TEXT NOT NULL,               -- JSON: [[player, result, guesses], ...]

    -- The fields of hitblow.games.game.Game.
    mode            TEXT NOT NULL,
    rules           TEXT NOT NULL,               -- JSON: [length, symbols, repeats, leading_zero]
    player          INTEGER NOT NULL,
    seed            INTEGER NOT NULL,
    turns           TEXT NOT NULL,               -- JSON: [[guess, [hits, blows], by], ...]
    outcome         TEXT,                        -- NULL while the game is live
    winner          INTEGER,
    secret          TEXT,
    assisted        INTEGER NOT NULL,
    guess           TEXT,
    total_first     INTEGER NOT NULL,
    lies            INTEGER NOT NULL,
    opponent        INTEGER,
    opponent_secret TEXT,
    level           TEXT,
    day             TEXT
) STRICT;

CREATE UNIQUE INDEX one_live_game_a_channel ON games (channel_id)
    WHERE outcome IS NULL AND day IS NULL;
CREATE UNIQUE INDEX one_daily_a_player ON games (guild_id, player, day) WHERE day IS NOT NULL;
CREATE INDEX games_by_guild ON games (guild_id, day);
CREATE INDEX games_to_review ON games (channel_id)
    WHERE outcome IS NOT NULL AND mode IN ('crack', 'duel') AND turns != '[]';

CREATE TABLE dailies (
    guild_id INTEGER NOT NULL,
    day      TEXT NOT NULL,
    secret   TEXT NOT NULL,
    PRIMARY KEY (guild_id, day)
) STRICT, WITHOUT ROWID;

-- The servers that each bot account was seen in, to notice a removal that happened offline.
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    bot_id   INTEGER NOT NULL
) STRICT;

-- The rest is derived from games. Triggers keep it in step within each move's one statement,
-- so statistics need no scan and cannot drift. Here guild 0 stands for DMs.

CREATE TABLE seats (
    game_id  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player   INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    mode     TEXT NOT NULL,
    rules    TEXT NOT NULL,
    result   TEXT,
    guesses  INTEGER NOT NULL,
    PRIMARY KEY (game_id, player)
) STRICT, WITHOUT ROWID;

CREATE INDEX seats_by_player ON seats (player);

CREATE TABLE tallies (
    guild_id INTEGER NOT NULL,
    player   INTEGER NOT NULL,
    mode     TEXT NOT NULL,
    rules    TEXT NOT NULL,
    result   TEXT NOT NULL,
    guesses  INTEGER NOT NULL,
    games    INTEGER NOT NULL,
    PRIMARY KEY (guild_id, player, mode, rules, result, guesses)
) STRICT, WITHOUT ROWID;

CREATE TABLE wins (
    guild_id INTEGER NOT NULL,
    player   INTEGER NOT NULL,
    games    INTEGER NOT NULL,
    PRIMARY KEY (guild_id, player)
) STRICT, WITHOUT ROWID;

CREATE INDEX most_wins ON wins (guild_id, games DESC);

CREATE VIEW seats_of_games AS
    SELECT games.id AS game_id, json_extract(value, '$[0]'), coalesce(guild_id, 0), mode, rules,
        json_extract(value, '$[1]'), json_extract(value, '$[2]')
    FROM games, json_each(games.seats);

CREATE TRIGGER game_added AFTER INSERT ON games BEGIN
    INSERT INTO seats SELECT * FROM seats_of_games WHERE game_id = NEW.id;
END;

CREATE TRIGGER seats_changed AFTER UPDATE OF seats ON games WHEN NEW.seats != OLD.seats BEGIN
    DELETE FROM seats WHERE game_id = NEW.id;
    INSERT INTO seats SELECT * FROM seats_of_games WHERE game_id = NEW.id;
END;

CREATE TRIGGER result_added AFTER INSERT ON seats WHEN NEW.result IS NOT NULL BEGIN
    INSERT INTO tallies
        VALUES (NEW.guild_id, NEW.player, NEW.mode, NEW.rules, NEW.result, NEW.guesses, 1)
        ON CONFLICT DO UPDATE SET games = games + 1;
    INSERT INTO wins SELECT NEW.guild_id, NEW.player, 1 WHERE NEW.result = 'won'
        ON CONFLICT DO UPDATE SET games = games + 1;
END;

CREATE TRIGGER result_removed AFTER DELETE ON seats WHEN OLD.result IS NOT NULL BEGIN
    UPDATE tallies SET games = games - 1
        WHERE (guild_id, player, mode, rules, result, guesses)
            = (OLD.guild_id, OLD.player, OLD.mode, OLD.rules, OLD.result, OLD.guesses);
    UPDATE wins SET games = games - 1
        WHERE guild_id = OLD.guild_id AND player = OLD.player AND OLD.result = 'won';
    DELETE FROM tallies WHERE guild_id = OLD.guild_id AND player = OLD.player AND games = 0;
    DELETE FROM wins WHERE guild_id = OLD.guild_id AND player = OLD.player AND games = 0;
END;
