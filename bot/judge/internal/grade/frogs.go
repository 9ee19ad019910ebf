package grade

import (
	"context"
	"fmt"
	"slices"
	"time"

	"pondbot/bot/judge/internal/program"
	"pondbot/engine/frogs"
	"pondbot/engine/judge"
)

// Frogs is the Game of frogs. It plays each code once, and reads every set off those games.
// A game that fails even the first set fails them all, so no more are played.
func Frogs(ctx context.Context, p program.Program, options Options) (Report, error) {
	limits := judge.FrogsLimits()
	var games []frogsGame
	for _, code := range judge.FrogsCodes(options.Seed) {
		games = append(games, frogsGame{code: code})
	}
	try := func(ctx context.Context, t test) (outcome, error) {
		run, err := p.Start(ctx, nil)
		if err != nil {
			return outcome{}, err
		}
		d := newDialogue(run, options.Limit, "guess", `four colours from 1 to 6 with spaces between them, such as "1 1 2 3"`)
		failure, ending := games[t.index].play(d, limits[0])
		return finish(failure, ending, func() []Exhibit { return nil }), ctx.Err()
	}
	tallies, err := runSets(ctx, []int{len(games)}, options.Progress, try)
	if err != nil {
		return Report{}, err
	}
	failure, broken := tallies[0].failure, games[tallies[0].failedTest]
	if failure == nil {
		return countGuesses(games, limits), nil
	}
	report := Report{Failure: failure}
	for _, limit := range limits {
		report.Sets = append(report.Sets, SetResult{frogsSet(limit), failure.Verdict, fmt.Sprintf("code %v", broken.code)})
	}
	broken.explain(failure, limits[0])
	if !broken.stumped() || failure.Verdict == BadFormat {
		return report, nil
	}
	// One lost game fits many a miscount by chance, so each is tried on more.
	const witnesses = 30
	miscounts, spent := broken.explainedBy(judge.Miscounts()), time.Duration(0)
	for i := 0; i < witnesses && len(miscounts) > 0 && spent <= spareLimits*options.Limit && err == nil; i++ {
		var result outcome
		result, err = try(ctx, test{index: i})
		miscounts, spent = games[i].explainedBy(miscounts), spent+result.took
	}
	failure.Why = append(failure.Why, broken.blameCounting(miscounts, failure.Verdict)...)
	return report, err
}

func frogsSet(limit int) string { return fmt.Sprintf("at most %d guesses", limit) }

// countGuesses explains the shortest game that is too long for the first set that fails.
func countGuesses(games []frogsGame, limits []int) Report {
	slices.SortStableFunc(games, func(a, b frogsGame) int { return len(a.rows) - len(b.rows) })
	var report Report
	longest := len(games[len(games)-1].rows)
	for _, limit := range limits {
		first := slices.IndexFunc(games, func(game frogsGame) bool { return len(game.rows) > limit })
		if first < 0 {
			report.Sets = append(report.Sets, SetResult{frogsSet(limit), Right, fmt.Sprintf("%d at worst", longest)})
			continue
		}
		report.Sets = append(report.Sets, SetResult{frogsSet(limit), Wrong, "too many for " + counted(len(games)-first, "code")})
		if game := games[first]; report.Failure == nil {
			report.Failure = fail(Wrong, fmt.Sprintf("The code %v took %d guesses, and this set allows %d.", game.code, len(game.rows), limit))
			game.explain(report.Failure, limit)
		}
	}
	return report
}

type frogsGame struct {
	code frogs.Code
	rows []frogs.Row
}

func (g *frogsGame) play(d *dialogue, most int) (*Failure, program.Ending) {
	isColour := func(word string) bool { return len(word) == 1 && "1" <= word && word <= "6" }
	for g.rows = nil; len(g.rows) < most; {
		c, failure := d.hear(frogs.Classic.Pegs, isColour)
		if c == nil {
			return d.abandon(failure)
		}
		guess, _ := frogs.Classic.NewCode([]int{int(c[0]), int(c[1]), int(c[2]), int(c[3])}) // each is a colour
		answer := frogs.Score(g.code, guess)
		g.rows = append(g.rows, frogs.Row{Guess: guess, Answer: answer})
		d.run.Send(answer.String() + "\n")
		if guess == g.code {
			return d.close()
		}
	}
	return d.abandon(fail(Wrong, fmt.Sprintf("The code %v was not cracked in %d guesses.", g.code, most)))
}

// stumped reports whether the program guessed, but never rightly.
func (g frogsGame) stumped() bool { return len(g.rows) > 0 && g.rows[len(g.rows)-1].Guess != g.code }

func (g frogsGame) explainedBy(miscounts []judge.Miscount) []judge.Miscount {
	return slices.DeleteFunc(miscounts, func(m judge.Miscount) bool { return !m.Explains(g.rows) })
}
