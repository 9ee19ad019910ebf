package stones_test

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"pondbot/engine/stones"
)

func played(t *testing.T, start stones.Position, moves ...stones.Move) stones.Game {
	t.Helper()
	game := stones.NewGame(stones.Sliding, start)
	for _, m := range moves {
		if err := game.Play(m); err != nil {
			t.Fatal(err)
		}
	}
	return game
}

func TestIllegalMoveIsToldWhyAndChangesNothing(t *testing.T) {
	for _, want := range []struct {
		stones.MoveError
		text string
	}{
		{stones.MoveError{Move: stones.Move{From: 4, To: 3}, Foul: stones.NoStone}, "there is no stone on square 4"},
		{
			stones.MoveError{Move: stones.Move{From: 5, To: 5}, Foul: stones.NotLeft},
			"the stone on square 5 must move left by one square or more",
		},
		{
			stones.MoveError{Move: stones.Move{From: 2, To: -1}, Foul: stones.BelowZero},
			"the stone on square 2 cannot go below square 0",
		},
		{
			stones.MoveError{Move: stones.Move{From: 9, To: 5}, Foul: stones.OntoStone, Blocker: 5},
			"the stone on square 9 cannot land on the stone on square 5",
		},
		{
			stones.MoveError{Move: stones.Move{From: 9, To: 0}, Foul: stones.OverStone, Blocker: 5},
			"the stone on square 9 cannot slide over the stone on square 5",
		},
	} {
		game := played(t, stones.Position{2, 5, 9})
		got, ok := errors.AsType[*stones.MoveError](game.Play(want.Move))
		if !ok || *got != want.MoveError || got.Error() != want.text {
			t.Errorf("%v: got %v, want %s", want.Move, got, want.text)
		}
		if !reflect.DeepEqual(game, played(t, stones.Position{2, 5, 9})) {
			t.Errorf("%v changed the game", want.Move)
		}
	}
}

func TestReviewKeepsEachSidesFirstSlip(t *testing.T) {
	game := played(t, stones.Position{2, 5, 9}, stones.Move{From: 9, To: 7}, stones.Move{From: 2, To: 0},
		stones.Move{From: 5, To: 1})
	want := [2]*stones.Slip{
		{
			Number: 1,
			Before: stones.Position{2, 5, 9},
			Played: stones.Move{From: 9, To: 7},
			Better: stones.Move{From: 9, To: 8},
		},
		{
			Number: 2,
			Before: stones.Position{2, 5, 7},
			Played: stones.Move{From: 2, To: 0},
			Better: stones.Move{From: 2, To: 1},
		},
	}
	if !reflect.DeepEqual(game.Slips, want) {
		t.Fatalf("slips %+v and %+v", game.Slips[0], game.Slips[1])
	}
	if !game.Undo(2) || game.Slips[stones.First] == nil || game.Slips[stones.Second] != nil {
		t.Errorf("after undoing the second slip: %v", game.Slips)
	}
}

func TestUndoGoesBackAsFarAsItRemembers(t *testing.T) {
	game := played(t, stones.Position{1000})
	for square := 1000; square > 900; square-- {
		if err := game.Play(stones.Move{From: square, To: square - 1}); err != nil {
			t.Fatal(err)
		}
	}
	if game.Undo(stones.UndoDepth+1) || game.Played != 100 {
		t.Error("undid a forgotten move")
	}
	if !game.Undo(stones.UndoDepth) || !slices.Equal(game.Position, stones.Position{900 + stones.UndoDepth}) {
		t.Errorf("back at %v", game.Position)
	}
	if game.Slips[stones.First].Number != 1 {
		t.Error("forgot the first slip")
	}
}

func TestCopyOfAGameIsASnapshot(t *testing.T) {
	game := played(t, stones.Position{2, 5, 9}, stones.Move{From: 9, To: 7})
	snapshot := game
	if !game.Undo(1) || game.Play(stones.Move{From: 5, To: 3}) != nil {
		t.Fatal("could not change the game")
	}
	if !reflect.DeepEqual(snapshot, played(t, stones.Position{2, 5, 9}, stones.Move{From: 9, To: 7})) {
		t.Errorf("the copy changed to %+v", snapshot)
	}
}
