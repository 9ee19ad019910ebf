CREATE TABLE classes (
    id      TEXT PRIMARY KEY,
    channel TEXT NOT NULL UNIQUE,
    name    TEXT NOT NULL,
    until   INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX classes_by_expiry ON classes (until);

-- Of a pupil who erased their records, only the number and the class are left.
CREATE TABLE roster (
    number   INTEGER PRIMARY KEY AUTOINCREMENT, -- buttons carry it, so it is never used again
    class    TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    member   TEXT NOT NULL,
    name     TEXT NOT NULL,
    known_as TEXT NOT NULL, -- the name or school id that they gave
    folded   TEXT NOT NULL, -- the same in one letter case
    joined   INTEGER NOT NULL
);
CREATE INDEX roster_by_class ON roster (class, member);
CREATE INDEX roster_by_member ON roster (member);

ALTER TABLE rounds ADD COLUMN serial INTEGER NOT NULL DEFAULT 0; -- what people call it by, or 0
ALTER TABLE rounds ADD COLUMN class TEXT NOT NULL DEFAULT '';
ALTER TABLE rounds ADD COLUMN recent_until INTEGER NOT NULL DEFAULT 0; -- it leaves the standings then, even if a class keeps it
UPDATE rounds SET recent_until = until;
DROP INDEX rounds_in_totals;
CREATE INDEX rounds_in_totals ON rounds (channel, counts, summed, recent_until);
DROP INDEX rounds_by_host;
CREATE INDEX rounds_by_host ON rounds (host, channel, class, until, id);
CREATE INDEX rounds_by_serial ON rounds (channel, serial);
CREATE INDEX rounds_by_class ON rounds (class) WHERE class != '';
