-- Delivery keeps no list of a game's other messages, and no game waits as a proposal.
ALTER TABLE games DROP other_messages;
ALTER TABLE games RENAME bot_cannot_view TO bot_cannot_post;
DROP TABLE proposals;
