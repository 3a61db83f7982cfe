-- Play with physical chips, which counts in a night's results and moves no balance.
CREATE TABLE booking (
    seq        INTEGER PRIMARY KEY,
    key        TEXT NOT NULL UNIQUE,
    night      INTEGER NOT NULL,
    table_id   TEXT NOT NULL, -- empty if the admin made it
    account    TEXT NOT NULL,
    bought_in  INTEGER NOT NULL,
    cashed_out INTEGER NOT NULL,
    at         TEXT NOT NULL
) STRICT;
CREATE INDEX booking_by_night ON booking (night);

CREATE TRIGGER booking_counts AFTER INSERT ON booking BEGIN
    INSERT INTO night_total VALUES (NEW.night, 'BOOKING', NEW.account, NEW.bought_in, NEW.cashed_out)
    ON CONFLICT DO UPDATE SET paid = paid + excluded.paid, received = received + excluded.received;
END;

-- Whose the physical chips on each table are, in the form of its holdings.
ALTER TABLE snapshot ADD COLUMN physical TEXT NOT NULL DEFAULT '[]';

-- Everyone's chips on every table, of both kinds.
CREATE VIEW on_table (table_id, account, chips) AS
SELECT table_id, value ->> 'account', value ->> 'chips' FROM snapshot, json_each(holdings)
UNION ALL
SELECT table_id, value ->> 'account', value ->> 'chips' FROM snapshot, json_each(physical);

-- Has its one row while a night that the admin has ended waits for the tables to cash out.
CREATE TABLE night_ending (
    night INTEGER PRIMARY KEY
) STRICT;

-- The id by which the hand knows the member, if that id has been merged into theirs.
ALTER TABLE dealt_in ADD COLUMN played_as TEXT;
