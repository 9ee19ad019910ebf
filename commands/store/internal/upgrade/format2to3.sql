-- Fills the tables of format 3 from those of format 2, whose names have been given the prefix old_.

INSERT INTO meta SELECT name, value FROM old_meta WHERE name IN ('clock', 'doubt');

-- A record's key is its kind, a slash and its ID. Some were in pretend channels, named after a community or a member.
CREATE TEMP TABLE record AS SELECT channel, owner, until * 1000 AS until, CAST(data AS TEXT) AS data,
    substr(key, 1, instr(key, '/') - 1) AS kind, substr(key, instr(key, '/') + 1) AS id
    FROM old_records;
CREATE INDEX temp.record_by_id ON record (kind, channel, id);
CREATE INDEX temp.record_by_board ON record (kind, data ->> 'board');

-- Places

INSERT INTO channels (id, server, language, left_at) SELECT channel, server, language, nullif(left_at, 0) FROM old_channels;
INSERT OR IGNORE INTO channels (id)
    SELECT channel FROM old_rounds UNION SELECT channel FROM old_totals UNION SELECT channel FROM old_jobs
    UNION SELECT channel FROM old_pastes UNION SELECT channel FROM old_classes
    UNION SELECT channel FROM record WHERE instr(channel, '/') = 0;

INSERT INTO communities (id, settings, posted, used, left_at)
    SELECT id, settings, posted, used, nullif(left_at, 0) FROM old_communities;
INSERT OR IGNORE INTO communities (id, used)
    SELECT channel, max(until) FROM record WHERE channel GLOB 'server/*' OR channel GLOB 'member/*' GROUP BY channel;
UPDATE communities SET member = substr(id, length('member/') + 1) WHERE id GLOB 'member/*';

INSERT INTO jobs SELECT number, channel, kind, subject, planned, due, failures FROM old_jobs;

-- Classes

INSERT INTO classes (id, channel, name, until) SELECT id, channel, name, until FROM old_classes;
INSERT INTO roster (number, class, member, known_as, joined)
    SELECT number, class, nullif(member, ''), known_as, joined FROM old_roster;

-- Rounds: the closed ones were rows, and the open ones records.

INSERT INTO rounds (number, channel, id, closed, recent_until, counts, summed, details, serial, official, night, current)
    SELECT number, channel, id, TRUE, recent_until, counts, summed, details, 0, FALSE, '', FALSE FROM old_rounds;
INSERT OR IGNORE INTO rounds (channel, id, closed, recent_until, details, serial, official, night, current)
    SELECT channel, id, FALSE, until, data, 0, FALSE, '', FALSE FROM record WHERE kind = 'open-round' ORDER BY id;
UPDATE rounds SET
    serial = coalesce(details ->> 'number', 0),
    host = nullif(details ->> '$.host.id', ''),
    official = coalesce(details ->> 'official', FALSE),
    class = (SELECT id FROM classes WHERE id = details ->> '$.class.id'),
    night = coalesce(details ->> '$.night.id', ''),
    current = EXISTS (SELECT 1 FROM record WHERE kind = 'night' AND record.channel = rounds.channel
        AND record.id = details ->> '$.night.id' AND data ->> 'id' = rounds.id);

INSERT INTO results SELECT round, rank, member,
    coalesce(entry ->> 'team', 0), coalesce(entry ->> 'place', 0), points, solved,
    coalesce(entry ->> '$.attempt.done', FALSE), coalesce(entry ->> 'voided', FALSE),
    coalesce(entry ->> '$.attempt.tries', 0), coalesce(entry ->> 'seconds', 0), entry ->> '$.attempt.task',
    coalesce(entry -> '$.attempt.mistakes', '[]'), coalesce(nullif(state, ''), 'null'), 'null', FALSE,
    (SELECT roster.number FROM roster JOIN rounds USING (class) WHERE rounds.number = round AND member = old_results.member)
    FROM old_results;
INSERT INTO totals SELECT channel, member, points FROM old_totals WHERE points > 0;

INSERT INTO teams SELECT channel, substr(id, 1, instr(id, '/') - 1), owner, data FROM record WHERE kind = 'night-team';
INSERT INTO plans SELECT channel, nullif(owner, ''), coalesce(data ->> '$.settings.official', FALSE), until,
    json_remove(data, '$.settings.host', '$.settings.official')
    FROM record WHERE kind = 'night-plan';

-- Boards. What a member had at one was a record of its own, and so was the bar on their solvers.

UPDATE record AS board SET data = json_set(data, '$.users', json((
    SELECT json_group_array(json_set(json_remove(seat.data, '$.board', '$.game'), '$.member', seat.owner))
    FROM record seat
    WHERE seat.kind = 'board-seat' AND seat.data ->> 'board' = board.id AND seat.channel = board.channel
        AND seat.owner != '*'
))) WHERE kind = 'board';

INSERT INTO boards SELECT channel, id, data FROM record WHERE kind = 'board' AND data -> 'attempt' IS NULL;

INSERT INTO attempts SELECT board.data ->> '$.players[0].id', board.channel, board.id, board.data ->> '$.attempt.round',
    iif(board.data ->> 'policy' = 'daily', board.channel, NULL), coalesce(board.data ->> 'over', FALSE), bar.until,
    iif(board.data ->> 'policy' = 'daily', board.until, NULL),
    json_set(json_remove(board.data, '$.players'),
        '$.attempt.bars', CASE board.data ->> 'game'
            WHEN 'kuru-program' THEN 'kuru' WHEN 'cards-program' THEN 'cards' WHEN 'stack' THEN 'cards'
            ELSE board.data ->> 'game' END,
        '$.attempt.bars_files_only', json(iif(board.data ->> 'game' GLOB '*-program', 'true', 'false')))
    FROM record board LEFT JOIN record bar
        ON bar.kind = 'engagement' AND bar.data ->> 'board' = board.id AND bar.data ->> 'channel' = board.channel
    WHERE board.kind = 'board' AND board.data -> 'attempt' IS NOT NULL;
