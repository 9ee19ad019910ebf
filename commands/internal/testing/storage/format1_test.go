package storage

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"pondbot/commands/chat"
)

// upgradeTime is a few minutes after the fixture's last write, by a bubble's clock.
var upgradeTime = time.Date(2000, 1, 1, 0, 5, 0, 0, time.UTC)

func readFile(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// pondFrom returns a stopped pond on a file that was last written at upgradeTime.
func pondFrom(t testing.TB, data []byte) *pond {
	p := newPond(t)
	p.check(os.WriteFile(p.path, data, 0o600))
	p.check(os.Chtimes(p.path, upgradeTime, upgradeTime))
	return p
}

func upgraded(t testing.TB) *pond {
	time.Sleep(time.Until(upgradeTime))
	return pondFrom(t, readFile(t, "testdata/format1.db")).start()
}

// wantFormat1Results compares every result with the export of the release that wrote the fixture.
func (p *pond) wantFormat1Results() {
	p.Helper()
	want, err := csv.NewReader(bytes.NewReader(readFile(p, "testdata/format1-results.csv"))).ReadAll()
	p.check(err)
	var got [][]string
	for _, channel := range []string{"frogs", "stones", "kuru", "cards", "again", "class"} {
		got = append(got, p.host(channel).exports()...)
	}
	// Later columns come after the released ones, and these tasks stay text without an apostrophe.
	for i := range min(len(want), len(got)) {
		got[i], want[i][3] = got[i][:len(want[i])], strings.TrimPrefix(want[i][3], "'")
	}
	if diff := cmp.Diff(want, got); diff != "" {
		p.Errorf("the results differ (-then +now):\n%s", diff)
	}
}

func TestFormat1KeepsResultsStandingsLanguagesAndDebts(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := upgraded(t)
		p.wantFormat1Results()

		p.host("class").types("standings")
		table := p.standings("class")
		want := []standing{{"pupil0", 20}, {"pupil1", 14}, {"pupil2", 13}, {"pupil12", 10}}
		if len(table) < len(want) || !slices.Equal(table[:len(want)], want) {
			t.Errorf("the standings are %v", table)
		}

		p.host("new").types("language", "language:sk")
		standings := func(server string) string { return p.host(server).types("standings").Plain().Text }
		if kept := standings("slovak"); kept != standings("new") || kept == standings("other") {
			t.Errorf("the language was lost:\n%s", kept)
		}

		for _, channel := range []string{"night", "interval"} {
			p.host(channel).types("night next")
		}
		sleep(time.Minute)
		p.wantPosts("night", "result", "card")
		p.wantPosts("interval", "card")
		p.wantPosts("owed", "result")
		p.wantPosts("frogs")
		sleep(time.Hour)
		p.wantPosts("frogs", "result")
		p.wantPosts("owed", "result")
	})
}

func TestFormat1BoardsAreAsIfPlayedToday(t *testing.T) {
	games := []struct{ member, game, script string }{
		// The bot's guesses are the same as then, as this is again its first request under seed 1.
		{"ann", "frogs", "frogs start; frogs answer,frogs:1,snakes:1"},
		{"ann", "stones", "stones start,position:2 5 9 14,first:me; stones move,from:14,to:12"},
		{"bob", "stones", "stones start,position:3 40 90,first:me,rules:jumping"},
		{"cat", "stones", "stones start,position:1 4,first:me; stones move,from:1,to:0"},
		{"dan", "stones", "stones start,position:5 9,opponent:eve,first:me"},
	}
	synctest.Test(t, func(t *testing.T) {
		p := upgraded(t)
		for _, g := range games {
			for step := range strings.SplitSeq(g.script, "; ") {
				words := strings.Split(step, ",")
				p.member(g.member, "today").types(words[0], words[1:]...)
			}
			old := p.member(g.member, "boards").types("game show", "game:"+g.game)
			fresh := p.member(g.member, "today").types("game show", "game:"+g.game)
			if old.Plain().Text != fresh.Plain().Text {
				t.Errorf("%s's board is:\n%s\nwant:\n%s", g.member, old.Plain().Text, fresh.Plain().Text)
			}
		}
		p.member("gus", "boards").types("stones move", "from:5", "to:4")
		p.member("fay", "boards").types("stones move", "from:8", "to:7")
		p.member("newcomer", "together").types("frogs guess", "code:3344")
		for member, command := range map[string]string{
			"dan": "frogs undo", "cat": "stones undo", "bob": "frogs hint", "fay": "frogs hint",
		} {
			p.member(member, "boards").types(command)
		}
	})
}

