package play

import (
	"errors"
	"testing"

	"pondbot/commands/chat"
	"pondbot/engine/session"
)

func TestOnlyAMoveThatNamesItsTurnIsTriedAgain(t *testing.T) {
	boards := Boards[int]{Game: "test", Draw: func(*Call, Board[int]) chat.Message { return chat.Message{} }}
	for _, c := range []struct {
		control       string
		shared, again bool
	}{{"", false, false}, {"click", false, true}, {"", true, true}} {
		call := NewWorld(session.NewStore()).NewCall(t.Context(), chat.Request{Control: c.control}, chat.Public, nil)
		if _, err := boards.Start(call, Board[int]{Shared: c.shared}); err != nil {
			t.Fatal(err)
		}
		loaded, _ := boards.Latest(call)
		_, first := boards.Save(call, loaded)
		_, second := boards.Save(call, loaded)
		if first != nil || second == nil || errors.Is(second, ErrConflict) != c.again {
			t.Errorf("%+v: two saves of one board gave %v and %v", c, first, second)
		}
	}
}