-- Nothing could reach an attempt whose round is gone.
DELETE FROM attempts WHERE round IS NOT NULL
    AND NOT EXISTS (SELECT 1 FROM rounds WHERE channel = home AND rounds.id = attempts.round AND NOT closed);

UPDATE attempts SET board = json_set(board, '$.attempt.line', roster.number) FROM rounds JOIN roster USING (class)
    WHERE rounds.channel = home AND rounds.id = round AND roster.member = attempts.member;

-- A class was kept for 13 months from its opening, and now is from its last round.
UPDATE classes SET until = max(until, opened), teacher = host FROM (
    SELECT class, host, max(unixepoch(details ->> '$.clock.opened', '+13 months')) * 1000 AS opened FROM rounds GROUP BY class
) WHERE class = classes.id;

-- Dailies, profiles and seasons

INSERT INTO days SELECT community, day, game, '', '', players, solved, streak, until FROM old_days;
INSERT INTO days (community, day, game, task, until)
    SELECT channel, unixepoch(id) / 86400, data ->> 'game', data ->> 'task', until FROM record WHERE kind = 'daily-puzzle'
    ON CONFLICT DO UPDATE SET task = excluded.task;
INSERT INTO dailies SELECT community, member, day, solved, tries, streak, until FROM old_dailies;
INSERT INTO outages SELECT since, ended FROM old_outages;
INSERT INTO scores SELECT community, member, game, duel, won, tries, times, until FROM old_scores;
INSERT INTO seasons SELECT number, community, name, dailies, locale, started, nullif(ended, 0), until FROM old_seasons;
INSERT INTO season_totals SELECT season, member, points FROM old_season_totals;
INSERT INTO titles SELECT community, contest, member, season, until FROM old_titles;

-- Old buttons carry these numbers, so those of deleted rows must stay used.
DELETE FROM sqlite_sequence WHERE name IN ('seasons', 'roster');
INSERT INTO sqlite_sequence
    SELECT substr(name, length('old_') + 1), seq FROM sqlite_sequence WHERE name IN ('old_seasons', 'old_roster');

-- Public posts

INSERT INTO pastes SELECT number, channel, kind, id, member, until, size, data FROM old_pastes;
INSERT INTO openers (channel, message, member, until, post)
    SELECT channel, substr(id, 1, instr(id, '/') - 1), owner, until, data -> 'post' FROM record
    WHERE kind = 'kuru-opener' ORDER BY data ->> 'stamp';
INSERT INTO deals SELECT channel, id, owner, until, json_remove(data, '$.dealer') FROM record WHERE kind = 'cards-deal';
INSERT INTO predictions SELECT record.channel, deals.id, owner, data ->> 'outcome'
    FROM record JOIN deals ON deals.channel = record.channel AND deals.id = substr(record.id, 1, instr(record.id, '/') - 1)
    WHERE kind = 'cards-prediction';

-- Names were copied into every record. The newest copy wins.

CREATE TEMP TABLE name_seen (channel, scope, member, name, seen);
INSERT INTO name_seen (channel, member, name, seen)
    SELECT channel, member, name, 0 FROM old_totals
    UNION ALL SELECT channel, member, old_roster.name, joined FROM old_roster JOIN classes ON id = class
    UNION ALL SELECT channel, host, details ->> '$.host.name', unixepoch(details ->> '$.clock.opened') * 1000 FROM rounds
    UNION ALL SELECT channel, member, name, max(unixepoch(details ->> '$.clock.opened')) * 1000
        FROM old_results JOIN rounds ON number = round GROUP BY channel, member
    UNION ALL SELECT channel, owner, data ->> '$.settings.host.name', 0 FROM record WHERE kind = 'night-plan'
    UNION ALL SELECT channel, owner, data ->> '$.member.name', until FROM record
        WHERE kind IN ('kuru-opener', 'cards-prediction')
    UNION ALL SELECT channel, data ->> '$.players[0].id', data ->> '$.players[0].name', until FROM record
        WHERE kind = 'board' AND data ->> 'policy' = 'round';
UPDATE name_seen SET scope = (SELECT scope FROM channels WHERE id = channel);
INSERT INTO name_seen (scope, member, name, seen)
    SELECT community, member, name, max(day) * 86400000 FROM old_dailies
        WHERE community GLOB 'server/*' GROUP BY community, member
    UNION ALL SELECT community, member, old_season_totals.name, started
        FROM old_season_totals JOIN seasons ON number = season;
INSERT OR REPLACE INTO names SELECT scope, member, name FROM name_seen
    WHERE member != '' AND name IS NOT NULL ORDER BY seen;

UPDATE rounds SET details = json_remove(details, '$.id', '$.number', '$.host', '$.official', '$.class', '$.closed');

INSERT INTO members SELECT member FROM (
    SELECT member FROM names UNION SELECT member FROM communities UNION SELECT member FROM roster
    UNION SELECT host FROM rounds UNION SELECT host FROM plans UNION SELECT member FROM attempts
    UNION SELECT member FROM results UNION SELECT member FROM totals UNION SELECT member FROM teams
    UNION SELECT member FROM dailies UNION SELECT member FROM scores UNION SELECT member FROM season_totals
    UNION SELECT member FROM titles UNION SELECT member FROM pastes UNION SELECT member FROM openers
    UNION SELECT dealer FROM deals UNION SELECT member FROM predictions
) WHERE member IS NOT NULL;

DROP TABLE temp.record;
DROP TABLE temp.name_seen;
