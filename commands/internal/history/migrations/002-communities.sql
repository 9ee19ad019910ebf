-- What outlasts a month belongs to a community: a server or, outside any, one member. A day is a date in its time zone.

CREATE TABLE communities (
    id       TEXT PRIMARY KEY, -- server/ID or member/ID
    settings TEXT NOT NULL DEFAULT '{}', -- JSON
    posted   INTEGER NOT NULL DEFAULT 0, -- the day of the last daily post
    used     INTEGER NOT NULL,
    left_at  INTEGER NOT NULL DEFAULT 0 -- since when the bot is known to have left the server
) WITHOUT ROWID;

-- Finished daily puzzles.
CREATE TABLE dailies (
    community TEXT NOT NULL REFERENCES communities ON DELETE CASCADE,
    member    TEXT NOT NULL,
    day       INTEGER NOT NULL,
    name      TEXT NOT NULL,
    solved    INTEGER NOT NULL,
    tries     INTEGER NOT NULL,
    streak    INTEGER NOT NULL, -- as of that day
    until     INTEGER NOT NULL,
    PRIMARY KEY (community, member, day)
) WITHOUT ROWID;
CREATE INDEX dailies_by_day ON dailies (community, day, solved, tries);
CREATE INDEX dailies_by_member ON dailies (member);
CREATE INDEX dailies_by_expiry ON dailies (until);

-- The same for the whole community, naming nobody.
CREATE TABLE days (
    community TEXT NOT NULL REFERENCES communities ON DELETE CASCADE,
    day       INTEGER NOT NULL,
    game      TEXT NOT NULL,
    players   INTEGER NOT NULL,
    solved    INTEGER NOT NULL,
    streak    INTEGER NOT NULL,
    until     INTEGER NOT NULL,
    PRIMARY KEY (community, day)
) WITHOUT ROWID;
CREATE INDEX days_by_expiry ON days (until);

-- How often a member has had each outcome, for their profile.
CREATE TABLE scores (
    community TEXT NOT NULL REFERENCES communities ON DELETE CASCADE,
    member    TEXT NOT NULL,
    game      TEXT NOT NULL,
    duel      INTEGER NOT NULL,
    won       INTEGER NOT NULL,
    tries     INTEGER NOT NULL, -- 0 unless won
    times     INTEGER NOT NULL,
    until     INTEGER NOT NULL,
    PRIMARY KEY (community, member, game, duel, won, tries)
) WITHOUT ROWID;
CREATE INDEX scores_by_member ON scores (member);
CREATE INDEX scores_by_expiry ON scores (until);

CREATE TABLE seasons (
    number    INTEGER PRIMARY KEY AUTOINCREMENT, -- buttons carry it, so it is never used again
    community TEXT NOT NULL REFERENCES communities ON DELETE CASCADE,
    name      TEXT NOT NULL,
    dailies   INTEGER NOT NULL,
    locale    TEXT NOT NULL,
    started   INTEGER NOT NULL,
    ended     INTEGER NOT NULL DEFAULT 0,
    until     INTEGER NOT NULL
);
CREATE INDEX seasons_by_community ON seasons (community);
CREATE UNIQUE INDEX one_season_at_a_time ON seasons (community) WHERE ended = 0;
CREATE INDEX seasons_by_expiry ON seasons (until);

CREATE TABLE season_totals (
    season INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    member TEXT NOT NULL,
    name   TEXT NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (season, member)
) WITHOUT ROWID;
CREATE INDEX season_totals_by_member ON season_totals (member);

CREATE TABLE titles (
    community TEXT NOT NULL REFERENCES communities ON DELETE CASCADE,
    contest   TEXT NOT NULL, -- a season's number or a night's ID
    member    TEXT NOT NULL,
    season    TEXT NOT NULL, -- its name, or empty for a night
    until     INTEGER NOT NULL,
    PRIMARY KEY (community, contest, member)
) WITHOUT ROWID;
CREATE INDEX titles_by_member ON titles (member);
CREATE INDEX titles_by_expiry ON titles (until);

-- The spans in which nobody could play. The one that has not ended began when the bot was last seen up.
CREATE TABLE outages (
    since INTEGER PRIMARY KEY,
    ended INTEGER NOT NULL DEFAULT 0
);
