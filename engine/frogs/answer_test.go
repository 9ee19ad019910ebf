package frogs_test

import (
	"errors"
	"slices"
	"testing"

	"pondbot/engine/frogs"
)

func TestScoreExamples(t *testing.T) {
	for _, c := range []struct{ secret, guess, want string }{
		{"1 2 3 4", "1 3 2 3", "1 2"},
		{"1 2 3 4", "3 4 2 1", "0 4"},
		{"1 2 3 4", "1 1 2 2", "1 1"},
		{"1 2 3 4", "2 2 2 2", "1 0"},
		{"3 5 3 5", "5 3 5 3", "0 4"},
		{"10 10 10 10 10 10 10 10", "10 10 10 10 10 10 10 10", "8 0"},
		{"1 10 10 10 10 10 10 10", "10 10 10 10 10 10 10 1", "6 2"},
		{"9 9 9 9 9 9 9 9", "10 10 10 10 10 10 10 10", "0 0"},
	} {
		if got := frogs.Score(code(t, c.secret), code(t, c.guess)).String(); got != c.want {
			t.Errorf("code %s, guess %s: got %s, want %s", c.secret, c.guess, got, c.want)
		}
	}
}

func TestScoreFollowsTheRulesOnEveryBoard(t *testing.T) {
	random := seeded(1)
	for _, size := range allSizes() {
		for range 500 {
			secret := size.RandomCode(random)
			guess := size.RandomCode(random)
			if got, want := frogs.Score(secret, guess), plainScore(secret, guess); got != want {
				t.Fatalf("code %v, guess %v: got %v, want %v", secret, guess, got, want)
			}
		}
	}
}

func TestAnswersAreExactlyThoseThatOccur(t *testing.T) {
	for _, size := range allSizes() {
		if size.Codes() > 256 {
			continue
		}
		occurs := map[frogs.Answer]bool{}
		codes := allCodes(t, size)
		for i, secret := range codes {
			for _, guess := range codes[i:] {
				occurs[plainScore(secret, guess)] = true
			}
		}
		for i := range 11 * 11 {
			a := frogs.Answer{Frogs: i/11 - 1, Snakes: i%11 - 1}
			listed := slices.Contains(size.Answers(), a)
			accepted := size.CheckAnswer(a) == nil
			if listed != occurs[a] || accepted != occurs[a] {
				t.Errorf("%v, answer %v: occurs %t, listed %t, accepted %t", size, a, occurs[a], listed, accepted)
			}
		}
	}
}

func TestImpossibleAnswersHaveAReason(t *testing.T) {
	const huge = int(^uint(0) >> 1)
	for answer, want := range map[frogs.Answer]frogs.Reason{
		{Frogs: -1, Snakes: 2}:      frogs.Negative,
		{Frogs: 3, Snakes: 2}:       frogs.TooMany,
		{Frogs: huge, Snakes: huge}: frogs.TooMany,
		{Frogs: 3, Snakes: 1}:       frogs.LoneSnake,
		{Frogs: 1, Snakes: 1}:       frogs.OddSnakes,
	} {
		err := frogs.Size{Pegs: 4, Colours: 2}.CheckAnswer(answer)
		if got, ok := errors.AsType[*frogs.AnswerError](err); !ok || got.Reason != want {
			t.Errorf("answer %v: got %v, want reason %d", answer, err, want)
		}
	}
}
