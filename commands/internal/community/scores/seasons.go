package scores

import (
	"strconv"
	"time"

	"pondbot/commands/internal/play"
	"pondbot/commands/store"
)

// Season is a server's named table.
type Season struct {
	Number    int64
	Community play.Community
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

// Start stores a season and numbers it. No other may be running.
func (s *Season) Start(tx *store.Tx) {
	s.Community.Add(tx)
	s.Running = true
	tx.Query(`INSERT INTO seasons VALUES (NULL, ?, ?, ?, ?, ?, NULL, ?) RETURNING number`,
		s.Community, s.Name, s.Dailies, s.Locale, s.Started, play.KeptFrom(s.Started)).First(&s.Number)
}

// End ends a running season.
func (s Season) End(tx *store.Tx) {
	tx.Exec(`UPDATE seasons SET ended = ? WHERE number = ?`, time.Now(), s.Number)
	s.Crown(tx)
}

// Crown gives the title to those in first place, and takes it from any others.
func (s Season) Crown(tx *store.Tx) {
	crown(tx, s.Community, strconv.FormatInt(s.Number, 10), s.Name, Leaders(s.Standings(tx)))
}

// Standings is a season's table.
func (s Season) Standings(tx *store.Tx) []Standing {
	return Standings(tx.Query(`SELECT totals.member, coalesce(name, ''), points FROM season_totals totals
		LEFT JOIN names ON names.member = totals.member AND scope = ? WHERE season = ?`, s.Community, s.Number))
}

const selectSeasons = `SELECT number, community, name, dailies, locale, started, ended IS NULL FROM seasons `

func scanSeasons(query store.Query) (found []Season) {
	for row := range query.Rows() {
		var s Season
		row.Scan(&s.Number, &s.Community, &s.Name, &s.Dailies, &s.Locale, &s.Started, &s.Running)
		found = append(found, s)
	}
	return found
}

func scanSeason(query store.Query) (Season, bool) {
	if found := scanSeasons(query); found != nil {
		return found[0], true
	}
	return Season{}, false
}

// FindSeason finds one by its number.
func FindSeason(tx *store.Tx, number int64) (Season, bool) {
	return scanSeason(tx.Query(selectSeasons+`WHERE number = ?`, number))
}

// RunningSeason finds the one that points go to.
func RunningSeason(tx *store.Tx, community play.Community) (Season, bool) {
	return scanSeason(tx.Query(selectSeasons+`WHERE community = ? AND ended IS NULL`, community))
}

// Seasons lists a community's newest, newest first.
func Seasons(tx *store.Tx, community play.Community, limit int) []Season {
	return scanSeasons(tx.Query(selectSeasons+`WHERE community = ? ORDER BY number DESC LIMIT ?`, community, limit))
}

// AddSeasonPoints does nothing to a season that is gone.
func AddSeasonPoints(tx *store.Tx, season int64, member string, points int) {
	if season == 0 || points == 0 {
		return
	}
	tx.Exec(`INSERT INTO season_totals SELECT number, ?2, ?3 FROM seasons WHERE number = ?1
		ON CONFLICT DO UPDATE SET points = points + ?3`, season, member, points)
	if points < 0 {
		tx.Exec(`DELETE FROM season_totals WHERE season = ? AND member = ? AND points <= 0`, season, member)
	}
}
