-- Every tournament that has been opened. Its state is its snapshot. The row outlives
-- that, since the ledger and the league know the id, and nothing else may be given it.
CREATE TABLE tournament (
    seq INTEGER PRIMARY KEY,
    id  TEXT NOT NULL UNIQUE
) STRICT;

-- Settings that the host has saved for another week.
CREATE TABLE tournament_setup (
    name     TEXT PRIMARY KEY,
    settings TEXT NOT NULL
) STRICT;
