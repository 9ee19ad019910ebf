package round

import (
	"math"
	"slices"
	"strings"

	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

const maxTeams = 4

// teamIcons has none for team 0, which stands for a night without teams.
var teamIcons = [maxTeams + 1]string{"", "🦆", "🐢", "🦦", "🦢"}

// teamWord is a team's name with no icon.
func teamWord(say text.Language, team int) string {
	return strings.Fields(say.Text("night.teams"))[team-1]
}

// teamName is empty for team 0.
func teamName(say text.Language, team int) string {
	if team == 0 {
		return ""
	}
	return teamIcons[team] + " " + teamWord(say, team)
}

// joinTeam returns a player's team, counted from 1, or 0 if there are none. A newcomer goes to the smallest.
func (r Round) joinTeam(tx *store.Tx, member string) (team int) {
	const ofNight = `SELECT team FROM teams WHERE channel = ? AND night = ?`
	if r.Night.Teams == 0 || tx.Query(ofNight+` AND member = ?`, r.Channel, r.Night.ID, member).First(&team) {
		return team
	}
	sizes := make([]int, r.Night.Teams)
	for _, taken := range store.Column[int](tx.Query(ofNight, r.Channel, r.Night.ID)) {
		sizes[taken-1]++
	}
	team = 1 + slices.Index(sizes, slices.Min(sizes))
	tx.Exec(`INSERT INTO teams VALUES (?, ?, ?, ?)`, r.Channel, r.Night.ID, member, team)
	return team
}

// disbandTeams deletes those of every night that is no longer going on. The results keep who was in which.
func disbandTeams(tx *store.Tx) {
	tx.Exec(`DELETE FROM teams WHERE NOT EXISTS (
		SELECT 1 FROM rounds WHERE rounds.channel = teams.channel AND rounds.night = teams.night AND current)`)
}

type teamStanding struct {
	team, place int
	// tenths of a point are what is shown, and so what decides.
	tenths int
}

func (s teamStanding) score(say text.Language) string { return say.Decimal(float64(s.tenths)/10, 1) }

func (s teamStanding) wins() bool { return s.place == 1 && s.tenths > 0 }

// teamStandings adds up a night's rounds, best first. It leaves out a team that nobody has played in.
func teamStandings(tx *store.Tx, channel, night string) (table []teamStanding) {
	var sums [maxTeams]float64
	var played [maxTeams]bool
	for _, r := range queryRounds(tx, `WHERE channel = ? AND night = ?`, channel, night) {
		for i, team := range r.Tally.Teams {
			sums[i] += team.mean()
			played[i] = played[i] || team.Players > 0
		}
	}
	for i, sum := range sums {
		if played[i] {
			table = append(table, teamStanding{team: i + 1, tenths: int(math.Round(10 * sum))})
		}
	}
	slices.SortStableFunc(table, func(a, b teamStanding) int { return b.tenths - a.tenths })
	for i, s := range table {
		table[i].place = 1 + slices.IndexFunc(table, func(other teamStanding) bool { return other.tenths == s.tenths })
	}
	return table
}

// teamsOfPlayers says who has played in which team.
func teamsOfPlayers(tx *store.Tx, channel, night string) map[string]int {
	const query = `SELECT DISTINCT member, team FROM rounds JOIN results ON round = number
		WHERE channel = ? AND night = ?`
	teams := map[string]int{}
	for row := range tx.Query(query, channel, night).Rows() {
		var member string
		var team int
		row.Scan(&member, &team)
		teams[member] = team
	}
	return teams
}
