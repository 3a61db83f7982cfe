-- What one table has sent another, until a commit of its recipient takes it.
CREATE TABLE letter (
    seq       INTEGER PRIMARY KEY AUTOINCREMENT, -- never used twice, since a delivery holds one for a while
    sender    TEXT NOT NULL,
    recipient TEXT NOT NULL,
    subject   TEXT NOT NULL,
    body      TEXT NOT NULL
) STRICT;

-- Which tables have exchanged letters, so that each is told when the other goes. A pair has two rows.
CREATE TABLE correspondent (
    table_id TEXT NOT NULL,
    other_id TEXT NOT NULL,
    PRIMARY KEY (table_id, other_id)
) STRICT, WITHOUT ROWID;

-- A table is opened by a member, or by another table, which is then its owner.
CREATE TABLE new_opened_table (
    seq       INTEGER PRIMARY KEY,
    id        TEXT NOT NULL UNIQUE,
    member_id TEXT REFERENCES member (id),
    owner     TEXT NOT NULL DEFAULT '',
    settings  TEXT NOT NULL,
    closed    INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO new_opened_table (seq, id, member_id, settings, closed) SELECT seq, id, member_id, settings, closed FROM opened_table;
DROP TABLE opened_table;
ALTER TABLE new_opened_table RENAME TO opened_table;
CREATE INDEX opened_table_open ON opened_table (seq) WHERE NOT closed;
