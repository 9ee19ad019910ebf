package commands_test

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pondbot/commands"
	"pondbot/commands/chat"
)

func TestARestartLosesNothingAndGivesTimeBack(t *testing.T) {
	settings := commands.Settings{StateFile: filepath.Join(t.TempDir(), "state.db")}
	synctest.Test(t, func(t *testing.T) {
		r := newRoom(t, settings)
		host, player := r.moderator("host"), r.member("player")
		board := player.answers(player.types("frogs start"), 1, 1)
		host.types("round start", "game:kuru")
		card := host.knownRound("minutes:5")
		pad := player.taps(player.presses(card, "Play"), "1 2 3 4")
		sleep(time.Minute)

		r.stop()
		sleep(time.Hour)
		r.open(settings)

		wantShown := func(board seen) {
			if shown := player.types("game show"); shown.Plain().Text != board.Plain().Text {
				t.Errorf("the board was:\n%s\nand is:\n%s", board.Plain().Text, shown.Plain().Text)
			}
		}
		player.types("game show").says("Guess 1 of", "🔴1🟠2🟡3🟢4")
		player.presses(board, "Undo").refuses("timed round")
		player.presses(pad, "✓").says("Cracked")
		wantShown(board)
		player.presses(board, "Undo").says("guess 1")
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

var writeFixture = flag.String("write-fixture", "",
	"write a state file in the current format to this new path, such as testdata/state-v3.db")

// TestEveryReleasedFormatOpens reads files that are never written again: a new format gets a new one.
// The bubble's clock starts at the same moment each time, so nothing in them has expired.
func TestEveryReleasedFormatOpens(t *testing.T) {
	if *writeFixture != "" {
		synctest.Test(t, func(t *testing.T) { recordFixture(t, *writeFixture) })
	}
	fixtures, err := filepath.Glob("testdata/state-v*.db")
	if err != nil || len(fixtures) == 0 {
		t.Fatal("no fixtures", err)
	}
	for _, fixture := range fixtures {
		t.Run(filepath.Base(fixture), func(t *testing.T) { openFixture(t, fixture) })
	}
}

func TestAFixtureOfTodaysFormatOpens(t *testing.T) {
	fixture := filepath.Join(t.TempDir(), "state.db")
	synctest.Test(t, func(t *testing.T) { recordFixture(t, fixture) })
	openFixture(t, fixture)
}

// buttonsOf names the list of a fixture's buttons. Those of format 1 are with internal/testing/storage.
func buttonsOf(fixture string) string { return strings.TrimSuffix(fixture, ".db") + ".buttons" }

// recordFixture ends with a backup, which overwrites nothing and leaves no lock or log beside it.
func recordFixture(t *testing.T, fixture string) {
	settings := commands.Settings{StateFile: filepath.Join(t.TempDir(), "state.db"), NoRateLimit: true, Seed: 1}
	r := newRoom(t, settings)
	fillFixture(r)
	fillServer(r)
	buttons := leaveButtons(r)
	r.stop()
	if err := commands.Backup(settings, fixture, ""); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(buttonsOf(fixture), []byte(strings.Join(buttons, "\n")+"\n"), 0o600); err != nil {
		t.Fatal(err)
	}
}

func openFixture(t *testing.T, fixture string) {
	copied := filepath.Join(t.TempDir(), "state.db")
	data, err := os.ReadFile(fixture)
	if err == nil {
		err = os.WriteFile(copied, data, 0o600)
	}
	buttons, buttonsErr := os.ReadFile(buttonsOf(fixture))
	if err != nil || (buttonsErr != nil && filepath.Base(fixture) != "state-v1.db") {
		t.Fatal(err, buttonsErr)
	}
	synctest.Test(t, func(t *testing.T) {
		r := newRoom(t, commands.Settings{StateFile: copied})
		checkFixture(r)
		if buttons != nil {
			checkServer(r)
		}
		for id := range strings.Lines(string(buttons)) {
			presser := buttonOwner(r)
			presser.Control, presser.Origin = strings.TrimSuffix(id, "\n"), r.newOrigin(false)
			if reply := presser.send(); reply.Outcome != chat.Answered {
				t.Errorf("%s was %s: %s", presser.Control, reply.Outcome, reply.Plain().Text)
			}
		}
	})
}

func buttonOwner(r *room) person {
	owner := r.moderator("owner")
	owner.Channel = "3"
	return owner
}

// leaveButtons returns the first button of each kind of message that has something stored behind it.
func leaveButtons(r *room) (ids []string) {
	owner := buttonOwner(r)
	card := owner.knownRound()
	for _, message := range []seen{
		owner.types("frogs start"), owner.types("frogs watch", "code:1234"), owner.types("stones start"),
		owner.types("kuru solve", "puzzle:2 1 1 1 2"), owner.presses(owner.types("kuru new"), "Answer"),
		owner.types("cards play", "deal:4 1 4 2 3 0 2 1 3 4 0"), owner.types("cards deal"), owner.types("cards stack"),
		card, owner.presses(card, "Play"),
	} {
		ids = append(ids, message.Plain().Rows[0].Buttons[0].ID)
	}
	return ids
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
	host.announces("round close")
	for _, game := range []string{"frogs", "stones", "kuru", "cards"} {
		player.presses(r.followUp(r.member(game).types("round start", "game:"+game, "seed:1")), "Play")
	}
	host.types("night start")
	host.Channel = "2"
	host.types("language", "language:sk")
}

func checkFixture(r *room) {
	host, player := r.moderator("host"), r.member("player")
	host.types("game show").says("🔴1🔴1🟠2🟠2", "player")
	host.types("standings").says("🥇 player · 10 points")
	for _, game := range []string{"frogs", "stones", "kuru", "cards"} {
		player.presses(r.member(game).announces("round close").says("0 of 1 solved"), "My review").says("player")
	}
	host.types("game stop")
	player.types("game show", "game:frogs").says("🐸🐍", "230", "`2 2 4 6`")
	player.types("game show", "game:stones").says("`2 5 6 12`")
	r.followUp(host.announces("night next")).says("Round 2 of 6")
	host.Channel = "2"
	host.types("help").says("Ahoj, som")
}

// fillServer stores what format 1 had no place for.
func fillServer(r *room) {
	admin, pupil := r.manager("pond", "4"), r.member("pupil").in("pond", "4")
	admin.setsUp("Prague", 18)
	admin.types("season start", "name:Winter", "dailies:true")
	pupil.solvesDaily(1)
	admin.announces("season end")
	admin.types("class open", "name:7B")
	pupil.joinsAs("1001")
	pupil.solves(admin.knownRound("title:First", "due:in 3 days"), 2)
	admin.announces("round close")
	second := admin.types("round start", "game:kuru-program", "difficulty:easy", "title:Second", "due:in 2 weeks")
	pupil.presses(r.followUp(second), "Play")
	admin.types("night start", "at:friday 8pm", "weekly:true", "teams:2")
	pupil.presses(admin.types("frogs duel"), "Accept")
	admin.types("daily")
}

func checkServer(r *room) {
	admin, pupil := r.manager("pond", "4"), r.member("pupil").in("pond", "4")
	admin.types("setup").says("<#4>", "18:00", "Prague")
	pupil.types("profile").says("streak: **1**", "Champion of **Winter**")
	daily := admin.types("daily").says("Guess 1")
	admin.presses(admin.fills(daily, "Type", admin.dailyCode(daily)).says("Cracked"), "Share").says("🐸🐸🐸🐸")
	admin.types("round progress", "round:Second").says("1001")
	marks := string(admin.types("class gradebook").Plain().Files[0].Data)
	if !strings.Contains(marks, "1001,pupil,100,") {
		r.t.Errorf("the marks are %q", marks)
	}
	pupil.types("game show", "game:frogs").says("pupil, your move")
	admin.announces("night end").says("planned game night is off")
}
