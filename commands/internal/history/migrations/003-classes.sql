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
