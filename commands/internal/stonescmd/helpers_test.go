package stonescmd

import (
	"errors"
	"math/rand/v2"
	"regexp"
	"testing"
	"unicode/utf8"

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

// checkFits fails on a message that Discord would refuse.
func checkFits(t *testing.T, message chat.Message, room int) {
	t.Helper()
	if length := utf8.RuneCountInString(message.Text); length > room || len(message.Rows) > 5 {
		t.Errorf("%d characters and %d rows in:\n%s", length, len(message.Rows), message.Text)
	}
	seen := map[string]bool{}
	checkID := func(id string) {
		if seen[id] || len(id) > 100 {
			t.Errorf("the ID %q is repeated or too long", id)
		}
		seen[id] = true
	}
	for _, row := range message.Rows {
		for _, button := range row.Buttons {
			checkID(button.ID)
		}
		if row.Menu != nil {
			checkID(row.Menu.ID)
			if items := len(row.Menu.Items); items < 1 || items > 25 {
				t.Errorf("a menu of %d items", items)
			}
		}
	}
}
