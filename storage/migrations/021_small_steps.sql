-- The state, as a Snappy block, against which a table's snapshot is a Fossil delta.
CREATE TABLE snapshot_base (
    table_id TEXT PRIMARY KEY REFERENCES snapshot ON DELETE CASCADE,
    base     BLOB NOT NULL
) STRICT;
ALTER TABLE voided_snapshot ADD COLUMN base BLOB;

-- Zeros that keep the row at one length.
ALTER TABLE snapshot ADD COLUMN filler BLOB;

-- All of a deal's hands and cards, as arrays of the columns in the views below. A scan
-- changes one page here, where a row for each would change four with their indexes.
CREATE TABLE layout (
    game_seq INTEGER PRIMARY KEY REFERENCES game (seq) ON DELETE CASCADE,
    hands    TEXT NOT NULL,
    cards    TEXT NOT NULL
) STRICT;

-- Has one row: the highest hand id that had been issued when a table last closed.
CREATE TABLE closed_hand (last_hand_id INTEGER NOT NULL) STRICT;
INSERT INTO closed_hand SELECT coalesce(max(id), 0) FROM hand;

-- Deals that were stored with a row for each stay so, until they are written again or pruned.
ALTER TABLE hand RENAME TO hand_row;
ALTER TABLE card RENAME TO card_row;
CREATE TRIGGER layout_replaces_rows AFTER INSERT ON layout BEGIN
    DELETE FROM card_row WHERE game_id = (SELECT id FROM game WHERE seq = NEW.game_seq);
    DELETE FROM hand_row WHERE game_id = (SELECT id FROM game WHERE seq = NEW.game_seq);
END;

CREATE VIEW hand (id, game_id, player_id, equity, is_muck) AS
SELECT id, game_id, player_id, equity, is_muck FROM hand_row
UNION ALL
SELECT CAST(value ->> 0 AS INTEGER), game.id, CAST(nullif(value ->> 1, 0) AS INTEGER), CAST(value ->> 2 AS REAL), CAST(value ->> 3 AS INTEGER)
FROM game JOIN layout ON game_seq = seq, json_each(hands);

CREATE VIEW card (id, game_id, card_suit, card_rank, is_board, hand_id, serial) AS
SELECT id, game_id, card_suit, card_rank, is_board, hand_id, serial FROM card_row
UNION ALL
SELECT CAST(seq * 1000 + key AS INTEGER), game.id, CAST(value ->> 0 AS TEXT), CAST(value ->> 1 AS TEXT), CAST(value ->> 2 AS INTEGER),
    CAST(nullif(value ->> 3, 0) AS INTEGER), CAST(value ->> 4 AS TEXT)
FROM game JOIN layout ON game_seq = seq, json_each(cards);
