package round

import (
	"strconv"
	"strings"

	"pondbot/commands/internal/community/scores"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// A table is named by a night's ID, by seasonMark and a season's number, or for the channel's by nothing.
const seasonMark = "#"

func seasonTable(number int64) string { return seasonMark + strconv.FormatInt(number, 10) }

// tableOf names the table that a round counts in above all.
func tableOf(r Round) string {
	if !r.inNight() && r.Season != 0 {
		return seasonTable(r.Season)
	}
	return r.Night.ID
}

// table is the standings of a channel, a night or a season. It has only those who have scored.
type table struct {
	rows   []scores.Standing
	season scores.Season
	// teams is set for a night that has them, best first, and teamOf has each player's.
	teams  []teamStanding
	teamOf map[string]int
	// holders counts the players with each name.
	holders map[string]int
}

func newTable(rows []scores.Standing) table {
	t := table{rows: rows, holders: map[string]int{}}
	for _, row := range rows {
		t.holders[text.Clip(row.Member.Name, play.NameLength)]++
	}
	return t
}

func loadTable(c *play.Call, name string) (table, error) {
	number, isSeason := strings.CutPrefix(name, seasonMark)
	switch {
	case isSeason:
		return loadSeason(c, number)
	case name != "":
		return play.Read(c, func(tx *store.Tx) table { return nightTable(tx, c.Channel, name) })
	}
	return loadChannel(c)
}

func loadChannel(c *play.Call) (t table, err error) {
	var stale bool
	err = c.Records.Read(func(tx *store.Tx) {
		stale = totalsAreStale(tx, c.Channel)
		t = newTable(channelStandings(tx, c.Channel))
	})
	if err != nil || !stale {
		return t, err
	}
	err = c.Records.Write(func(tx *store.Tx) error {
		refreshTotals(tx, c.Channel)
		t = newTable(channelStandings(tx, c.Channel))
		return nil
	})
	return t, err
}

func loadSeason(c *play.Call, written string) (table, error) {
	number, _ := strconv.ParseInt(written, 10, 64) // there is no season 0
	return play.Read(c, func(tx *store.Tx) table {
		season, found := scores.FindSeason(tx, number)
		if !found || (season.Community != c.Community && !c.Unasked()) {
			tx.Fail(c.Refuse("season.gone"))
		}
		t := newTable(season.Standings(tx))
		t.season = season
		return t
	})
}

func nightTable(tx *store.Tx, channel, night string) table {
	t := newTable(nightStandings(tx, channel, night))
	t.teams = teamStandings(tx, channel, night)
	if t.teams != nil {
		t.teamOf = teamsOfPlayers(tx, channel, night)
	}
	return t
}

func (t table) winningTeams() (teams []int) {
	for _, s := range t.teams {
		if s.wins() {
			teams = append(teams, s.team)
		}
	}
	return teams
}

func (t table) teamLine(say text.Language) string {
	var parts []string
	for _, s := range t.teams {
		parts = append(parts, teamIcons[s.team]+"\u00a0"+text.Bold(s.score(say)))
	}
	return text.Facts(parts...)
}

func (t table) teamLines(say text.Language) (lines []string) {
	for _, s := range t.teams {
		lines = append(lines, text.Facts(teamName(say, s.team), text.Bold(s.score(say))))
	}
	return lines
}

// name tells apart namesakes from anywhere in the table.
func (t table) name(say text.Language, row scores.Standing) string {
	namesake := t.holders[text.Clip(row.Member.Name, play.NameLength)] > 1
	return play.ShortName(say, row.Member, play.NameLength, namesake)
}

// winners names those who stand first.
func (t table) winners(say text.Language) (names []string) {
	for _, row := range t.rows {
		if row.Place == 1 {
			names = append(names, t.name(say, row))
		}
	}
	return names
}

func pointsOf(say text.Language, row scores.Standing) string {
	return say.Count("standings.points", int64(row.Points))
}

// lines words some of the rows.
func (t table) lines(say text.Language, rows []scores.Standing) (lines []string) {
	for _, row := range rows {
		who := text.Join(" ", teamIcons[t.teamOf[row.Member.ID]], t.name(say, row))
		lines = append(lines, placeMark(row.Place)+text.Facts(who, pointsOf(say, row)))
	}
	return lines
}
