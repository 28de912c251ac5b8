-- When the game's messages must next be looked at. NULL once they are all up to date.
ALTER TABLE games ADD deliver_at INTEGER;
UPDATE games SET deliver_at = moved_at WHERE NOT shown AND NOT private
    AND (outcome IS NULL OR moved_at > CAST(strftime('%s') AS INT) - 86400);
DROP INDEX unshown_endings;
CREATE INDEX deliveries_due ON games (deliver_at) WHERE deliver_at NOTNULL;

-- JSON: the messages besides its board that the bot has yet to find or delete.
ALTER TABLE games ADD other_messages TEXT NOT NULL DEFAULT '{}';

ALTER TABLE games RENAME unseen TO bot_cannot_view;

ALTER TABLE server_settings DROP changed_at;
ALTER TABLE server_settings ADD daily_role INTEGER;  -- whom the daily post pings

-- What `hitblow status` cannot find out otherwise: the running version, and a backup made by hand.
CREATE TABLE status (
    name  TEXT PRIMARY KEY,
    value ANY NOT NULL
) STRICT, WITHOUT ROWID;
