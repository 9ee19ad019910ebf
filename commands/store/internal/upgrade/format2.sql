-- The tables of format 2, without their indexes, for a file of format 1 to pass through. Times are Unix milliseconds.

CREATE TABLE meta (name, value);

-- Play in progress. A key starts with the name of its kind, until is in Unix seconds, and data is JSON.
CREATE TABLE records (channel, key, owner, until, open_game, data, PRIMARY KEY (channel, key));

CREATE TABLE channels (channel, server DEFAULT '', language, used DEFAULT 0, left_at DEFAULT 0);
CREATE TABLE rounds (
    number INTEGER PRIMARY KEY, channel, id, host, night, until, counts, summed, details, serial, class, recent_until
);
CREATE TABLE results (round, rank, member, name, points, solved, entry, state);
CREATE TABLE totals (channel, member, name, points, rounds);
CREATE TABLE jobs (number INTEGER PRIMARY KEY, channel, kind, subject, planned, due, failures);
CREATE TABLE pastes (number INTEGER PRIMARY KEY, channel, kind, id, member, until, size, data);

CREATE TABLE communities (id, settings, posted, used, left_at);
CREATE TABLE dailies (community, member, day, name, solved, tries, streak, until);
CREATE TABLE days (community, day, game, players, solved, streak, until);
CREATE TABLE scores (community, member, game, duel, won, tries, times, until);
CREATE TABLE seasons (number, community, name, dailies, locale, started, ended, until);
CREATE TABLE season_totals (season, member, name, points);
CREATE TABLE titles (community, contest, member, season, until);
CREATE TABLE outages (since, ended);

CREATE TABLE classes (id, channel, name, until);
CREATE TABLE roster (number, class, member, name, known_as, folded, joined);
