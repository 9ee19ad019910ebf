package stones

import (
	"math/rand/v2"
	"testing"

	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/engine/stones"
)

// everyLine plays each legal move after each winning one, and notes after how many moves the game was won.
func everyLine(t *testing.T, m match, scored bool, moves int, wonAfter map[int]bool) {
	turn := puzzle.Turn{Request: &play.Request{}, Terms: puzzle.Terms{Scored: scored}}
	for stone := range m.Position {
		for legal := range m.Rules.Moves(m.Position, stone) {
			winning := m.Rules.Value(m.Position.After(legal)) == 0
			if !winning && moves != m.ToWin {
				continue // only a slip on the last move could be taken for a win
			}
			next := m
			if _, err := (stonesPuzzle{}).Apply(turn, &next, move(legal)); err != nil {
				t.Fatal(err)
			}
			switch solved := (stonesPuzzle{}).Status(next).Solved; {
			case solved && !winning:
				t.Fatalf("%v: the bot resigned after the slip %v", m.Position, legal)
			case solved:
				wonAfter[moves] = true
			case winning:
				everyLine(t, next, scored, moves+1, wonAfter)
			}
		}
	}
}

func TestEveryVersionIsWonInTheSameNumberOfMoves(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for difficulty, want := range map[puzzle.Difficulty]int{puzzle.Easy: 3, puzzle.Medium: 4, puzzle.Hard: 4} {
		for seed := range uint64(100) {
			for range 5 {
				version, wonAfter := stonesPuzzle{}.Disguise(stonesPuzzle{}.Set(seed, difficulty), rng), map[int]bool{}
				if everyLine(t, stonesPuzzle{}.Begin(version), true, 1, wonAfter); len(wonAfter) != 1 || !wonAfter[want] {
					t.Fatalf("%s is won after %v moves, want %d", version, wonAfter, want)
				}
			}
		}
	}
}

func TestAHostsSmallTaskTakesEverybodyAsLong(t *testing.T) {
	const squares = 7
	rng, unevenUnlessRedrawn := rand.New(rand.NewPCG(1, 2)), 0
	for occupied := range 1 << squares {
		var start stones.Position
		for square := range squares {
			if occupied>>square&1 == 1 {
				start = append(start, square)
			}
		}
		if len(start) == 0 || stones.Sliding.Value(start) == 0 {
			continue
		}
		firstDraws, versions := map[int]bool{}, map[int]bool{}
		for range 10 {
			firstDraws[task{stones.Sliding, stones.Sliding.Disguise(start, rng)}.movesToWin()] = true
			versions[stonesPuzzle{}.Disguise(task{stones.Sliding, start}, rng).movesToWin()] = true
		}
		if unevenUnlessRedrawn += len(firstDraws) - 1; len(versions) > 1 {
			t.Errorf("the versions of %v take %v moves", start, versions)
		}
	}
	if unevenUnlessRedrawn == 0 {
		t.Error("no task needed a second draw")
	}
}

func TestTheBotPlaysOnOutsideScoredPlay(t *testing.T) {
	wonAfter := map[int]bool{}
	if everyLine(t, stonesPuzzle{}.Begin(task{stones.Sliding, stones.Position{5, 9}}), false, 1, wonAfter); !wonAfter[6] {
		t.Errorf("won after %v moves", wonAfter)
	}
}
