package cmdline_test

import (
	"slices"
	"strings"
	"testing"

	"pondbot/bot/internal/cmdline"
	"pondbot/commands"
)

// read lists a line's options, or gives the mistake.
func read(line string) string {
	request, err := cmdline.NewTable(commands.Table()).Parse(line, cmdline.Typist{Locale: "en"})
	if err != nil {
		return err.Error()
	}
	var options []string
	for _, option := range request.Options {
		options = append(options, option.Name+"="+option.Text)
	}
	slices.Sort(options)
	return strings.Join(options, " | ")
}

func TestALabelStaysInItsText(t *testing.T) {
	for line, want := range map[string]string{
		"/cards play moves: 2 A: 5 6 7 B: 8 9 5":              "deal=moves: 2 A: 5 6 7 B: 8 9 5",
		"/cards play deal: Alice:5 6 Bob:8 9 moves:2":         "deal=Alice:5 6 Bob:8 9 moves:2",
		"/cards play Počet tahů: 2 hráč A: 5 hráč B: 8":       "deal=Počet tahů: 2 hráč A: 5 hráč B: 8",
		"/kuru solve puzzles: 1 doors: 2 statements: 0":       "puzzle=puzzles: 1 doors: 2 statements: 0",
		"/stones analyse 2 stones: 5 9":                       "position=2 stones: 5 9",
		"/frogs guess my guess: 1234":                         "code=my guess: 1234",
		"/round start cards task:moves: 2 A: 5 B: 8":          "game=cards | task=moves: 2 A: 5 B: 8",
		"/round start cards task:A: 5 B: 8 moves:2 due:8:00":  "due=8:00 | game=cards | task=A: 5 B: 8 moves:2",
		`/round start kuru title:"Last game: due:now" seed:1`: "game=kuru | seed=1 | title=Last game: due:now",
	} {
		if got := read(line); got != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}

func TestAWrongOptionIsNeverSwallowed(t *testing.T) {
	for line, option := range map[string]string{
		"/round start kuru title:Loops minuts: 5":        "minuts",
		"/round start kuru title:Loops time:5":           "time",
		"/round start kuru minutes:5 time: 5":            "time",
		"/round start kuru time: 5":                      "time",
		"/round start kuru title:Loops deadline: friday": "deadline",
		"/stones start count:3":                          "count",
		"/class open title:7B":                           "title",
		"/stones analyse posiion: 5 9":                   "posiion",
	} {
		if got := read(line); !strings.Contains(got, "has no option “"+option+"”") {
			t.Errorf("%s: got %q", line, got)
		}
	}
}

func TestAColonInATitleIsToldHowToStay(t *testing.T) {
	if got := read("/round start kuru title:Week two: loops"); !strings.HasSuffix(got, `put the text in "quotes".`) {
		t.Errorf("got %q", got)
	}
}

func TestAnUnfinishedValueHasItsLabels(t *testing.T) {
	parameter, typed, found := cmdline.NewTable(commands.Table()).Unfinished("/round start seed:1 task:moves: 2 max: ")
	if !found || parameter.Name != "task" || typed != "moves: 2 max: " {
		t.Errorf("got %q of %q, %t", typed, parameter.Name, found)
	}
}
