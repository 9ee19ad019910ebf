package round_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"pondbot/engine/round"
)

func entry(name string, solved bool, tries, seconds int, mistakes ...round.Mistake) round.Entry {
	return round.Entry{
		Player: round.Player{ID: name, Name: name}, Seconds: seconds,
		Attempt: round.Attempt{Solved: solved, Done: solved, Tries: tries, Mistakes: mistakes},
	}
}

func TestGrade(t *testing.T) {
	for timed, want := range map[bool][]string{
		true:  {"slow 1 10", "c 2 9", "d 2 9", "b 4 7", "e 5 6", "f 6 5", "g 7 5", "fast 0 0"},
		false: {"slow 1 10", "b 2 9", "c 2 9", "d 2 9", "e 5 6", "f 6 5", "g 7 5", "fast 0 0"},
	} {
		entries := []round.Entry{
			entry("fast", false, 1, 1), entry("d", true, 3, 20), entry("b", true, 3, 21), entry("c", true, 3, 20),
			entry("slow", true, 2, 999), entry("e", true, 4, 1), entry("f", true, 5, 1), entry("g", true, 6, 1),
		}
		round.Grade(entries, timed)
		var got []string
		for _, e := range entries {
			got = append(got, fmt.Sprint(e.Player.Name, " ", e.Place, e.Points))
		}
		if !slices.Equal(got, want) {
			t.Errorf("timed %v: got %q, want %q", timed, got, want)
		}
	}
}

func TestStandingsAddUpAndSharePlaces(t *testing.T) {
	a, renamed, b, c := round.Player{ID: "1", Name: "a"}, round.Player{ID: "1", Name: "z"}, round.Player{ID: "2", Name: "b"}, round.Player{ID: "3", Name: "c"}
	got := round.Standings([]round.Entry{{Player: c}, {Player: a, Points: 5}, {Player: b, Points: 10}, {Player: renamed, Points: 5}})
	want := []round.Standing{{Player: b, Place: 1, Points: 10}, {Player: renamed, Place: 1, Points: 10}, {Player: c, Place: 3}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestSummaryCountsAMistakeOnceForEachPlayer(t *testing.T) {
	rare, common := round.Mistake{Kind: "statement", Number: 1}, round.Mistake{Kind: "statement", Number: 4}
	stubborn := entry("a", false, 9, 0, common)
	for range 5 {
		stubborn.Attempt.Note(rare)
	}
	got := round.Summarise([]round.Entry{stubborn, entry("b", true, 2, 0, common), entry("c", true, 1, 0)})
	if want := (round.Summary{Players: 3, Done: 2, Solved: 2, MeanTries: 1.5, Mistake: common, MadeBy: 2}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestOnlyShortRoundsGetTimeBack(t *testing.T) {
	start := time.Unix(1e9, 0)
	for length, want := range map[time.Duration]time.Duration{
		5 * time.Minute: 65 * time.Minute,
		24 * time.Hour:  24 * time.Hour,
		0:               round.MaxLength,
	} {
		clock := round.StartClock(start, length)
		clock.Seen = start.Add(time.Minute)
		clock.Resume(clock.Seen.Add(time.Hour))
		if got := clock.Deadline().Sub(start); got != want {
			t.Errorf("a round of %v closes after %v, want %v", length, got, want)
		}
	}
}
