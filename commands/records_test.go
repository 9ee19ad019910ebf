package commands_test

import (
	"bytes"
	"encoding/csv"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pondbot/commands"
)

func readCSV(t *testing.T, export seen, separator rune) [][]string {
	t.Helper()
	if len(export.Plain().Files) != 1 {
		t.Fatalf("no file with:\n%s", export.Plain().Text)
	}
	data, marked := bytes.CutPrefix(export.Plain().Files[0].Data, []byte("\ufeff"))
	reader := csv.NewReader(bytes.NewReader(data))
	reader.Comma = separator
	records, err := reader.ReadAll()
	if err != nil || !marked {
		t.Fatalf("byte order mark: %v, error: %v", marked, err)
	}
	return records
}

func TestExportKeepsIDsAndNamesText(t *testing.T) {
	r := newRoom(t, commands.Settings{})
	teacher := r.moderator("teacher")
	card := teacher.knownRound()
	names := map[string]string{
		"Žofie": "Žofie", "pupil2": "pupil2", `a,"b";c`: `a,"b";c`,
		"=1+1": "'=1+1", " @x": "'@x", "-5": "'-5", "+1": "'+1",
		"007": "'007", "TRUE": "'TRUE", "May 5": "'May 5", "a;=1+1": "a;'=1+1", "two\nlines": "two lines",
	}
	want := map[string]string{}
	for name, cell := range names {
		pupil := r.member(name)
		pupil.Member.ID = strconv.Itoa(1234567890123456700 + len(want))
		pupil.solves(card, 2)
		want["'"+pupil.Member.ID] = cell
	}
	teacher.announces("round close")

	records := readCSV(t, teacher.types("round export"), ',')
	header := strings.Fields("id name game puzzle right tries seconds points title host difficulty")
	if !slices.Equal(records[0], header) || len(records) != len(names)+1 {
		t.Fatalf("got %q", records)
	}
	for _, record := range records[1:] {
		wanted := []string{want[record[0]], "frogs", "4x6: 1 2 3 4", "yes", "2"}
		if !slices.Equal(record[1:6], wanted) || record[7] != "10" {
			t.Errorf("got the row %q, want the name %q", record, want[record[0]])
		}
	}

	teacher.UserLocale = "cs"
	czech := readCSV(t, teacher.types("round export", "all:true"), ';')
	if czech[0][1] != "jméno" || czech[1][4] != "ano" || czech[0][8] != "začátek (UTC)" || len(czech[1]) != 12 {
		t.Errorf("got %q", czech[:2])
	}
}

// leavesTraces has a member take part in everything that stores something about them.
func (p person) leavesTraces(host person) {
	p.t.Helper()
	p.solves(host.knownRound(), 1)
	host.announces("round close")
	p.knownRound()
	p.types("night start")
	p.types("stones start")
	p.types("frogs watch", "code:1234")
	p.types("kuru new")
	host.presses(p.types("cards deal"), "A")
	host.types("stones start", "opponent:"+p.Member.Name)
	host.types("frogs crack", "mode:together")
	p.types("frogs guess", "code:1111")
	p.Channel = "another channel"
	p.types("frogs start")
}

func fileHolds(t *testing.T, path, text string) bool {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	log, err := os.ReadFile(path + "-wal")
	if err != nil {
		t.Fatal(err)
	}
	return bytes.Contains(append(data, log...), []byte(text))
}

func TestAMemberErasesEveryTraceOfThemselves(t *testing.T) {
	path := filepath.Join(t.TempDir(), "state.db")
	r := newRoom(t, commands.Settings{StateFile: path, Seed: 1})
	teacher, pupil := r.moderator("teacher"), r.member("secretive")
	pupil.leavesTraces(teacher)
	question := pupil.types("forget me")
	if !fileHolds(t, path, "secretive") {
		t.Fatal("nothing was stored, or asking was enough to erase")
	}
	pupil.presses(question, "Yes, erase").says("Done")
	if fileHolds(t, path, "secretive") {
		t.Error("the name or ID is still in the file")
	}
	teacher.types("standings").omits("secretive")
	teacher.types("game show", "game:frogs").says("someone", "Guess 2")
	teacher.types("round show").says("Nobody played")
}

func TestAModeratorErasesOneChannel(t *testing.T) {
	path := filepath.Join(t.TempDir(), "state.db")
	r := newRoom(t, commands.Settings{StateFile: path, Seed: 1})
	teacher, pupil := r.moderator("secretive"), r.member("pupil")
	pupil.leavesTraces(teacher)
	pupil.types("forget channel").refuses("Manage Messages")
	question := teacher.types("forget channel")
	pupil.presses(question, "Yes, erase").refuses("Manage Messages")
	teacher.presses(question, "Yes, erase").says("Done")
	if fileHolds(t, path, "secretive") || r.bot.Status().OpenGames != 1 {
		t.Errorf("want only the game in the other channel to be left, of %d", r.bot.Status().OpenGames)
	}
}

func TestErasingBuysNoSecondAttemptAndNoMoreRounds(t *testing.T) {
	r := newRoom(t, commands.Settings{})
	pupil := r.member("pupil")
	homework, own := r.moderator("teacher").knownRound(), pupil.knownRound()
	pupil.solves(homework, 4)
	pupil.presses(pupil.types("forget me"), "Yes, erase")
	pupil.presses(homework, "Play").refuses("only one each")
	r.member("other").presses(own, "Play").refuses("no longer have")
	r.member("other").solves(homework, 1)
}
