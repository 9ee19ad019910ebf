package frogs_test

import (
	"math/rand/v2"
	"testing"

	"pondbot/engine/frogs"
)

func code(t testing.TB, text string) frogs.Code {
	t.Helper()
	var c frogs.Code
	if err := c.UnmarshalText([]byte(text)); err != nil {
		t.Fatal(err)
	}
	return c
}

// play lets the bot finish a game, and checks each promise that it makes on the way.
func play(t testing.TB, size frogs.Size, secret frogs.Code, rows []frogs.Row, seed uint64) []frogs.Row {
	t.Helper()
	deadline := len(rows) + 15
	for len(rows) < deadline {
		move, err := frogs.Next(size, rows, seed)
		if err != nil {
			t.Fatalf("%v, code %v, rows %v: %v", size, secret, rows, err)
		}
		if move.Within > 0 {
			deadline = min(deadline, len(rows)+move.Within)
		}
		rows = append(rows, frogs.Row{Guess: move.Guess, Answer: frogs.Score(secret, move.Guess)})
		if move.Guess == secret {
			return rows
		}
	}
	t.Fatalf("%v, code %v: not found in time: %v", size, secret, rows)
	return nil
}

// answered scores the guesses against a secret.
func answered(t testing.TB, secret string, guesses ...string) []frogs.Row {
	t.Helper()
	var rows []frogs.Row
	for _, guess := range guesses {
		rows = append(rows, frogs.Row{Guess: code(t, guess), Answer: frogs.Score(code(t, secret), code(t, guess))})
	}
	return rows
}

// randomRows scores random guesses against a random secret.
func randomRows(size frogs.Size, n int, random *rand.Rand) (secret frogs.Code, rows []frogs.Row) {
	secret = size.RandomCode(random)
	for range n {
		guess := size.RandomCode(random)
		rows = append(rows, frogs.Row{Guess: guess, Answer: frogs.Score(secret, guess)})
	}
	return secret, rows
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func allSizes() []frogs.Size {
	var sizes []frogs.Size
	for pegs := frogs.MinPegs; pegs <= frogs.MaxPegs; pegs++ {
		for colours := frogs.MinColours; colours <= frogs.MaxColours; colours++ {
			sizes = append(sizes, frogs.Size{Pegs: pegs, Colours: colours})
		}
	}
	return sizes
}

func allCodes(t testing.TB, size frogs.Size) []frogs.Code {
	t.Helper()
	codes := make([]frogs.Code, size.Codes())
	colours := make([]int, size.Pegs)
	for i := range codes {
		for place, rest := 0, i; place < size.Pegs; place, rest = place+1, rest/size.Colours {
			colours[place] = rest%size.Colours + 1
		}
		var err error
		codes[i], err = size.NewCode(colours)
		if err != nil {
			t.Fatal(err)
		}
	}
	return codes
}

// plainScore follows the rules word for word, and shares nothing with the engine's scoring.
func plainScore(secret, guess frogs.Code) (answer frogs.Answer) {
	var inSecret, inGuess [frogs.MaxColours + 1]int
	for place := range secret.Pegs() {
		inSecret[secret.At(place)]++
		inGuess[guess.At(place)]++
		if secret.At(place) == guess.At(place) {
			answer.Frogs++
		}
	}
	for colour := range inSecret {
		answer.Snakes += min(inSecret[colour], inGuess[colour])
	}
	answer.Snakes -= answer.Frogs
	return answer
}

func divide(codes []frogs.Code, guess frogs.Code) map[frogs.Answer][]frogs.Code {
	parts := map[frogs.Answer][]frogs.Code{}
	for _, secret := range codes {
		answer := plainScore(secret, guess)
		parts[answer] = append(parts[answer], secret)
	}
	return parts
}

var (
	largest = frogs.Size{Pegs: 8, Colours: 10}
	// smallHeavy has no book, yet is small enough to check by brute force.
	smallHeavy = frogs.Size{Pegs: 6, Colours: 6}
)
