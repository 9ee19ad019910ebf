package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pondbot/commands"
	"pondbot/commands/chat"
)

// keepGames makes a state file with so many open games, by which it is known again.
func keepGames(t *testing.T, settings commands.Settings, games int) {
	t.Helper()
	bot, err := commands.Open(settings)
	if err != nil {
		t.Fatal(err)
	}
	for i := range games {
		member := chat.Member{ID: strings.Repeat("1", i+1), Name: "player"}
		bot.Handle(t.Context(), chat.Request{Command: "frogs start", Member: member, Channel: "lobby"})
	}
	if err := bot.Close(); err != nil {
		t.Fatal(err)
	}
}

func gamesIn(t *testing.T, settings commands.Settings) int {
	t.Helper()
	bot, err := commands.Open(settings)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = bot.Close() }()
	return bot.Status().OpenGames
}

func fullPath(t *testing.T, name string) string {
	t.Helper()
	path, err := filepath.Abs(name)
	if err != nil {
		t.Fatal(err)
	}
	return path
}

func TestBackupFindsTheStateFileAndNamesIt(t *testing.T) {
	games := map[string]int{"pondbot.db": 1, "pondbot-web.db": 2, "class.db": 3}
	for name, test := range map[string]struct{ files, setting, flag, want string }{
		"the bot's":         {files: "pondbot.db class.db", want: "pondbot.db"},
		"the room's":        {files: "pondbot-web.db", setting: "pondbot.db", want: "pondbot-web.db"},
		"the setting's":     {files: "pondbot.db class.db", setting: "class.db", want: "class.db"},
		"the flag's":        {files: "pondbot.db pondbot-web.db class.db", flag: "class.db", want: "class.db"},
		"a bot with none":   {files: "pondbot.db pondbot-web.db", setting: ":memory:", want: "pondbot-web.db"},
		"one file for both": {files: "pondbot-web.db", setting: "./pondbot-web.db", want: "pondbot-web.db"},
	} {
		t.Run(name, func(t *testing.T) {
			inEmptyFolder(t)
			t.Setenv("STATE_FILE", test.setting)
			for file := range strings.FieldsSeq(test.files) {
				keepGames(t, commands.Settings{StateFile: file}, games[file])
			}
			got := run("backup", "--state="+test.flag, "copy.db")
			if got.status != 0 || !strings.HasPrefix(got.out, "Saved "+fullPath(t, test.want)+" as copy.db") {
				t.Fatalf("got %+v", got)
			}
			if copied := gamesIn(t, commands.Settings{StateFile: "copy.db"}); copied != games[test.want] {
				t.Errorf("the copy has %d games, want %d", copied, games[test.want])
			}
		})
	}
}

func TestBackupDoesNotGuess(t *testing.T) {
	inEmptyFolder(t)
	refuses := func(flag string, wants ...string) {
		t.Helper()
		got := run("backup", "--state="+flag, "copy.db")
		for _, want := range wants {
			if got.status != 1 || got.out != "" || !strings.Contains(got.err, want) {
				t.Errorf("got %+v, want %q", got, want)
			}
		}
		if _, err := os.Stat("copy.db"); err == nil {
			t.Error("it wrote a copy")
		}
	}
	refuses("", "neither", fullPath(t, "pondbot.db"), fullPath(t, "pondbot-web.db"))
	keepGames(t, commands.Settings{StateFile: "pondbot.db"}, 1)
	refuses("class.db", "class.db")
	refuses(":memory:", "in memory")
	keepGames(t, commands.Settings{StateFile: "pondbot-web.db"}, 1)
	refuses("", "Which", "--state "+fullPath(t, "pondbot.db"), "--state "+fullPath(t, "pondbot-web.db"))
}
