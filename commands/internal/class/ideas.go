package class

import (
	"cmp"
	"maps"
	"slices"

	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/round"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
)

// hardestIdeas words the few ideas whose tasks the class has most often missed at the first try.
func (h Handlers) hardestIdeas(say text.Language, book Book) show.Part {
	const most, leastTried = 3, 3
	type count struct{ missed, tried int }
	counts := map[round.IdeaOutcome]count{}
	for _, outcome := range book.ideaOutcomes() {
		idea := round.IdeaOutcome{Game: outcome.Game, Idea: outcome.Idea}
		n := counts[idea]
		n.tried++
		if outcome.Missed {
			n.missed++
		}
		counts[idea] = n
	}
	maps.DeleteFunc(counts, func(_ round.IdeaOutcome, n count) bool { return n.missed == 0 || n.tried < leastTried })
	hardest := slices.SortedFunc(maps.Keys(counts), func(a, b round.IdeaOutcome) int {
		byShare := cmp.Compare(counts[b].missed*counts[a].tried, counts[a].missed*counts[b].tried)
		return cmp.Or(byShare, cmp.Compare(a.Game, b.Game), cmp.Compare(a.Idea, b.Idea))
	})
	var lines []string
	for _, idea := range hardest[:min(len(hardest), most)] {
		game, _ := h.Rounds.Games.Named(idea.Game) // no release drops a game
		name := text.Str("idea", game.IdeaName(say, puzzle.Idea{Name: idea.Idea}))
		missed, tried := text.Int("missed", counts[idea].missed), text.Int("tried", counts[idea].tried)
		lines = append(lines, game.Info().Icon+" "+say.Text("class.idea_missed", name, missed, tried))
	}
	return show.If(lines != nil, show.Small(say.Text("class.hardest")), show.Text(lines...))
}

func (b Book) ideaOutcomes() (outcomes []round.IdeaOutcome) {
	for _, a := range b.Assignments {
		for _, result := range a.results {
			outcomes = append(outcomes, a.Round.IdeaOutcomes(result)...)
		}
	}
	return outcomes
}
