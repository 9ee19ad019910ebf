package stones

import (
	"math/rand/v2"
	"testing"

	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/engine/stones"
)

// everyLine plays each legal move after each winning one, and notes after how many moves the game was won.
func everyLine(t *testing.T, m match, moves int, wonAfter map[int]bool) {
	turn := puzzle.Turn{Request: &play.Request{}, Terms: puzzle.Terms{Scored: true}}
	for stone := range m.Position {
		for legal := range m.Rules.Moves(m.Position, stone) {
			winning := m.Rules.Value(m.Position.After(legal)) == 0
			if m.isPinned(legal.From) || (!winning && moves != m.ToWin) {
				continue // only a slip on the last move could be taken for a win
			}
			next := m
			if _, err := (stonesPuzzle{}).Apply(turn, &next, move(legal)); err != nil {
				t.Fatal(err)
			}
			solved := stonesPuzzle{}.Status(next).Solved
			switch {
			case solved && !winning:
				t.Fatalf("%v: the bot resigned after the slip %v", m.Position, legal)
			case solved:
				wonAfter[moves] = true
			case winning:
				everyLine(t, next, moves+1, wonAfter)
			}
		}
	}
}

func TestEveryVersionIsWonInTheSameNumberOfMoves(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, difficulty := range puzzle.Difficulties {
		want := 4
		if difficulty == puzzle.Easy {
			want = 3
		}
		for seed := range uint64(100) {
			for range 5 {
				version := stonesPuzzle{}.Disguise(stonesPuzzle{}.Set(seed, difficulty), rng)
				wonAfter := map[int]bool{}
				everyLine(t, stonesPuzzle{}.Begin(version), 1, wonAfter)
				if len(wonAfter) != 1 || !wonAfter[want] {
					t.Fatalf("%s is won after %v moves, want %d", version, wonAfter, want)
				}
			}
		}
	}
}

func sliding(start stones.Position) stones.Task {
	return stones.Task{Rules: stones.Sliding, Start: start}
}

func TestAHostsSmallTaskTakesEverybodyAsLong(t *testing.T) {
	const squares = 7
	rng := rand.New(rand.NewPCG(1, 2))
	unevenUnlessRedrawn := 0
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
			firstDraws[sliding(stones.Sliding.Disguise(start, rng)).MovesToWin()] = true
			versions[stonesPuzzle{}.Disguise(sliding(start), rng).MovesToWin()] = true
		}
		unevenUnlessRedrawn += len(firstDraws) - 1
		if len(versions) > 1 {
			t.Errorf("the versions of %v take %v moves", start, versions)
		}
	}
	if unevenUnlessRedrawn == 0 {
		t.Error("no task needed a second draw")
	}
}

func TestTheBotPlaysOnInAFreeGame(t *testing.T) {
	free := match{Game: stones.NewGame(stones.Sliding, stones.Position{5, 9}), Level: stones.Perfect}
	wonAfter := map[int]bool{}
	everyLine(t, free, 1, wonAfter)
	if !wonAfter[6] {
		t.Errorf("won after %v moves", wonAfter)
	}
}
