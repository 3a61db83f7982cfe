-- One row, for what overlays show of the room.
CREATE TABLE broadcast (title TEXT NOT NULL) STRICT;
INSERT INTO broadcast VALUES ('');

-- The logo and the members' photos, as JPEG or PNG files of our own making.
CREATE TABLE picture (
    owner TEXT PRIMARY KEY, -- a member's id, or 'logo'
    hash  TEXT NOT NULL,
    file  BLOB NOT NULL
) STRICT;
CREATE INDEX picture_by_hash ON picture (hash);
