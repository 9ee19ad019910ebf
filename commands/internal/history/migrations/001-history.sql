-- Times are Unix milliseconds.

CREATE TABLE channels (
    channel  TEXT PRIMARY KEY,
    server   TEXT NOT NULL DEFAULT '', -- empty for a DM, and until a request names it
    language TEXT NOT NULL DEFAULT '',
    used     INTEGER NOT NULL DEFAULT 0, -- to the day
    left_at  INTEGER NOT NULL DEFAULT 0 -- since when the bot is known to have left the server
) WITHOUT ROWID;
CREATE INDEX channels_by_server ON channels (server);

-- Closed rounds. An open one is play in progress.
CREATE TABLE rounds (
    number       INTEGER PRIMARY KEY,
    channel      TEXT NOT NULL,
    id           TEXT NOT NULL, -- sorts a channel's rounds by age
    host         TEXT NOT NULL,
    night        TEXT NOT NULL, -- empty unless it scores for one
    until        INTEGER NOT NULL,
    counts       INTEGER NOT NULL, -- it belongs in the standings while it is recent
    summed       INTEGER NOT NULL, -- its points are in totals now
    details      TEXT NOT NULL, -- JSON
    serial       INTEGER NOT NULL DEFAULT 0, -- what people call it by, or 0
    class        TEXT NOT NULL DEFAULT '',
    recent_until INTEGER NOT NULL DEFAULT 0, -- it leaves the standings then, even if a class keeps it
    UNIQUE (channel, id)
);
CREATE INDEX rounds_by_host ON rounds (host, channel, class, until, id);
CREATE INDEX rounds_by_night ON rounds (channel, night);
CREATE INDEX rounds_by_serial ON rounds (channel, serial);
CREATE INDEX rounds_by_class ON rounds (class) WHERE class != '';
CREATE INDEX rounds_by_expiry ON rounds (until);
CREATE INDEX rounds_in_totals ON rounds (channel, counts, summed, recent_until);

CREATE TABLE results (
    round  INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    rank   INTEGER NOT NULL, -- best first, with no ties
    member TEXT NOT NULL,
    name   TEXT NOT NULL,
    points INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    entry  TEXT NOT NULL, -- JSON
    state  TEXT NOT NULL, -- the game's own JSON
    PRIMARY KEY (round, rank)
);
CREATE UNIQUE INDEX results_by_member ON results (member, round);

-- The standings, kept as rounds come and go.
CREATE TABLE totals (
    channel TEXT NOT NULL,
    member  TEXT NOT NULL,
    name    TEXT NOT NULL,
    points  INTEGER NOT NULL,
    rounds  INTEGER NOT NULL,
    PRIMARY KEY (channel, member)
) WITHOUT ROWID;
CREATE INDEX totals_by_member ON totals (member);

CREATE TABLE jobs (
    number   INTEGER PRIMARY KEY,
    channel  TEXT NOT NULL,
    kind     TEXT NOT NULL,
    subject  TEXT NOT NULL,
    planned  INTEGER NOT NULL,
    due      INTEGER NOT NULL,
    failures INTEGER NOT NULL,
    UNIQUE (channel, kind, subject)
);
CREATE INDEX jobs_by_time ON jobs (due);

CREATE TABLE pastes (
    number  INTEGER PRIMARY KEY,
    channel TEXT NOT NULL,
    kind    TEXT NOT NULL,
    id      TEXT NOT NULL,
    member  TEXT NOT NULL,
    until   INTEGER NOT NULL,
    size    INTEGER NOT NULL,
    data    TEXT NOT NULL, -- JSON
    UNIQUE (channel, kind, id)
);
CREATE INDEX pastes_by_member ON pastes (member);
CREATE INDEX pastes_by_expiry ON pastes (until);
