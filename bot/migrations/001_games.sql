-- AUTOINCREMENT, so that an old button can never point at a newer game.
CREATE TABLE games (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    revision    INTEGER NOT NULL DEFAULT 0,
    guild_id    INTEGER,
    channel_id  INTEGER NOT NULL,
    message_id  INTEGER,
    shown       INTEGER NOT NULL DEFAULT 0,
    told_how    INTEGER NOT NULL DEFAULT 0,  -- the player has heard how to type an answer
    language    TEXT NOT NULL,
    started_at  INTEGER NOT NULL,  -- Unix seconds
    moved_at    INTEGER NOT NULL,
    mode        TEXT NOT NULL,
    rules       TEXT NOT NULL,     -- JSON: [length, symbols, repeats, leading_zero]
    player      INTEGER NOT NULL,
    seed        INTEGER NOT NULL,
    turns       TEXT NOT NULL,     -- JSON: [[guess, [hits, blows], by], ...]
    outcome     TEXT,              -- NULL while the game is live
    secret      TEXT,
    guess       TEXT,
    total_first INTEGER NOT NULL,
    lies        INTEGER NOT NULL,
    assisted    INTEGER NOT NULL
) STRICT;

CREATE UNIQUE INDEX one_live_game_a_channel ON games (channel_id) WHERE outcome IS NULL;
CREATE INDEX games_by_guild ON games (guild_id);

-- Who took part in which game.
CREATE TABLE seats (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player  INTEGER NOT NULL,
    PRIMARY KEY (game_id, player)
) STRICT, WITHOUT ROWID;

CREATE INDEX seats_by_player ON seats (player, game_id);

CREATE TRIGGER seat_the_starter AFTER INSERT ON games BEGIN
    INSERT INTO seats VALUES (NEW.id, NEW.player);
END;

-- The servers that each bot account was seen in, to notice a removal that happened offline.
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    bot_id   INTEGER NOT NULL
) STRICT;
