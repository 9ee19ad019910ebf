package round

import (
	"cmp"
	"encoding/json"
	"slices"

	"pondbot/commands/chat"
	"pondbot/commands/internal/puzzle"
)

// Being right is worth as much as being first.
const pointsForSolving, bonusForFirst = 5, 5

// Result is one player's part in a round.
type Result struct {
	Player chat.Member
	// Namesake says that somebody else here has the same name.
	Namesake bool
	// Team counts from 1, in a night that has teams.
	Team int
	// Place and Points are 0 unless it was solved, and until the round closes.
	Place, Points int
	Solved        bool
	// Done is set once it is solved, given up or out of tries.
	Done bool
	// Voided says that the host struck the result out.
	Voided bool
	// Tries counts guesses, answers or games. Fewer is better.
	Tries int
	// Seconds runs from Play to the last move, so a late start costs nothing.
	Seconds int
	// Task is the player's own version.
	Task     string
	Mistakes []puzzle.Mistake
	// State is the game as the player left it. Lists of a closed round's results leave it out.
	State json.RawMessage
	// Parts has the tasks that were begun, in a round with several. The result is Solved if all of the round's are.
	Parts []puzzle.Part
	// Line is that of a class's roster which the result counts for, or 0.
	Line int64
	// Late work was done after the close, in time that the pupil was given. It earns a mark, but no place.
	Late bool
}

func (r Round) resultOfAttempt(b puzzle.Board) Result {
	a := b.Attempt
	x := Result{
		Player: b.Players[0], Team: a.Team, Solved: a.Solved, Done: b.Over, Tries: a.Tries, Seconds: a.Seconds,
		Task: a.Task, Mistakes: a.Mistakes, State: b.State, Line: a.Line, Late: !a.Until.IsZero(),
	}
	if r.More == nil {
		return x
	}
	x.Parts = append(slices.Clip(a.Earlier), b.Part())
	x.Solved = x.TasksSolved() == len(r.Tasks())
	x.Done = b.Over && !r.hasTasksLeft(b)
	x.Mistakes = nil // they are numbered anew in each task
	x.Task = ""
	for _, part := range a.Earlier {
		x.Tries += part.Tries
		x.Task += part.Task + " | "
	}
	x.Task += a.Task
	return x
}

// compareResults puts fewer tries first. Time only breaks ties, and only in a timed round.
func compareResults(a, b Result, timed bool) int {
	switch {
	case a.Solved && !b.Solved:
		return -1
	case b.Solved && !a.Solved:
		return +1
	case !a.Solved:
		return cmp.Compare(b.TasksSolved(), a.TasksSolved())
	case b.Late && !a.Late:
		return -1
	case a.Late && !b.Late:
		return +1
	case a.Tries == b.Tries && timed:
		return cmp.Compare(a.Seconds, b.Seconds)
	}
	return cmp.Compare(a.Tries, b.Tries)
}

// sortResults puts the best first. Equal ones stand in the order of their names.
func sortResults(results []Result, timed bool) {
	slices.SortFunc(results, func(a, b Result) int {
		return cmp.Or(compareResults(a, b, timed),
			cmp.Compare(a.Player.Name, b.Player.Name), cmp.Compare(a.Player.ID, b.Player.ID))
	})
}

// grade sorts the results, and gives each solved one its place and points. Equal ones share a place.
func grade(results []Result, timed bool) {
	sortResults(results, timed)
	place := 0
	for i := range results {
		if i == 0 || compareResults(results[i-1], results[i], timed) != 0 {
			place = i + 1
		}
		results[i].Place, results[i].Points = 0, 0
		if results[i].Solved && !results[i].Late {
			results[i].Place = place
			results[i].Points = pointsForSolving + max(0, bonusForFirst+1-place)
		}
	}
}
