package roundcmd

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/history"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/rounds"
	"pondbot/commands/internal/text"
	"pondbot/engine/round"
	"pondbot/engine/session"
)

// A table is named by a night's ID, by seasonMark and a season's number, or for the channel's by nothing.
const seasonMark = "#"

func seasonTable(number int64) string { return seasonMark + strconv.FormatInt(number, 10) }

// tableOf names the table that a round counts in above all.
func tableOf(r rounds.Round) string {
	if r.Night.ID == "" && r.Season != 0 {
		return seasonTable(r.Season)
	}
	return r.Night.ID
}

// table is the standings of a channel, a night or a season.
type table struct {
	rows   []round.Standing
	season history.Season
	// teams is set for a night that has them, best first, and teamOf has each player's.
	teams  []teamStanding
	teamOf map[string]int
	// named counts the players with each name.
	named map[string]int
}

type teamStanding struct {
	team, place int
	// tenths of a point are what is shown, and so what decides.
	tenths int
}

func loadTable(c *play.Call, name string) (t table, err error) {
	number, isSeason := strings.CutPrefix(name, seasonMark)
	switch {
	case isSeason:
		err = t.loadSeason(c, number)
	case name != "":
		err = t.loadNight(c, name)
	default:
		err = t.loadChannel(c)
	}
	t.named = map[string]int{}
	for _, row := range t.rows {
		t.named[text.Clip(row.Player.Name, history.NameLength)]++
	}
	return t, err
}

func (t *table) loadChannel(c *play.Call) error {
	channel, now, stale := c.Channel, time.Now(), false
	err := c.Read(func(sql *session.SQL) {
		if stale = history.TotalsAreStale(sql, channel, now); !stale {
			t.rows = history.Standings(sql, channel)
		}
	})
	if !stale {
		return err
	}
	c.Write(func(sql *session.SQL) { history.RefreshTotals(sql, channel, now) })
	return c.Read(func(sql *session.SQL) { t.rows = history.Standings(sql, channel) })
}

func (t *table) loadSeason(c *play.Call, written string) error {
	number, _ := strconv.ParseInt(written, 10, 64) // there is no season 0
	var found bool
	err := c.Read(func(sql *session.SQL) {
		t.season, found = history.FindSeason(sql, number)
		t.rows = history.SeasonStandings(sql, number)
	})
	if err == nil && (!found || (t.season.Community != c.Community && !c.Unasked())) {
		return c.Refuse("season.gone")
	}
	return err
}

func (t *table) loadNight(c *play.Call, night string) error {
	var scores []float64
	err := c.Read(func(sql *session.SQL) {
		t.rows = history.NightStandings(sql, c.Channel, night)
		scores, t.teamOf = history.NightTeams(sql, c.Channel, night)
	})
	for i, score := range scores {
		t.teams = append(t.teams, teamStanding{team: i + 1, tenths: int(math.Round(10 * score))})
	}
	slices.SortStableFunc(t.teams, func(a, b teamStanding) int { return b.tenths - a.tenths })
	for i := range t.teams {
		t.teams[i].place = 1 + slices.IndexFunc(t.teams, func(other teamStanding) bool { return other.tenths == t.teams[i].tenths })
	}
	return err
}

func (s teamStanding) score(say text.Language) string { return say.Decimal(float64(s.tenths)/10, 1) }

func (t table) teamLine(say text.Language) string {
	var scores []string
	for _, s := range t.teams {
		scores = append(scores, rounds.TeamIcon(s.team)+"\u00a0"+text.Bold(s.score(say)))
	}
	return text.Facts(scores...)
}

func (t table) teamLines(say text.Language) (lines []string) {
	for _, s := range t.teams {
		lines = append(lines, text.Facts(rounds.TeamName(say, s.team), text.Bold(s.score(say))))
	}
	return lines
}

// name tells apart namesakes from anywhere in the table.
func (t table) name(say text.Language, row round.Standing) string {
	namesake := t.named[text.Clip(row.Player.Name, history.NameLength)] > 1
	return play.ShortName(say, chat.Member{ID: row.Player.ID, Name: row.Player.Name}, history.NameLength, namesake)
}

// winners names those who have scored and stand first.
func (t table) winners(say text.Language) (names []string) {
	for _, row := range t.rows {
		if row.Place == 1 && row.Points > 0 {
			names = append(names, t.name(say, row))
		}
	}
	return names
}

// lines words some of the rows.
func (t table) lines(say text.Language, rows []round.Standing) (lines []string) {
	for _, row := range rows {
		line := text.Facts(text.Join(" ", rounds.TeamIcon(t.teamOf[row.Player.ID]), t.name(say, row)), say.Count("standings.points", int64(row.Points)))
		if row.Points > 0 {
			line = placeMark(row.Place) + line
		}
		lines = append(lines, line)
	}
	return lines
}

// placeMark is a medal, or else "4) ": Discord would renumber "4." as a list, and so hide a shared place.
func placeMark(place int) string {
	if medals := []string{"🥇 ", "🥈 ", "🥉 "}; place <= len(medals) {
		return medals[place-1]
	}
	return strconv.Itoa(place) + ") "
}
