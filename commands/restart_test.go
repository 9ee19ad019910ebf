package commands_test

import (
	"flag"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"pondbot/commands"
)

func TestARestartLosesNothingAndGivesTimeBack(t *testing.T) {
	settings := commands.Settings{StateFile: filepath.Join(t.TempDir(), "state.db")}
	synctest.Test(t, func(t *testing.T) {
		r := newRoom(t, settings)
		host, player := r.moderator("host"), r.member("player")
		board := player.answers(player.types("frogs start"), 1, 1)
		host.types("round start", "game:kuru").omits("STATE_FILE")
		card := host.knownRound("minutes:5")
		pad := player.taps(player.presses(card, "Play"), "1 2 3 4")
		sleep(time.Minute)

		r.stop()
		sleep(time.Hour)
		r.open(settings)

		if shown := player.types("game show"); shown.Text != board.Text {
			t.Errorf("the board was:\n%s\nand is:\n%s", board.Text, shown.Text)
		}
		player.presses(board, "Undo").says("guess 1")
		player.presses(pad, "✓").says("Cracked")
		sleep(4*time.Minute - time.Second)
		if posts, _ := r.delivered(); len(posts) != 0 {
			t.Fatal("the round closed early")
		}
		sleep(10 * time.Second)
		if posts, _ := r.delivered(); len(posts) != 1 {
			t.Fatalf("%d results were posted", len(posts))
		}
		if seconds := readCSV(t, host.types("round export"), ',')[1][6]; len(seconds) != 2 {
			t.Errorf("the player took %s seconds, want about 60", seconds)
		}
	})
}

var writeFixture = flag.String("write-fixture", "", "write a state file in the current format to this path")

// TestEveryReleasedFormatOpens reads files that are never written again: a new format gets a new one.
// The bubble's clock starts at the same moment each time, so nothing in them has expired.
func TestEveryReleasedFormatOpens(t *testing.T) {
	if *writeFixture != "" {
		synctest.Test(t, func(t *testing.T) { fillFixture(newRoom(t, commands.Settings{StateFile: *writeFixture, Seed: 1})) })
	}
	fixtures, err := filepath.Glob("testdata/state-v*.db")
	if err != nil || len(fixtures) == 0 {
		t.Fatal("no fixtures", err)
	}
	for _, fixture := range fixtures {
		dir := t.TempDir()
		if err := os.CopyFS(dir, os.DirFS("testdata")); err != nil {
			t.Fatal(err)
		}
		synctest.Test(t, func(t *testing.T) {
			checkFixture(newRoom(t, commands.Settings{StateFile: filepath.Join(dir, filepath.Base(fixture))}))
		})
	}
}

func fillFixture(r *room) {
	host, player := r.moderator("host"), r.member("player")
	player.types("frogs start")
	player.types("frogs answer", "frogs:1", "snakes:1")
	player.types("stones start", "position:2 5 9 14", "first:me")
	player.types("stones move", "from:14", "to:12")
	host.types("frogs crack", "mode:together")
	player.types("frogs guess", "code:1122")
	player.solves(host.knownRound(), 2)
	host.types("round close")
	for _, game := range []string{"frogs", "stones", "kuru", "cards"} {
		player.presses(r.followUp(r.member(game).types("round start", "game:"+game, "seed:1")), "Play")
	}
	host.types("night start")
	host.Channel = "2"
	host.types("language", "language:sk")
}

func checkFixture(r *room) {
	host, player := r.moderator("host"), r.member("player")
	player.types("game show", "game:frogs").says("🐸🐍", "230", "`2 2 4 6`")
	player.types("game show", "game:stones").says("`2 5 6 12`")
	host.types("game show").says("🔴1🔴1🟠2🟠2", "player")
	host.types("standings").says("🥇 player · 10 points")
	for _, game := range []string{"frogs", "stones", "kuru", "cards"} {
		player.presses(r.member(game).types("round close").says("0 of 1 solved"), "My review").says("player")
	}
	r.followUp(host.types("night next")).says("Round 2 of 6")
	host.Channel = "2"
	host.types("help").says("Ahoj, som")
}
