package round

import (
	"cmp"
	"slices"

	"pondbot/commands/internal/puzzle"
)

// Tally is how a group has done. An open round counts only Players and Done.
type Tally struct {
	Players int `json:"players,omitempty"`
	Done    int `json:"done,omitempty"`
	Solved  int `json:"solved,omitempty"`
	// Tries is the sum over those who solved it.
	Tries    int                 `json:"tries,omitempty"`
	Mistakes []mistakeCount      `json:"mistakes,omitempty"`
	Teams    [maxTeams]teamTally `json:"teams,omitzero"`
}

type teamTally struct {
	Players int `json:"players,omitempty"`
	Points  int `json:"points,omitempty"`
}

// mean is the team's score. Being an average, it gives a larger team no edge.
func (t teamTally) mean() float64 { return float64(t.Points) / float64(max(1, t.Players)) }

// mistakeCount is how many players made a mistake.
type mistakeCount struct {
	puzzle.Mistake
	Players int `json:"players"`
}

// add counts a result in, or with a sign of -1 out again.
func (t *Tally) add(result Result, sign int) {
	t.Players += sign
	if result.Team > 0 {
		team := &t.Teams[result.Team-1]
		team.Players += sign
		team.Points += sign * result.Points
	}
	if result.Done {
		t.Done += sign
	}
	if result.Solved {
		t.Solved += sign
		t.Tries += sign * result.Tries
	}
	for _, made := range result.Mistakes {
		i := slices.IndexFunc(t.Mistakes, func(m mistakeCount) bool { return m.Mistake == made })
		if i < 0 {
			i = len(t.Mistakes)
			t.Mistakes = append(t.Mistakes, mistakeCount{Mistake: made})
		}
		t.Mistakes[i].Players += sign
	}
}

// commonestMistake has no Players if nobody made any.
func (t Tally) commonestMistake() mistakeCount {
	if len(t.Mistakes) == 0 {
		return mistakeCount{}
	}
	return slices.MinFunc(t.Mistakes, func(a, b mistakeCount) int {
		return cmp.Or(cmp.Compare(b.Players, a.Players), cmp.Compare(a.Number, b.Number), cmp.Compare(a.Kind, b.Kind))
	})
}
