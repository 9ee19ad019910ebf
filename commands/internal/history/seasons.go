package history

import (
	"strconv"
	"time"

	"pondbot/commands/chat"
	"pondbot/engine/round"
	"pondbot/engine/session"
)

// SeasonJob ends a season that has run for a year. Its subject is the season's number.
const SeasonJob JobKind = "end-season"

// Season is a server's named table.
type Season struct {
	Number    int64
	Community Community
	// Name is a moderator's text.
	Name    string
	Dailies bool
	// Locale is for what is said with no request to answer.
	Locale  string
	Started time.Time
	Running bool
}

// LatestEnd leaves a month to look at the final table.
func (s Season) LatestEnd() time.Time { return s.Started.AddDate(1, 0, 0) }

// StartSeason starts one, unless one is running. If it is left to end by itself, the channel hears of it.
func StartSeason(sql *session.SQL, channel string, s Season) {
	noteCommunity(sql, s.Community, s.Started)
	if session.First(sql.Rows(`INSERT OR IGNORE INTO seasons VALUES (NULL, ?, ?, ?, ?, ?, 0, ?) RETURNING number`,
		s.Community, s.Name, s.Dailies, s.Locale, s.Started, keptFrom(s.Started)), &s.Number) {
		AddJob(sql, Job{Channel: channel, Kind: SeasonJob, Subject: strconv.FormatInt(s.Number, 10), Planned: s.Started, Due: s.Started})
	}
}

// EndSeason ends a running season, and gives those in first place their title.
func EndSeason(sql *session.SQL, number int64, now time.Time) {
	var community Community
	var name string
	if session.First(sql.Rows(`UPDATE seasons SET ended = ? WHERE number = ? AND ended = 0 RETURNING community, name`, now, number), &community, &name) {
		crown(sql, community, strconv.FormatInt(number, 10), name, SeasonStandings(sql, number), now)
	}
}

func seasons(sql *session.SQL, which string, args ...any) (found []Season) {
	for row := range sql.Rows(`SELECT number, community, name, dailies, locale, started, ended = 0 FROM seasons `+which, args...) {
		var s Season
		row.Scan(&s.Number, &s.Community, &s.Name, &s.Dailies, &s.Locale, &s.Started, &s.Running)
		found = append(found, s)
	}
	return found
}

func only(found []Season) (Season, bool) {
	if found == nil {
		return Season{}, false
	}
	return found[0], true
}

// FindSeason finds one by its number.
func FindSeason(sql *session.SQL, number int64) (Season, bool) {
	return only(seasons(sql, `WHERE number = ?`, number))
}

// RunningSeason finds the one that points go to.
func RunningSeason(sql *session.SQL, community Community) (Season, bool) {
	return only(seasons(sql, `WHERE community = ? AND ended = 0`, community))
}

// Seasons lists a community's newest, newest first.
func Seasons(sql *session.SQL, community Community, limit int) []Season {
	return seasons(sql, `WHERE community = ? ORDER BY number DESC LIMIT ?`, community, limit)
}

// SeasonStandings is a season's table.
func SeasonStandings(sql *session.SQL, number int64) []round.Standing {
	return rank(sql.Rows(`SELECT member, name, points FROM season_totals WHERE season = ?`, number))
}

// addSeasonPoints leaves out a member who has not scored, so that the table shows no failures.
func addSeasonPoints(sql *session.SQL, number int64, member chat.Member, points int) {
	if points == 0 {
		return
	}
	sql.Exec(`INSERT INTO season_totals SELECT number, ?2, ?3, ?4 FROM seasons WHERE number = ?1 AND ended = 0
		ON CONFLICT DO UPDATE SET name = ?3, points = points + ?4`, number, member.ID, member.Name, points)
	if points < 0 {
		sql.Exec(`DELETE FROM season_totals WHERE season = ? AND member = ? AND points <= 0`, number, member.ID)
	}
}