// typesAnswer sends the form that one of a board's buttons opens.
func (p person) typesAnswer(board chat.Message, values ...string) chat.Reply {
	p.Helper()
	form := p.presses(board, "board-ask").Form
	p.Control, p.Values, p.Origin = form.ID, values, chat.Origin{ID: "message"}
	return p.answered(p.send())
}

func TestFormat1AttemptsAreAsIfPlayedToday(t *testing.T) {
	attempts := map[string]struct {
		task  string
		wrong []string
	}{
		"frogs":  {"1 2 3 4", []string{"1 1 2 2"}},
		"stones": {"3 40 90", []string{"30"}},
		"kuru":   {"3 2 1 1 1 1 2 2", []string{"3 2 1"}},
		"cards":  {"2 1 4 2 3 0 2 1 3 4 0", []string{"1", "2", "3"}},
	}
	synctest.Test(t, func(t *testing.T) {
		p := upgraded(t)
		for game, a := range attempts {
			today := game + " today"
			started := p.host(today).types("round start", "game:"+game, "task:"+a.task, "variants:false", "minutes:60")
			card := started.FollowUps[0]
			ann := p.member("ann", today)
			board := ann.presses(card, "round-play").Message
			if game == "stones" {
				board = ann.presses(board, board.Plain().Rows[0].Buttons[1].ID).Message // the middle stone
			}
			ann.typesAnswer(board, a.wrong...)
			review := func(channel string) string {
				return p.member("ann", channel).presses(p.host(channel).closesRound(), "round-review").Plain().Text
			}
			if old, fresh := review(game), review(today); old != fresh {
				t.Errorf("the review is:\n%s\nwant:\n%s", old, fresh)
			}
		}
	})
}

func TestFormat1KeepsDraftsAndEarlierTries(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := upgraded(t)
		enter := func(member, channel string) (person, chat.Message) {
			who := p.member(member, channel)
			return who, who.presses(who.types("round show").Message, "round-play").Message
		}
		bob, pad := enter("bob", "frogs")
		bob.presses(pad, "board-move")
		if row := p.host("frogs").exports()[2]; row[1] != "bob" || row[4] != "yes" {
			t.Errorf("sending the draft gave %q", row)
		}
		_, begun := enter("bob", "kuru")
		if _, blank := enter("newcomer", "kuru"); begun.Plain().Text == blank.Plain().Text {
			t.Errorf("the draft is gone:\n%s", begun.Plain().Text)
		}
		ann, board := enter("ann", "again")
		ann.presses(ann.presses(board, "board-draft").Message, "board-move")
		if row := p.host("again").exports()[0]; row[5] != "2" {
			t.Errorf("a move in the second try gave %q", row)
		}
	})
}

func TestAButtonOfFormat1SaysHowToGetTheBoardBack(t *testing.T) {
	var presses []struct {
		Member, Channel, Control string
		Values                   []string
	}
	if err := json.Unmarshal(readFile(t, "testdata/format1-controls.json"), &presses); err != nil {
		t.Fatal(err)
	}
	synctest.Test(t, func(t *testing.T) {
		p := upgraded(t)
		unknown := 0
		for _, old := range presses {
			who := p.member(old.Member, old.Channel)
			who.Control, who.Values = old.Control, old.Values
			reply := who.send()
			if p.bot.Plan(who.Request).Name != "unknown" {
				continue // the pond fails the test on any error in the log
			}
			unknown++
			if reply.Placement != chat.Private || !strings.Contains(reply.Plain().Text, "/game show") {
				t.Errorf("%+v got:\n%s", old, reply.Plain().Text)
			}
		}
		if unknown == 0 {
			t.Error("every button was understood")
		}
	})
}

func TestErasingReachesWhatFormat1Held(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := upgraded(t)
		for _, name := range []string{"ann", "bob", "eve", "gus", "pupil3", "host"} {
			id := "id-" + name
			if !p.holds(id) {
				t.Fatalf("%s is not there to begin with", name)
			}
			p.member(name, "elsewhere").forgetsThemselves()
			if p.holds(id) {
				t.Errorf("%s is still in the file", name)
			}
		}
		files, err := filepath.Glob(p.path + "*")
		want := []string{p.path, p.path + "-shm", p.path + "-wal", p.path + ".lock"}
		if err != nil || !slices.Equal(files, want) {
			t.Errorf("the folder holds %q", files)
		}
	})
}
