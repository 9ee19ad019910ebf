package frogs_test

import (
	"errors"
	"slices"
	"testing"

	"pondbot/engine/frogs"
)

// mostRows stops a test whose game would not end.
const mostRows = 20

// A lie is a kind of wrong answer.
type lie int

const (
	none         lie = iota
	onOtherGuess     // any answer but a win, to a guess that is not the code
	onTheCode        // any answer to the code itself
	falseWin
	lies
)

// A world is a code and the wrong answer, if any, that its owner has given so far.
type world struct {
	code frogs.Code
	lie  lie
}

type games struct{ count, guesses, worst int }

func (g games) average() float64 { return float64(g.guesses) / float64(g.count) }

// A miscounter plays every code with every single wrong answer, asking once about each position.
type miscounter struct {
	t       testing.TB
	size    frogs.Size
	seed    uint64
	answers []frogs.Answer
	games   [lies]games
}

func playAllMiscounts(t testing.TB, size frogs.Size, seed uint64) *miscounter {
	m := &miscounter{t: t, size: size, seed: seed, answers: size.Answers()}
	var worlds []world
	for _, secret := range allCodes(t, size) {
		worlds = append(worlds, world{code: secret})
	}
	m.play(worlds, nil)
	return m
}

// play returns the most guesses still needed, and checks the move's count and promise.
func (m *miscounter) play(worlds []world, rows []frogs.Row) (worst int) {
	move, err := frogs.NextForgiving(m.size, rows, m.seed)
	if err != nil || len(rows) == mostRows {
		m.t.Fatalf("%v, rows %v: %v", m.size, rows, err)
	}
	next := map[frogs.Answer][]world{}
	truthful := 0
	for _, w := range worlds {
		right := plainScore(w.code, move.Guess)
		next[right] = append(next[right], w)
		if w.lie != none {
			continue
		}
		truthful++
		for _, wrong := range m.answers {
			if wrong != right {
				next[wrong] = append(next[wrong], world{w.code, m.kind(right, wrong)})
			}
		}
	}
	worst = 1
	for answer, part := range next {
		played := append(slices.Clip(rows), frogs.Row{Guess: move.Guess, Answer: answer})
		if answer == m.size.Win() && len(frogs.WrongRows(rows, move.Guess)) <= 1 {
			m.finish(part, played)
		} else {
			worst = max(worst, 1+m.play(part, played))
		}
	}
	if truthful > 0 && (move.Miscounted || move.Fitting != truthful) ||
		truthful == 0 && (!move.Miscounted || move.Fitting != len(worlds) || move.Within != 0 && move.Within < worst) {
		m.t.Fatalf("%v, rows %v: got %+v, but %d of %d codes fit and need %d guesses",
			m.size, rows, move, truthful, len(worlds), worst)
	}
	return worst
}

func (m *miscounter) kind(right, wrong frogs.Answer) lie {
	switch m.size.Win() {
	case right:
		return onTheCode
	case wrong:
		return falseWin
	}
	return onOtherGuess
}

// finish leaves out the false wins that nothing gives away.
func (m *miscounter) finish(worlds []world, rows []frogs.Row) {
	for _, w := range worlds {
		if w.code != rows[len(rows)-1].Guess {
			continue
		}
		g := &m.games[w.lie]
		g.count++
		g.guesses += len(rows)
		g.worst = max(g.worst, len(rows))
	}
}

func TestEveryClassicCodeWithEveryWrongAnswer(t *testing.T) {
	t.Parallel()
	m := playAllMiscounts(t, frogs.Classic, 1)
	if want := (games{1296, 5626, 5}); m.games[none] != want {
		t.Errorf("truthful games: got %+v, want %+v", m.games[none], want)
	}
	other := m.games[onOtherGuess]
	own := m.games[onTheCode]
	win := m.games[falseWin]
	if other.count != (5626-1296)*12 || own.count != 1296*13 || win.count == 0 {
		t.Errorf("some games were not played: %+v", m.games)
	}
	if max(other.worst, own.worst, win.worst) > 8 || other.average() > 5.85 || own.average() > 6.29 {
		t.Errorf("got %+v", m.games)
	}
	names := map[lie]string{onOtherGuess: "on another guess", onTheCode: "on the code", falseWin: "false win"}
	for kind, name := range names {
		t.Logf("%s: %+v, average %.3f", name, m.games[kind], m.games[kind].average())
	}
}

func TestEveryWrongAnswerOnSmallBoards(t *testing.T) {
	sizes := []frogs.Size{{Pegs: 2, Colours: 2}, {Pegs: 2, Colours: 6}, {Pegs: 3, Colours: 4}, {Pegs: 5, Colours: 2}}
	for _, size := range sizes {
		m := playAllMiscounts(t, size, 2)
		if want := size.Codes() * (len(size.Answers()) - 1); m.games[onTheCode].count != want {
			t.Errorf("%v: %+v, want %d games with the code itself miscounted", size, m.games, want)
		}
	}
}

// miscount plays a game in which one row, or the last if there are fewer, gets a wrong answer.
func miscount(
	t testing.TB, size frogs.Size, secret frogs.Code, row int, seed uint64, see func([]frogs.Row, frogs.Move),
) (rows []frogs.Row) {
	t.Helper()
	for lied := false; len(rows) < mostRows; {
		move, err := frogs.NextForgiving(size, rows, seed)
		if err != nil {
			t.Fatalf("%v, code %v, rows %v: %v", size, secret, rows, err)
		}
		see(rows, move)
		answer := frogs.Score(secret, move.Guess)
		if !lied && (len(rows) == row || answer == size.Win()) {
			answers := size.Answers()
			answer = answers[(slices.Index(answers, answer)+1)%(len(answers)-1)]
			lied = true
		}
		rows = append(rows, frogs.Row{Guess: move.Guess, Answer: answer})
		if answer == size.Win() {
			return rows
		}
	}
	t.Fatalf("%v, code %v: not found in time: %v", size, secret, rows)
	return nil
}

