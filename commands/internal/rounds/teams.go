package rounds

import (
	"slices"
	"strings"

	"pondbot/commands/internal/history"
	"pondbot/commands/internal/text"
	"pondbot/engine/session"
)

const (
	// teams has each player's, under their night's ID and their own.
	teams     = session.Shelf[int]("night-team")
	teamSizes = session.Shelf[[history.MaxTeams]int]("night-team-sizes")
)

var teamIcons = [history.MaxTeams + 1]string{"", "🦆", "🐢", "🦦", "🦢"}

// JoinTeam returns a player's team, counted from 1, or 0 if there are none. A newcomer goes to the smallest.
func JoinTeam(tx *session.Tx, r Round, member string) (int, error) {
	id := r.Night.ID + "/" + member
	if team, placed := teams.Get(tx, id); placed || r.Night.Teams == 0 {
		return team, nil
	}
	sizes, _ := teamSizes.Get(tx, r.Night.ID)
	smallest := slices.Index(sizes[:], slices.Min(sizes[:r.Night.Teams]))
	sizes[smallest]++
	if err := teamSizes.Put(tx, r.Night.ID, sizes, session.Terms{Until: r.KeptUntil()}); err != nil {
		return 0, err
	}
	return smallest + 1, teams.Put(tx, id, smallest+1, session.Terms{Until: r.KeptUntil(), Owner: member})
}

// DisbandTeams is for a night that is over.
func DisbandTeams(tx *session.Tx, night string) {
	teams.DeleteAll(tx, night+"/")
	teamSizes.Delete(tx, night)
}

// TeamIcon is empty for team 0.
func TeamIcon(team int) string { return teamIcons[team] }

// TeamWord is a team's name with no icon.
func TeamWord(say text.Language, team int) string {
	return strings.Fields(say.Text("night.teams"))[team-1]
}

// TeamName is empty for team 0.
func TeamName(say text.Language, team int) string {
	if team == 0 {
		return ""
	}
	return TeamIcon(team) + " " + TeamWord(say, team)
}
