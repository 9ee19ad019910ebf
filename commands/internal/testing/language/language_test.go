// Package language_test adds a language by catalogue files alone. It has a test binary
// to itself, since a language cannot be taken away again.
package language_test

import (
	"bytes"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/BurntSushi/toml"

	"pondbot/commands"
	"pondbot/commands/chat"
	"pondbot/commands/internal/testing/playtest"
	"pondbot/commands/internal/text"
)

// polish has a form that none of ours has, and lacks "other", which they all have.
const polish text.Language = "pl"

func TestMain(m *testing.M) {
	files, err := translate("../../text/catalogue/*.en.toml")
	if err != nil {
		panic(err)
	}
	text.Add(files)
	m.Run()
}

// mock keeps a text's length and markup, and shows which language it came from.
func mock(english string) string {
	var out strings.Builder
	inMarkup := false
	for _, r := range english {
		inMarkup = strings.ContainsRune("{<", r) || (inMarkup && !strings.ContainsRune("}>", r))
		if r == 'e' && !inMarkup {
			r = 'ę'
		}
		out.WriteRune(r)
	}
	return out.String()
}

func translate(pattern string) (fstest.MapFS, error) {
	files := fstest.MapFS{}
	paths, _ := filepath.Glob(pattern)
	for _, path := range paths {
		var entries map[string]any
		if _, err := toml.DecodeFile(path, &entries); err != nil {
			return nil, err
		}
		for key, entry := range entries {
			if forms, isPlural := entry.(map[string]any); isPlural {
				other := mock(forms["other"].(string))
				one := mock(forms["one"].(string))
				entries[key] = map[string]string{"one": one + "¹", "few": other + "²", "many": other + "⁵"}
			} else {
				entries[key] = mock(strings.ReplaceAll(entry.(string), "English", "Polski"))
			}
		}
		var written bytes.Buffer
		if err := toml.NewEncoder(&written).Encode(entries); err != nil {
			return nil, err
		}
		name := strings.Replace(filepath.Base(path), ".en.", ".pl.", 1)
		files["catalogue/"+name] = &fstest.MapFile{Data: written.Bytes()}
	}
	return files, nil
}

func says(t *testing.T, reply chat.Reply, want string) {
	t.Helper()
	if !strings.Contains(reply.Plain().Text, want) {
		t.Errorf("want %q in:\n%s", want, reply.Plain().Text)
	}
}

func TestTheCommandTableCarriesIt(t *testing.T) {
	check := func(l chat.Localised) {
		if got, want := l.In("pl"), mock(l.In("en")); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	for _, group := range commands.Table() {
		for _, command := range append(group.Subcommands, group) {
			check(command.Description)
			for _, parameter := range command.Parameters {
				check(parameter.Description)
			}
		}
	}
}

func TestAChannelCanChooseIt(t *testing.T) {
	table := commands.Table()
	command := table[slices.IndexFunc(table, func(c chat.Command) bool { return c.Name == "language" })]
	offered := command.Parameters[0].Choices
	isPolish := func(c chat.Choice) bool { return c.Value == "pl" && c.Name.In("en") == "Polski" }
	if !slices.ContainsFunc(offered, isPolish) {
		t.Errorf("/language offers %v", offered)
	}
	player := playtest.NewPlayer(t, text.English)
	choice := chat.Request{Command: "language", Moderator: true, Options: []chat.Option{{Name: "language", Text: "pl"}}}
	says(t, player.Send(choice), "I spęak Polski")
	says(t, player.Type("frogs start"), "guęss 1")
}

func TestAGameAndARoundPlayInIt(t *testing.T) {
	player := playtest.NewPlayer(t, polish)
	says(t, player.Type("stones start", "position", "0 2"), "your movę")
	says(t, player.Type("stones move", "from", "2", "to", "1"), "host")

	board := player.Fill(player.Enter("frogs", "1234"), "game.button_type", "1111")
	says(t, player.Fill(board, "game.button_type", "1234"), "Crackęd")
	outcome := player.Close()
	says(t, outcome.Review, "2 guęssęs²")
	if !outcome.Solved || outcome.Tries != 2 {
		t.Errorf("exported as solved: %v, in %d", outcome.Solved, outcome.Tries)
	}
}

func TestItsPluralsFollowCLDR(t *testing.T) {
	for noun, counts := range map[string][]int64{
		"guęss¹":   {1},
		"guęssęs²": {2, 4, 22, 104},
		"guęssęs⁵": {0, 5, 12, 21, 112},
	} {
		for _, n := range counts {
			if got, want := polish.Count("round.guesses", n), fmt.Sprint(n, " ", noun); got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		}
	}
}
