package grade

import (
	"context"
	"slices"
	"time"

	"pondbot/bot/judge/internal/confine"
	"pondbot/bot/judge/internal/program"
	"pondbot/bot/judge/internal/words"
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
	protocol := frogsProtocol()
	play := func(ctx context.Context, p program.Program, game *frogsGame) (outcome, error) {
		run, err := p.Start(ctx, nil)
		if err != nil {
			return outcome{}, err
		}
		failure, ending := game.play(newDialogue(run, options.Limits, protocol), limits[0])
		return finish(ctx, failure, ending, func() []Exhibit { return nil })
	}
	sizes := []int{len(games)}
	tallies, err := runSets(ctx, sizes, options.Progress, func(ctx context.Context, t test) (outcome, error) {
		return play(ctx, p, &games[t.index])
	})
	if err != nil {
		return Report{}, err
	}
	refusals := func(code frogs.Code) []confine.Refusal {
		watched, _ := play(ctx, p.Watched(), &frogsGame{code: code}) // without it the report only lacks a paragraph
		return watched.refused
	}
	failure := tallies[0].failure
	if failure == nil {
		report := countGuesses(games, limits)
		report.Refused = explainRefusals(refusals(games[0].code), "")
		return report, ctx.Err()
	}
	broken := games[tallies[0].failedTest]
	report := Report{Failure: failure}
	remark := words.Say("frogs.at_code", broken.code)
	for _, limit := range limits {
		report.Sets = append(report.Sets, SetResult{words.Say("frogs.set", limit), failure.Verdict, remark})
	}
	broken.explain(failure, limits[0])
	failure.blameRefusals(refusals(broken.code))
	if !broken.stumped() || failure.Verdict == BadFormat {
		return report, ctx.Err()
	}

	// One lost game fits many a miscount by chance, so each is tried on more.
	const witnesses = 30
	miscounts := broken.explainedBy(judge.Miscounts())
	var spent time.Duration
	for i := 0; i < witnesses && len(miscounts) > 0 && spent <= spareLimits*options.Limits.Time; i++ {
		result, err := play(ctx, p, &games[i])
		if err != nil {
			return report, err
		}
		miscounts = games[i].explainedBy(miscounts)
		spent += result.took
	}
	failure.Why = append(failure.Why, broken.blameCounting(miscounts, failure.Verdict)...)
	return report, ctx.Err()
}

func frogsProtocol() protocol { return protocol{words.Say("frogs.turn"), words.Say("frogs.form")} }

// countGuesses explains the shortest game that is too long for the first set that fails.
func countGuesses(games []frogsGame, limits []int) Report {
	slices.SortStableFunc(games, func(a, b frogsGame) int { return len(a.rows) - len(b.rows) })
	var report Report
	longest := len(games[len(games)-1].rows)
	for _, limit := range limits {
		name := words.Say("frogs.set", limit)
		first := slices.IndexFunc(games, func(game frogsGame) bool { return len(game.rows) > limit })
		if first < 0 {
			report.Sets = append(report.Sets, SetResult{name, Right, words.Say("frogs.at_worst", longest)})
			continue
		}
		report.Sets = append(report.Sets, SetResult{name, Wrong, words.Count("frogs.too_many", len(games)-first)})
		if report.Failure == nil {
			game := games[first]
			report.Failure = fail(Wrong, words.Say("frogs.took", game.code, len(game.rows), limit))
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
	g.rows = nil
	for len(g.rows) < most {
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
	return d.abandon(fail(Wrong, words.Say("frogs.not_cracked", g.code, most)))
}

// stumped reports whether the program guessed, but never rightly.
func (g frogsGame) stumped() bool { return len(g.rows) > 0 && g.rows[len(g.rows)-1].Guess != g.code }

func (g frogsGame) explainedBy(miscounts []judge.Miscount) []judge.Miscount {
	return slices.DeleteFunc(miscounts, func(m judge.Miscount) bool { return !m.Explains(g.rows) })
}
