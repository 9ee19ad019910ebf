package program_test

import (
	"testing"

	"pondbot/commands/internal/games/cards"
	"pondbot/commands/internal/games/kuru"
	"pondbot/commands/internal/games/program"
	"pondbot/commands/internal/puzzle"
)

func TestWorkWithNoHarderLevelsTakesThemAsHard(t *testing.T) {
	for _, game := range []puzzle.Game{program.Kuru(kuru.Game.Info()), program.Cards(cards.Game.Info()), cards.Game} {
		want := game.Set(1, puzzle.Hard)
		for _, level := range []puzzle.Difficulty{puzzle.Expert, puzzle.Master, puzzle.Legend} {
			if got := game.Set(1, level); got != want {
				t.Errorf("%s at %s: got %s, want %s", game.Info().Name, level, got, want)
			}
		}
	}
}
