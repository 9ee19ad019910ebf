package stonescmd

import (
	"errors"
	"math/rand/v2"
	"regexp"
	"testing"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/engine/session"
)

// table is a channel with one member in it.
type table struct {
	world  *play.World
	random *rand.Rand
}

func newTable() table {
	return table{play.NewWorld(session.NewStore()), rand.New(rand.NewPCG(1997, 4))}
}

func (t table) call(tb testing.TB, request chat.Request) *play.Call {
	request.Channel, request.Member = "lesson", chat.Member{ID: "1", Name: "pupil1"}
	return t.world.NewCall(tb.Context(), request, chat.Public, t.random)
}

// options pairs names with values.
func options(pairs ...string) chat.Request {
	var request chat.Request
	for i := 0; i < len(pairs); i += 2 {
		request.Options = append(request.Options, chat.Option{Name: pairs[i], Text: pairs[i+1]})
	}
	return request
}

func isRefusal(err error) bool {
	interruption, ok := errors.AsType[*play.Interruption](err)
	return ok && interruption.Outcome == chat.Refused && interruption.Placement == chat.Private
}

var numberSpan = regexp.MustCompile("`([0-9 ]+)`")

// shownPosition reads a board as a script does.
func shownPosition(message chat.Message) string {
	spans := numberSpan.FindAllStringSubmatch(message.Text, -1)
	return spans[len(spans)-1][1]
}
