package round

import (
	"cmp"
	"slices"
	"time"
)

// The bot itself uses nothing in this file. It is released API, and so it stays.

// Summary is how a group did.
type Summary struct {
	Players, Done, Solved int
	// MeanTries is over the solved attempts.
	MeanTries float64
	// Mistake is the one that most players made, and MadeBy how many did.
	Mistake Mistake
	MadeBy  int
}

// Summarise sums up a round, open or closed.
func Summarise(entries []Entry) Summary {
	s := Summary{Players: len(entries)}
	made := map[Mistake]int{}
	for _, e := range entries {
		if e.Attempt.Done {
			s.Done++
		}
		if e.Attempt.Solved {
			s.Solved++
			s.MeanTries += float64(e.Attempt.Tries)
		}
		for _, m := range e.Attempt.Mistakes {
			made[m]++
		}
	}
	s.MeanTries /= float64(max(1, s.Solved))
	for m, count := range made {
		if cmp.Or(cmp.Compare(s.MadeBy, count), cmp.Compare(m.Number, s.Mistake.Number), cmp.Compare(m.Kind, s.Mistake.Kind)) < 0 {
			s.Mistake, s.MadeBy = m, count
		}
	}
	return s
}

// Moved records that the attempt changed when the round's Elapsed was elapsed.
func (e *Entry) Moved(elapsed time.Duration) {
	e.Turn++
	e.Seconds = max(e.Seconds, int((elapsed-e.Joined)/time.Second))
}

// Note records a mistake, once for each player.
func (a *Attempt) Note(m Mistake) {
	if !slices.Contains(a.Mistakes, m) {
		a.Mistakes = append(a.Mistakes, m)
	}
}

// Resume gives a short round back the time since it was last Seen.
func (c *Clock) Resume(now time.Time) {
	if c.Short() && now.After(c.Seen) {
		c.Paused += now.Sub(c.Seen)
		c.Seen = now
	}
}
