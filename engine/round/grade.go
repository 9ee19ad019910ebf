package round

import (
	"cmp"
	"slices"
)

// Being right is worth as much as being first.
const (
	pointsForSolving = 5
	bonusForFirst    = 5
)

// Grade sorts the entries, and gives each solved one its place and points.
func Grade(entries []Entry, timed bool) {
	for i, place := range Sort(entries, timed) {
		if e := &entries[i]; e.Attempt.Solved {
			e.Place, e.Points = place, pointsForSolving+max(0, bonusForFirst+1-place)
		}
	}
}

// Sort puts the best entry first and returns the places. Fewer tries is
// better; time only breaks ties, and only in a timed round.
func Sort(entries []Entry, timed bool) []int {
	compare := func(a, b Entry) int {
		switch {
		case a.Attempt.Solved != b.Attempt.Solved && a.Attempt.Solved:
			return -1
		case a.Attempt.Solved != b.Attempt.Solved:
			return +1
		case !a.Attempt.Solved:
			return 0
		case a.Attempt.Tries == b.Attempt.Tries && timed:
			return cmp.Compare(a.Seconds, b.Seconds)
		}
		return cmp.Compare(a.Attempt.Tries, b.Attempt.Tries)
	}
	return rank(entries, compare, func(e Entry) Player { return e.Player })
}

// rank sorts items and returns their places. Equal items share one, and stand in the order of their names.
func rank[T any](items []T, compare func(a, b T) int, player func(T) Player) []int {
	slices.SortFunc(items, func(a, b T) int {
		return cmp.Or(compare(a, b), cmp.Compare(player(a).Name, player(b).Name), cmp.Compare(player(a).ID, player(b).ID))
	})
	places := make([]int, len(items))
	for i := range items {
		places[i] = i + 1
		if i > 0 && compare(items[i-1], items[i]) == 0 {
			places[i] = places[i-1]
		}
	}
	return places
}

// Standing is a player's total over several rounds.
type Standing struct {
	Player        Player
	Place, Points int
}

// Standings adds up graded entries, given oldest first so that the newest name wins.
func Standings(entries []Entry) []Standing {
	var table []Standing
	rows := map[string]int{}
	for _, e := range entries {
		if _, seen := rows[e.Player.ID]; !seen {
			rows[e.Player.ID] = len(table)
			table = append(table, Standing{})
		}
		row := &table[rows[e.Player.ID]]
		row.Player, row.Points = e.Player, row.Points+e.Points
	}
	byPoints := func(a, b Standing) int { return cmp.Compare(b.Points, a.Points) }
	for i, place := range rank(table, byPoints, func(s Standing) Player { return s.Player }) {
		table[i].Place = place
	}
	return table
}
