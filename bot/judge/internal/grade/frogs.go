package grade

import (
	"context"
	"fmt"
	"slices"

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
	tallies, err := runSets(ctx, []int{len(games)}, options.Progress, func(ctx context.Context, _, test int) (outcome, error) {
		run, err := p.Start(ctx, nil)
		if err != nil {
			return outcome{}, err
		}
		game := &games[test]
		failure, ending := game.play(newDialogue(run, options.Limit, "guess", `four colours from 1 to 6 with spaces between them, such as "1 1 2 3"`), limits[0])
		return finish(failure, ending, func() []Exhibit { return nil }), ctx.Err()
	})
	if err != nil {
		return Report{}, err
	}
	if broken := tallies[0]; broken.failure != nil {
		return brokenAtFrogs(games[broken.failedTest], broken.failure, limits), nil
	}
	return countGuesses(games, limits), nil
}

func frogsSet(limit int) string { return fmt.Sprintf("at most %d guesses", limit) }

func brokenAtFrogs(game frogsGame, failure *Failure, limits []int) Report {
	report := Report{Failure: failure}
	for _, limit := range limits {
		report.Sets = append(report.Sets, SetResult{frogsSet(limit), failure.Verdict, fmt.Sprintf("code %v", game.code)})
	}
	game.explain(failure, limits[0])
	return report
}

// countGuesses explains the shortest game that is too long for the first set that fails.
func countGuesses(games []frogsGame, limits []int) Report {
	slices.SortStableFunc(games, func(a, b frogsGame) int { return len(a.guesses) - len(b.guesses) })
	var report Report
	longest := len(games[len(games)-1].guesses)
	for _, limit := range limits {
		first := slices.IndexFunc(games, func(game frogsGame) bool { return len(game.guesses) > limit })
		if first < 0 {
			report.Sets = append(report.Sets, SetResult{frogsSet(limit), Right, fmt.Sprintf("%d at worst", longest)})
			continue
		}
		report.Sets = append(report.Sets, SetResult{frogsSet(limit), Wrong, "too many for " + counted(len(games)-first, "code")})
		if game := games[first]; report.Failure == nil {
			report.Failure = fail(Wrong, fmt.Sprintf("The code %v took %d guesses, and this set allows %d.", game.code, len(game.guesses), limit))
			game.explain(report.Failure, limit)
		}
	}
	return report
}

type frogsGame struct {
	code    frogs.Code
	guesses []frogs.Code
}

func (g *frogsGame) play(d *dialogue, most int) (*Failure, program.Ending) {
	isColour := func(word string) bool { return len(word) == 1 && "1" <= word && word <= "6" }
	for len(g.guesses) < most {
		c, failure := d.hear(frogs.Classic.Pegs, isColour)
		if c == nil {
			return d.abandon(failure)
		}
		guess, _ := frogs.Classic.NewCode([]int{int(c[0]), int(c[1]), int(c[2]), int(c[3])}) // each is a colour
		g.guesses = append(g.guesses, guess)
		d.run.Send(frogs.Score(g.code, guess).String() + "\n")
		if guess == g.code {
			return d.close()
		}
	}
	return d.abandon(fail(Wrong, fmt.Sprintf("The code %v was not cracked in %d guesses.", g.code, most)))
}
