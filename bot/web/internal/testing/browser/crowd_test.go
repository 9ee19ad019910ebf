package browser_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"pondbot/bot/web"
	"pondbot/commands/chat"
	"pondbot/commands/store"
)

var nicknames = []string{
	"Otter", "Heron", "Newt", "Dragonfly", "Kingfisher", "Tadpole", "Moorhen", "Water boatman", "Pike", "Mayfly",
	"Great crested grebe", "Reed warbler", "Carp", "Toad", "Coot", "Stickleback", "Beaver", "Mallard",
}

// extra is a pupil with no browser, who goes straight to the bot.
type extra struct {
	*pond
	t      *testing.T
	sender chat.Request
}

func (x extra) presses(on chat.Message, label string) chat.Reply {
	x.t.Helper()
	for _, block := range on.Blocks {
		for _, button := range block.Row.Buttons {
			if button.Label == label {
				request := x.sender
				request.Control = button.ID
				return x.bot.Handle(x.t.Context(), request)
			}
		}
	}
	x.t.Fatalf("no button %s in %s", label, on.Plain().Text)
	return chat.Reply{}
}

// plays enters the round that is on, and guesses wrong some times and then, if it is to solve it, right.
func (x extra) plays(wrong int, solves bool) {
	x.t.Helper()
	overview, _ := x.bot.Overview(x.t.Context(), x.sender)
	stage, _ := x.bot.View(x.t.Context(), x.sender, overview.Spotlight)
	board := x.presses(stage, "Play").Message
	secret := x.secretAt(x.t, string(board.Subject))
	var guesses []string
	for _, colour := range []string{"1 ", "2 ", "3 ", "4 "}[:wrong] {
		guesses = append(guesses, strings.Repeat(colour, len(strings.Fields(secret))))
	}
	if solves {
		guesses = append(guesses, secret)
	}
	for _, guess := range guesses {
		if len(board.Plain().Rows) < 2 {
			return // one of the wrong guesses was right
		}
		request := x.sender
		request.Control = x.presses(board, "Type").Form.ID
		request.Values = []string{guess}
		board = x.bot.Handle(x.t.Context(), request).Message
	}
}

func TestAClassAndEveryGamesRulesFitTheProjector(t *testing.T) {
	pond := openPond(t, web.Flags{})
	host := pond.host(t)
	screen := pond.projector(t)
	var class []extra
	for _, name := range nicknames {
		answer, err := http.PostForm(pond.origin+"/join", url.Values{"code": {pond.code}, "name": {name}})
		if err != nil || answer.Body.Close() != nil {
			t.Fatal(err)
		}
		member := chat.Member{Name: name}
		err = pond.bot.Store().Read(t.Context(), func(tx *store.Tx) {
			tx.Query(`SELECT member FROM names WHERE name = ?`, name).First(&member.ID)
		})
		if err != nil {
			t.Fatal(err)
		}
		class = append(class, extra{pond, t, chat.Request{Member: member, Server: "pond", Channel: "pond", Room: true}})
	}
	screen.sees("#view", nicknames...)
	screen.inspect("class-lobby")

	host.types("/night start rounds:2 games:frogs difficulty:medium")
	for range 2 {
		host.pressesGreen()
		for i, pupil := range class {
			pupil.plays(min(1+i, 4), i < 11)
		}
		screen.sees("#view", "11/18")
		screen.inspect("class-clock")
		host.pressesGreen()
		screen.sees("#view .results")
		screen.inspect("class-results")
		host.pressesGreen()
		class[1], class[3] = class[3], class[1]
	}
	screen.sees("#view .steps")
	screen.inspect("class-podium")
	host.inspect("class-podium-host")

	host.launch("Game night")
	games := await[[]string](host, `$$('dialog [type=checkbox]').map(box => box.value)`)
	host.press("dialog", "Close")
	host.types("/language language:cs")
	host.sees("header", "Projektor")
	for _, game := range games {
		host.types("/night start games:" + game)
		screen.sees("#view .briefing", host.text("#view h2"))
		screen.inspect("rules-" + game)
		host.types("/night end")
	}
}
