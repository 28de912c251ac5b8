-- These statements leave `games.seats` alone, so every result and total stays as it is.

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
