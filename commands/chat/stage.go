package chat

import "time"

// Stage is how a round or a night stands, for a screen that everybody may see.
// It names only the best few, and never who has played, finished or failed.
type Stage struct {
	Phase Phase
	// Icon is an emoji, and Occasion such as "Round 2 of 6 · easy".
	Icon, Title, Occasion string
	// Headline is the goal, or who has won.
	Headline []Span
	// Rules teach the game with an example, in a Briefing.
	Rules []Block
	// Until is when the phase ends by itself, if that is soon or was promised. Length is a race's whole time.
	Until  time.Time
	Length time.Duration
	// Players counts those who have begun, and Done those of them who have finished.
	Players, Done int
	// Winners are the round's, and Table is what the round counts in. Teams is set for a night that has them.
	Winners, Table, Teams []Standing

	// Next moves the whole room on. Only the host has it.
	Next Button
}

// Phase is how far a round has got.
type Phase string

// The phases, in order.
const (
	Briefing Phase = "briefing"
	Playing  Phase = "playing"
	Results  Phase = "results"
	Podium   Phase = "podium"
)

// Standing is a line of a table.
type Standing struct {
	Place int
	Name  []Span
	// Detail is how they did it, and Score what it brought.
	Detail, Score string
}
