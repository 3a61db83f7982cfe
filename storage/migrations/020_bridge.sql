-- Finished hands that the bridge has yet to publish, in the order in which they finished.
-- "changes" counts corrections since, so that one made during a send is sent too.
CREATE TABLE unsent_hand (
    seq     INTEGER PRIMARY KEY,
    game_id TEXT NOT NULL UNIQUE REFERENCES game (id) ON DELETE CASCADE,
    changes INTEGER NOT NULL DEFAULT 0
) STRICT;
