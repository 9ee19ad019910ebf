-- Format 3. A DATETIME is in Unix milliseconds, and a day is a date counted from 1970.
-- Whatever is about a member refers to the table members, so deleting that one row erases them.

CREATE TABLE meta (name TEXT PRIMARY KEY, value INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO meta VALUES ('format', 3);

-- The recovery copy of the unscored games, which are played from memory.
CREATE TABLE boards (
    channel TEXT NOT NULL,
    id      TEXT NOT NULL,
    board   TEXT NOT NULL, -- JSON
    PRIMARY KEY (channel, id)
);

-- People and places ---------------------------------------------------------------------------------------------------

CREATE TABLE members (id TEXT PRIMARY KEY) WITHOUT ROWID;

CREATE TABLE names (
    scope  TEXT NOT NULL, -- server/ID or, outside any, channel/ID
    member TEXT NOT NULL REFERENCES members ON DELETE CASCADE,
    name   TEXT NOT NULL,
    PRIMARY KEY (member, scope)
) WITHOUT ROWID;
CREATE INDEX names_as_shown ON names (scope, substr(name, 1, 23));

-- A namesake looks like somebody else in a table, which cuts names short.
CREATE VIEW people AS SELECT scope, member, name, EXISTS (
    SELECT 1 FROM names other
    WHERE other.scope = names.scope AND substr(other.name, 1, 23) = substr(names.name, 1, 23)
        AND other.member != names.member
) AS namesake FROM names;

CREATE TABLE channels (
    id       TEXT PRIMARY KEY,
    server   TEXT NOT NULL DEFAULT '', -- empty for a DM, and until a request names it
    language TEXT NOT NULL DEFAULT '',
    left_at  DATETIME, -- since when the bot is known to have left the server
    scope    TEXT AS (CASE server WHEN '' THEN 'channel/' || id ELSE 'server/' || server END)
) WITHOUT ROWID;
CREATE INDEX channels_by_server ON channels (server);

-- What outlasts a month belongs to a community: a server or, outside any, one member.
CREATE TABLE communities (
    id       TEXT PRIMARY KEY, -- server/ID or member/ID
    member   TEXT REFERENCES members ON DELETE CASCADE,
    settings TEXT NOT NULL DEFAULT '{}', -- JSON
    posted   INTEGER NOT NULL DEFAULT 0, -- the day of the last daily post
    used     DATETIME NOT NULL,
    left_at  DATETIME -- since when the bot is known to have left the server
) WITHOUT ROWID;
CREATE INDEX communities_by_member ON communities (member);

CREATE TABLE jobs (
    number   INTEGER PRIMARY KEY,
    channel  TEXT NOT NULL REFERENCES channels ON DELETE CASCADE,
    kind     TEXT NOT NULL,
    subject  TEXT NOT NULL,
    planned  DATETIME NOT NULL, -- when due was set
    due      DATETIME NOT NULL,
    failures INTEGER NOT NULL DEFAULT 0,
    UNIQUE (channel, kind, subject)
);
CREATE INDEX jobs_by_time ON jobs (due);

-- A room in the browser -----------------------------------------------------------------------------------------------

CREATE TABLE rooms (
    number  INTEGER PRIMARY KEY, -- in the order of making
    channel TEXT NOT NULL UNIQUE REFERENCES channels ON DELETE CASCADE,
    cookie  TEXT NOT NULL, -- tells this file's cookie from that of another on the same computer
    code    TEXT NOT NULL UNIQUE,
    locked  INTEGER NOT NULL DEFAULT FALSE
);

CREATE TABLE seats (
    number INTEGER PRIMARY KEY, -- in order of arrival
    room   TEXT NOT NULL REFERENCES rooms (channel) ON DELETE CASCADE,
    member TEXT NOT NULL REFERENCES members ON DELETE CASCADE,
    host   INTEGER NOT NULL DEFAULT FALSE,
    UNIQUE (member, room)
);

-- The browsers that are signed in to a seat.
CREATE TABLE browsers (
    number INTEGER PRIMARY KEY,
    seat   INTEGER NOT NULL REFERENCES seats ON DELETE CASCADE,
    digest TEXT NOT NULL UNIQUE, -- of the cookie
    used   DATETIME -- when last, on a shared device; NULL on the member's own
);
CREATE INDEX browsers_by_seat ON browsers (seat);

-- Classes -------------------------------------------------------------------------------------------------------------

CREATE TABLE classes (
    id      TEXT PRIMARY KEY,
    channel TEXT NOT NULL UNIQUE REFERENCES channels ON DELETE CASCADE,
    name    TEXT NOT NULL,
    until   DATETIME NOT NULL,
    teacher TEXT REFERENCES members ON DELETE SET NULL, -- who last set it work
    locale  TEXT NOT NULL DEFAULT '',
    warned  INTEGER NOT NULL DEFAULT FALSE -- that it is about to expire
) WITHOUT ROWID;
CREATE INDEX classes_by_teacher ON classes (teacher);

-- A pupil is a line, which marks belong to. Of one who erased their records, only the number and the class are left.
CREATE TABLE roster (
    number   INTEGER PRIMARY KEY AUTOINCREMENT, -- buttons carry it, so it is never used again
    class    TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    member   TEXT REFERENCES members ON DELETE SET NULL, -- the account or seat that is linked to it
    known_as TEXT NOT NULL, -- a name or a school id
    joined   DATETIME NOT NULL,
    listed   INTEGER NOT NULL DEFAULT FALSE, -- known_as is an id from the teacher's list
    name     TEXT NOT NULL DEFAULT '', -- from that list
    removed  INTEGER NOT NULL DEFAULT FALSE, -- it is out of sight, unless its owner comes back
    code     TEXT UNIQUE -- in a room, what signs its owner in
);
CREATE UNIQUE INDEX roster_by_class ON roster (class, member);
CREATE INDEX roster_by_member ON roster (member);

-- The columns of a gradebook that came from a file.
CREATE TABLE imports (
    class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    id    TEXT NOT NULL, -- sorts by age among the rounds' IDs
    title TEXT NOT NULL,
    PRIMARY KEY (class, id)
) WITHOUT ROWID;

-- What a pupil has been called in such files.
CREATE TABLE aliases (
    line INTEGER NOT NULL REFERENCES roster ON DELETE CASCADE,
    name TEXT NOT NULL,
    PRIMARY KEY (line, name)
) WITHOUT ROWID;

-- The marks that are not worked out from results. One that was set by hand goes before an imported one.
CREATE TABLE marks (
    line       INTEGER NOT NULL REFERENCES roster ON DELETE CASCADE,
    assignment TEXT NOT NULL, -- the ID of a round or an import
    by_hand    INTEGER NOT NULL,
    mark       INTEGER, -- from 0 to 100, or NULL for excused
    made       DATETIME NOT NULL,
    PRIMARY KEY (line, assignment, by_hand)
) WITHOUT ROWID;

-- Rounds and nights ---------------------------------------------------------------------------------------------------

CREATE TABLE rounds (
    number       INTEGER PRIMARY KEY,
    channel      TEXT NOT NULL REFERENCES channels ON DELETE CASCADE,
    id           TEXT NOT NULL, -- sorts a channel's rounds by age
    serial       INTEGER NOT NULL, -- what people call it by, or 0 in a night
    host         TEXT REFERENCES members ON DELETE SET NULL,
    official     INTEGER NOT NULL, -- a moderator started it
    class        TEXT REFERENCES classes ON DELETE SET NULL,
    night        TEXT NOT NULL, -- or empty
    current      INTEGER NOT NULL, -- its night is going on, and has got no further
    closed       INTEGER NOT NULL,
    recent_until DATETIME NOT NULL, -- it leaves the standings then, and expires unless a class keeps it
    counts       INTEGER NOT NULL DEFAULT FALSE, -- it belongs in the standings while it is recent
    summed       INTEGER NOT NULL DEFAULT FALSE, -- its points are in totals now
    details      TEXT NOT NULL, -- JSON
    UNIQUE (channel, id)
);
CREATE INDEX rounds_by_host ON rounds (host, channel, id);
CREATE INDEX rounds_to_trim ON rounds (host, channel, recent_until, id) WHERE closed AND class IS NULL;
CREATE INDEX rounds_by_night ON rounds (channel, night);
CREATE INDEX rounds_by_serial ON rounds (channel, serial);
CREATE INDEX rounds_by_class ON rounds (class, recent_until);
CREATE INDEX rounds_in_totals ON rounds (channel, counts, summed, recent_until);
CREATE INDEX open_rounds ON rounds (channel, id) WHERE NOT closed;
CREATE INDEX open_rounds_by_task ON rounds (json_extract(details, '$.task')) WHERE NOT closed;
CREATE INDEX guarded_rounds ON rounds (json_extract(details, '$.guards')) WHERE NOT closed;
CREATE INDEX current_rounds ON rounds (channel, id) WHERE current;

-- A member's board in a round or in a daily.
CREATE TABLE attempts (
    member     TEXT NOT NULL REFERENCES members ON DELETE CASCADE,
    home       TEXT NOT NULL, -- its round's channel, or its community
    id         TEXT NOT NULL,
    round      TEXT,
    community  TEXT REFERENCES communities ON DELETE CASCADE,
    over       INTEGER NOT NULL,
    bars_until DATETIME, -- until then, and until it is over, its member is kept from the game's solvers
    until      DATETIME, -- unless it ends with its round
    board      TEXT NOT NULL, -- JSON
    PRIMARY KEY (member, home, id),
    FOREIGN KEY (home, round) REFERENCES rounds (channel, id) ON DELETE CASCADE
);
CREATE INDEX attempts_by_round ON attempts (home, round);
CREATE INDEX attempts_by_community ON attempts (community);
CREATE INDEX attempts_by_expiry ON attempts (until);

-- What an attempt becomes when its round closes.
CREATE TABLE results (
    round    INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    rank     INTEGER NOT NULL, -- best first, with no ties
    member   TEXT NOT NULL REFERENCES members ON DELETE CASCADE,
    team     INTEGER NOT NULL, -- from 1, or 0
    place    INTEGER NOT NULL, -- 0 unless it was solved
    points   INTEGER NOT NULL,
    solved   INTEGER NOT NULL,
    done     INTEGER NOT NULL, -- it was solved, given up or out of tries
    voided   INTEGER NOT NULL,
    tries    INTEGER NOT NULL,
    seconds  INTEGER NOT NULL,
    task     TEXT NOT NULL, -- the member's own version
    mistakes TEXT NOT NULL, -- JSON
    state    TEXT NOT NULL, -- the game's own JSON or, with several tasks, a list of those
    parts    TEXT NOT NULL DEFAULT 'null', -- JSON: with several tasks, how each went
    late     INTEGER NOT NULL DEFAULT FALSE, -- it was made after the close, within an extension
    line     INTEGER REFERENCES roster ON DELETE SET NULL, -- whose mark it makes
    PRIMARY KEY (round, rank)
);
CREATE UNIQUE INDEX results_by_member ON results (member, round);
CREATE INDEX results_by_line ON results (line) WHERE line IS NOT NULL;

-- A pupil's own deadline.
CREATE TABLE extensions (
    round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    line  INTEGER NOT NULL REFERENCES roster ON DELETE CASCADE,
    due   DATETIME NOT NULL,
    PRIMARY KEY (round, line)
) WITHOUT ROWID;
CREATE INDEX extensions_by_line ON extensions (line);

-- A channel's standings, kept as rounds come and go.
CREATE TABLE totals (
    channel TEXT NOT NULL REFERENCES channels ON DELETE CASCADE,
    member  TEXT NOT NULL REFERENCES members ON DELETE CASCADE,
    points  INTEGER NOT NULL,
    PRIMARY KEY (channel, member)
) WITHOUT ROWID;
CREATE INDEX totals_by_member ON totals (member);

-- The teams of a night that is going on.
CREATE TABLE teams (
    channel TEXT NOT NULL REFERENCES channels ON DELETE CASCADE,
    night   TEXT NOT NULL,
    member  TEXT NOT NULL REFERENCES members ON DELETE CASCADE,
    team    INTEGER NOT NULL,
    PRIMARY KEY (channel, night, member)
) WITHOUT ROWID;
CREATE INDEX teams_by_member ON teams (member);

-- Nights that start at a set time.
CREATE TABLE plans (
    channel  TEXT PRIMARY KEY REFERENCES channels ON DELETE CASCADE,
    host     TEXT REFERENCES members ON DELETE SET NULL,
    official INTEGER NOT NULL,
    until    DATETIME NOT NULL,
    details  TEXT NOT NULL -- JSON
) WITHOUT ROWID;
CREATE INDEX plans_by_host ON plans (host);

-- Dailies, profiles and seasons ---------------------------------------------------------------------------------------

-- A community's puzzle of a day, from when the first player asks for it. It names nobody.
CREATE TABLE days (
    community TEXT NOT NULL REFERENCES communities ON DELETE CASCADE,
    day       INTEGER NOT NULL,
    game      TEXT NOT NULL,
    task      TEXT NOT NULL,
    level     TEXT NOT NULL DEFAULT '', -- empty for a task from format 2
    players   INTEGER NOT NULL DEFAULT 0, -- who have finished
    solved    INTEGER NOT NULL DEFAULT 0,
    streak    INTEGER NOT NULL DEFAULT 0,
    until     DATETIME NOT NULL,
    PRIMARY KEY (community, day)
) WITHOUT ROWID;
CREATE INDEX days_by_expiry ON days (until);

-- Finished daily puzzles.
CREATE TABLE dailies (
    community TEXT NOT NULL REFERENCES communities ON DELETE CASCADE,
    member    TEXT NOT NULL REFERENCES members ON DELETE CASCADE,
    day       INTEGER NOT NULL,
    solved    INTEGER NOT NULL,
    tries     INTEGER NOT NULL,
    streak    INTEGER NOT NULL, -- as of that day
    until     DATETIME NOT NULL,
    PRIMARY KEY (community, member, day)
) WITHOUT ROWID;
CREATE INDEX dailies_by_day ON dailies (community, day, solved, tries);
CREATE INDEX dailies_by_member ON dailies (member);
CREATE INDEX dailies_by_expiry ON dailies (until);

-- The days that a change of time zone has cut short. They break no streak.
CREATE TABLE short_days (
    community TEXT NOT NULL REFERENCES communities ON DELETE CASCADE,
    day       INTEGER NOT NULL,
    PRIMARY KEY (community, day)
) WITHOUT ROWID;

-- The spans in which nobody could play. The one that has not ended began when the bot was last seen up.
CREATE TABLE outages (
    since INTEGER PRIMARY KEY,
    ended INTEGER NOT NULL DEFAULT 0
);

-- How often a member has had each outcome, for their profile.
CREATE TABLE scores (
    community TEXT NOT NULL REFERENCES communities ON DELETE CASCADE,
    member    TEXT NOT NULL REFERENCES members ON DELETE CASCADE,
    game      TEXT NOT NULL,
    duel      INTEGER NOT NULL,
    won       INTEGER NOT NULL,
    tries     INTEGER NOT NULL, -- 0 unless won
    times     INTEGER NOT NULL,
    until     DATETIME NOT NULL,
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
    started   DATETIME NOT NULL,
    ended     DATETIME,
    until     DATETIME NOT NULL
);
CREATE INDEX seasons_by_community ON seasons (community);
CREATE UNIQUE INDEX one_season_at_a_time ON seasons (community) WHERE ended IS NULL;
CREATE INDEX seasons_by_expiry ON seasons (until);

CREATE TABLE season_totals (
    season INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    member TEXT NOT NULL REFERENCES members ON DELETE CASCADE,
    points INTEGER NOT NULL,
    PRIMARY KEY (season, member)
) WITHOUT ROWID;
CREATE INDEX season_totals_by_member ON season_totals (member);

CREATE TABLE titles (
    community TEXT NOT NULL REFERENCES communities ON DELETE CASCADE,
    contest   TEXT NOT NULL, -- a season's number, or "night" and its ID
    member    TEXT NOT NULL REFERENCES members ON DELETE CASCADE,
    season    TEXT NOT NULL, -- its name, or empty for a night
    until     DATETIME NOT NULL,
    PRIMARY KEY (community, contest, member)
) WITHOUT ROWID;
CREATE INDEX titles_by_member ON titles (member);
CREATE INDEX titles_by_expiry ON titles (until);

-- Training ------------------------------------------------------------------------------------------------------------

-- A member has one rating in a game, wherever they train. Their board is an attempt in their own community.
CREATE TABLE ratings (
    member    TEXT NOT NULL REFERENCES members ON DELETE CASCADE,
    game      TEXT NOT NULL,
    rating    INTEGER NOT NULL,
    deviation INTEGER NOT NULL,
    rated     INTEGER NOT NULL, -- how many puzzles have counted
    solved    INTEGER NOT NULL, -- of those
    changed   DATETIME NOT NULL,
    at_stake  TEXT NOT NULL, -- while the latest puzzle is open and rated, the game whose solvers would help with it
    exercise  TEXT NOT NULL, -- JSON: the latest puzzle
    until     DATETIME NOT NULL,
    PRIMARY KEY (member, game)
) WITHOUT ROWID;
CREATE INDEX ratings_by_expiry ON ratings (until);

CREATE TABLE past_ratings (
    member TEXT NOT NULL,
    game   TEXT NOT NULL,
    rated  INTEGER NOT NULL, -- after so many puzzles
    day    INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    until  DATETIME NOT NULL,
    PRIMARY KEY (member, game, rated),
    FOREIGN KEY (member, game) REFERENCES ratings ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX past_ratings_by_expiry ON past_ratings (until);

-- The ideas that a member has been taught.
CREATE TABLE ideas (
    member TEXT NOT NULL,
    game   TEXT NOT NULL,
    name   TEXT NOT NULL,
    weight INTEGER NOT NULL,
    run    INTEGER NOT NULL DEFAULT 0, -- of solved puzzles that needed it, up to the length that masters it
    PRIMARY KEY (member, game, name),
    FOREIGN KEY (member, game) REFERENCES ratings ON DELETE CASCADE
) WITHOUT ROWID;

-- Where a member has trained. Their ratings last as long as one of these.
CREATE TABLE trainees (
    community TEXT NOT NULL REFERENCES communities ON DELETE CASCADE,
    member    TEXT NOT NULL REFERENCES members ON DELETE CASCADE,
    until     DATETIME NOT NULL,
    PRIMARY KEY (community, member)
) WITHOUT ROWID;
CREATE INDEX trainees_by_member ON trainees (member);
CREATE INDEX trainees_by_expiry ON trainees (until);

-- What public posts need for a few hours ------------------------------------------------------------------------------

-- Input that a reply's buttons need, and their IDs cannot hold.
CREATE TABLE pastes (
    number  INTEGER PRIMARY KEY,
    channel TEXT NOT NULL REFERENCES channels ON DELETE CASCADE,
    kind    TEXT NOT NULL,
    id      TEXT NOT NULL,
    member  TEXT NOT NULL REFERENCES members ON DELETE CASCADE,
    until   DATETIME NOT NULL,
    size    INTEGER NOT NULL,
    data    TEXT NOT NULL, -- JSON
    UNIQUE (channel, kind, id)
);
CREATE INDEX pastes_by_member ON pastes (member);
CREATE INDEX pastes_by_expiry ON pastes (until);

-- Those who have opened the vault of a public Kuru puzzle.
CREATE TABLE openers (
    number  INTEGER PRIMARY KEY,
    channel TEXT NOT NULL REFERENCES channels ON DELETE CASCADE,
    message TEXT NOT NULL,
    member  TEXT NOT NULL REFERENCES members ON DELETE CASCADE,
    until   DATETIME NOT NULL,
    post    TEXT NOT NULL, -- JSON
    UNIQUE (channel, message, member)
);
CREATE INDEX openers_by_member ON openers (member);

-- Public deals of cards, and who is said to win them.
CREATE TABLE deals (
    channel TEXT NOT NULL REFERENCES channels ON DELETE CASCADE,
    id      TEXT NOT NULL,
    dealer  TEXT NOT NULL REFERENCES members ON DELETE CASCADE,
    until   DATETIME NOT NULL,
    details TEXT NOT NULL, -- JSON
    PRIMARY KEY (channel, id)
) WITHOUT ROWID;
CREATE INDEX deals_by_dealer ON deals (dealer);

CREATE TABLE predictions (
    channel TEXT NOT NULL,
    deal    TEXT NOT NULL,
    member  TEXT NOT NULL REFERENCES members ON DELETE CASCADE,
    outcome TEXT NOT NULL,
    PRIMARY KEY (channel, deal, member),
    FOREIGN KEY (channel, deal) REFERENCES deals ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX predictions_by_member ON predictions (member);

-- The names that no record would show.
CREATE VIEW unused_names AS SELECT scope, member FROM names n WHERE NOT (
    EXISTS (SELECT 1 FROM results r JOIN rounds ON number = round JOIN channels c ON c.id = channel
        WHERE r.member = n.member AND c.scope = n.scope)
    OR EXISTS (SELECT 1 FROM attempts a JOIN channels c ON c.id = home WHERE a.member = n.member AND c.scope = n.scope)
    OR EXISTS (SELECT 1 FROM rounds JOIN channels c ON c.id = channel WHERE host = n.member AND c.scope = n.scope)
    OR EXISTS (SELECT 1 FROM plans JOIN channels c ON c.id = channel WHERE host = n.member AND c.scope = n.scope)
    OR EXISTS (SELECT 1 FROM seats s JOIN channels c ON c.id = room WHERE s.member = n.member AND c.scope = n.scope)
    OR EXISTS (SELECT 1 FROM openers o JOIN channels c ON c.id = channel WHERE o.member = n.member AND c.scope = n.scope)
    OR EXISTS (SELECT 1 FROM predictions p JOIN channels c ON c.id = channel
        WHERE p.member = n.member AND c.scope = n.scope)
    OR EXISTS (SELECT 1 FROM roster r JOIN classes ON classes.id = class JOIN channels c ON c.id = channel
        WHERE r.member = n.member AND c.scope = n.scope)
    OR EXISTS (SELECT 1 FROM dailies d WHERE d.member = n.member AND community = n.scope)
    OR EXISTS (SELECT 1 FROM trainees t WHERE t.member = n.member AND community = n.scope)
    OR EXISTS (SELECT 1 FROM season_totals t JOIN seasons ON number = season
        WHERE t.member = n.member AND community = n.scope)
);
