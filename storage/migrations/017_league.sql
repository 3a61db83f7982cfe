-- A season lasts until the admin starts the next. The first needs no starting.
CREATE TABLE season (
    id         INTEGER PRIMARY KEY,
    name       TEXT NOT NULL,
    scoring    TEXT NOT NULL, -- a league.Scoring as JSON
    started_at TEXT NOT NULL  -- empty for the first
) STRICT;
INSERT INTO season VALUES (1, '', '{}', '');

-- What each account had won in cash games, over all nights, when a season started.
CREATE TABLE season_opening (
    season  INTEGER NOT NULL REFERENCES season (id),
    account TEXT NOT NULL,
    cash    INTEGER NOT NULL,
    PRIMARY KEY (season, account)
) STRICT, WITHOUT ROWID;

-- A tournament that has finished. If that is undone, the row stays without its
-- placings, so that a corrected result counts in the same season.
CREATE TABLE result (
    seq      INTEGER PRIMARY KEY,
    table_id TEXT NOT NULL UNIQUE,
    season   INTEGER NOT NULL REFERENCES season (id),
    name     TEXT NOT NULL,
    game     TEXT NOT NULL,
    ended_at TEXT NOT NULL,
    entrants INTEGER NOT NULL,
    left_out INTEGER NOT NULL DEFAULT 0 -- by the admin, so it earns no points
) STRICT;
CREATE INDEX result_by_season ON result (season);

-- member_id is the id that they played under. A merge is followed when it is read.
CREATE TABLE placing (
    result    INTEGER NOT NULL REFERENCES result (seq),
    member_id TEXT NOT NULL,
    place     INTEGER NOT NULL,
    paid      INTEGER NOT NULL,
    prize     INTEGER NOT NULL,
    PRIMARY KEY (result, member_id)
) STRICT, WITHOUT ROWID;
