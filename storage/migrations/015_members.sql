-- A member who is merged into another keeps their row, so that the ledger can still
-- name them. merged_into is never a member who has been merged in turn.
ALTER TABLE member ADD COLUMN merged_into TEXT REFERENCES member (id);
CREATE INDEX member_by_heir ON member (merged_into) WHERE merged_into IS NOT NULL;

-- A member's latest one-time PIN. It stays once it is used, so that a second try can be told so.
CREATE TABLE claim (
    member_id TEXT PRIMARY KEY REFERENCES member (id),
    pin_hash  BLOB NOT NULL,
    issued_at INTEGER NOT NULL, -- in Unix seconds
    used      INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;