func TestEverySeedPlaysTheSameGameAfterAMiscount(t *testing.T) {
	answers := frogs.Classic.Answers()
	random := seeded(8)
	for range 15 {
		seeds := [2]uint64{0, random.Uint64()}
		var rows [2][]frogs.Row
		for err := error(nil); err == nil; {
			answer := answers[random.IntN(len(answers)-1)]
			var splits [2][]frogs.Part
			for i, seed := range seeds {
				var move frogs.Move
				move, err = frogs.NextForgiving(frogs.Classic, rows[i], seed)
				if err == nil {
					splits[i], _ = frogs.SplitForgiving(frogs.Classic, rows[i], move.Guess)
					rows[i] = append(rows[i], frogs.Row{Guess: move.Guess, Answer: answer})
				}
			}
			if !slices.Equal(splits[0], splits[1]) {
				t.Fatalf("seeds %v part after %v", seeds, rows)
			}
		}
	}
}

func byBrokenRows(codes []frogs.Code, rows []frogs.Row) (fitting, breakingOne []frogs.Code) {
	for _, code := range codes {
		broken := 0
		for _, row := range rows {
			if plainScore(code, row.Guess) != row.Answer {
				broken++
			}
		}
		switch broken {
		case 0:
			fitting = append(fitting, code)
		case 1:
			breakingOne = append(breakingOne, code)
		}
	}
	return fitting, breakingOne
}

func TestCountsSplitsAndReviewsAfterAMiscountAreExact(t *testing.T) {
	t.Parallel()
	for _, size := range []frogs.Size{{Pegs: 4, Colours: 5}, smallHeavy} {
		codes := allCodes(t, size)
		var counts []int
		rows := miscount(t, size, size.RandomCode(seeded(9)), 1, 3, func(rows []frogs.Row, move frogs.Move) {
			fitting, breakingOne := byBrokenRows(codes, rows)
			codes = slices.Concat(fitting, breakingOne)
			left := fitting
			if left == nil {
				left = breakingOne
			}
			want := divide(left, move.Guess)
			parts, err := frogs.SplitForgiving(size, rows, move.Guess)
			wrongPart := slices.ContainsFunc(parts, func(p frogs.Part) bool { return p.Codes != len(want[p.Answer]) })
			if err != nil || wrongPart || len(parts) != len(want) ||
				move.Fitting != len(left) || move.Miscounted != (fitting == nil) {
				t.Errorf("%v, rows %v: got %+v and %v (%v), with %d codes left",
					size, rows, move, parts, err, len(left))
			}
			counts = append(counts, len(left))
		})
		steps, err := frogs.ReviewForgiving(size, rows)
		if err != nil || steps[0].Miscounted || !steps[len(steps)-1].Miscounted {
			t.Fatalf("%v: reviewed as %+v, %v", size, steps, err)
		}
		counts = append(counts, 1)
		for i, step := range steps {
			if step.Before != counts[i] || step.After != counts[i+1] {
				t.Errorf("%v, row %d: %+v, but the counts were %v", size, i, step, counts)
			}
		}
	}
}

func TestTheLargestBoardForgivesAMiscount(t *testing.T) {
	t.Parallel()
	secret := largest.RandomCode(seeded(10))
	// The opening is answered in two ways, which saves the guesses that it takes to notice a miscount.
	rows := answered(t, secret.String(), "1 1 2 2 3 3 4 5", "1 1 2 2 3 3 4 5", "6 7 7 8 8 9 9 10", "1 6 2 7 3 8 4 9",
		"10 5 5 1 7 2 8 3")
	rows[0].Answer = frogs.Answer{Frogs: 6}
	for rows[len(rows)-1].Guess != secret {
		move, err := frogs.NextForgiving(largest, rows, 4)
		if err != nil || !move.Miscounted || len(rows) > 11 {
			t.Fatalf("rows %v: %+v, %v", rows, move, err)
		}
		rows = append(rows, frogs.Row{Guess: move.Guess, Answer: frogs.Score(secret, move.Guess)})
	}
	if wrong := frogs.WrongRows(rows, secret); !slices.Equal(wrong, []int{0}) {
		t.Errorf("rows %v are named", wrong)
	}
}

func TestTwoMiscountsAreTold(t *testing.T) {
	thrice := func(size frogs.Size) []frogs.Row {
		guess := size.RandomCode(seeded(11))
		return []frogs.Row{
			{Guess: guess},
			{Guess: guess, Answer: frogs.Answer{Frogs: 1}},
			{Guess: guess, Answer: frogs.Answer{Frogs: 2}},
		}
	}
	for _, size := range []frogs.Size{frogs.Classic, smallHeavy} {
		_, err := frogs.NextForgiving(size, thrice(size), 0)
		if !errors.Is(err, frogs.ErrTwoMiscounts) || !errors.Is(err, frogs.ErrNoCodeFits) {
			t.Errorf("%v: got %v", size, err)
		}
	}
	small := frogs.Size{Pegs: 3, Colours: 5}
	steps, err := frogs.ReviewForgiving(small, thrice(small))
	if err != nil || steps[2].Before == 0 || steps[2].After != 0 {
		t.Errorf("reviewed as %+v, %v", steps, err)
	}
}
