-- A game's detail is read only by the game. What queries need of it is written
-- beside it: the version of its format, whether it was voided, and who was dealt in.
DROP TRIGGER game_arrives_finished;
DROP TRIGGER game_finishes;
DROP VIEW holdem_member;

ALTER TABLE game ADD COLUMN version INTEGER NOT NULL DEFAULT 1;
ALTER TABLE game ADD COLUMN voided INTEGER NOT NULL DEFAULT 0;
UPDATE game SET voided = 1 WHERE iif(json_valid(detail), detail ->> 'voided', NULL) IS TRUE;

ALTER TABLE dealt_in RENAME TO old_dealt_in;
CREATE TABLE dealt_in (
    member_id TEXT NOT NULL,
    game_seq  INTEGER NOT NULL REFERENCES game (seq) ON DELETE CASCADE,
    PRIMARY KEY (member_id, game_seq)
) STRICT, WITHOUT ROWID;
INSERT INTO dealt_in SELECT member_id, game_seq FROM old_dealt_in WHERE game_seq IN (SELECT seq FROM game);
DROP TABLE old_dealt_in;
CREATE INDEX dealt_in_by_game ON dealt_in (game_seq);
