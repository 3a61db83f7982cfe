-- 1 if a board antenna lies under the second of a table's two boards.
ALTER TABLE antenna ADD COLUMN second_board INTEGER NOT NULL DEFAULT 0;
