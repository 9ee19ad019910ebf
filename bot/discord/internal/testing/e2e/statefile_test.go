package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pondbot/bot/discord/internal/testing/loopback"
	"pondbot/bot/discord/internal/testing/player"
	"pondbot/bot/discord/internal/testing/process"
)

const stateKey = "STATE_KEY=the key of this pond"

// use presses the first usable control whose ID starts with a prefix, and picks a menu's first item.
func (s *stage) use(who loopback.Member, message loopback.Message, prefix string) *loopback.Interaction {
	s.Helper()
	for _, control := range message.Controls() {
		if !strings.HasPrefix(control.ID, prefix) {
			continue
		}
		if len(control.Items) > 0 {
			return s.discord.Use(who, message, control, control.Items[0].Value)
		}
		return s.discord.Use(who, message, control)
	}
	s.Fatalf("no control %s among %+v under:\n%s", prefix, message.Controls(), message.Text)
	return nil
}

func (s *stage) openGames(count int) {
	for n := range count {
		s.slash(player.Numbered(n, lobby), "frogs start")
	}
}

func (s *stage) expectOpenGames(want int) {
	s.Helper()
	if got := s.bot.Metric("pondbot_open_games"); got != float64(want) {
		s.Errorf("%v games are open, want %d", got, want)
	}
}

func (s *stage) readFile(name string) string {
	data, err := os.ReadFile(filepath.Join(s.dir, name))
	s.check(err)
	return string(data)
}

func TestOfProcessesStartedTogetherExactlyOneRuns(t *testing.T) {
	const rivals, games = 3, 20
	format1, err := os.ReadFile(root + "commands/testdata/state-v1.db")
	if err != nil {
		t.Fatal(err)
	}
	// In each case the winner replaces the file, under the feet of the others.
	for name, prepare := range map[string]func(*stage){
		"no file":  func(*stage) {},
		"format 1": func(s *stage) { s.check(os.WriteFile(filepath.Join(s.dir, "games.db"), format1, 0o600)) },
		"not encrypted yet": func(s *stage) {
			s.start(stateFile)
			s.check(s.bot.Stop(os.Interrupt))
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newStage(t)
			s.binary = plainBinary
			prepare(s)
			var bots []*process.Process
			for range rivals {
				bots = append(bots, s.launch(stateFile, stateKey))
			}
			refused := 0
			for _, bot := range bots {
				if bot.Await(func() bool { return strings.Contains(bot.Output(), "registered the commands") }) == nil {
					s.bot = bot
				} else {
					s.expectExit(bot, "locked")
					refused++
				}
			}
			if refused != rivals-1 {
				t.Fatalf("%d of %d processes were refused", refused, rivals)
			}
			s.openGames(games)
			_ = s.bot.Stop(os.Kill)
			s.start(stateFile, stateKey)
			s.expectOpenGames(games)
		})
	}
}

func TestAStartThatOverlapsErasingIsRefused(t *testing.T) {
	s := playing(t, stateFile)
	late := s.launch(stateFile)
	games := 0
	// It tries for the lock all through a second.
	for late.Output() == "" {
		s.slash(player.Numbered(100+games, lobby), "frogs start")
		s.await(s.use(player1, s.slash(player1, "forget me"), "forget-me"))
		games++
		time.Sleep(time.Second / 10) // within a member's rate
	}
	if !strings.Contains(late.Output(), "locked") {
		t.Fatal("the second process has started")
	}
	_ = s.bot.Stop(os.Kill)
	s.start(stateFile)
	s.expectOpenGames(games)
}

func TestAKeyAndABackupFromTheCommandLine(t *testing.T) {
	const games = 5
	s := playing(t, stateFile)
	s.openGames(games)
	_ = s.bot.Stop(os.Kill)
	s.start(stateFile, stateKey)
	s.expectRun("", "backup copy.db", false, "STATE_KEY", stateFile)
	s.expectRun("", "backup copy.db", true, "copy.db", stateFile, stateKey)
	s.slash(moderator, "frogs start")
	_ = s.bot.Stop(os.Kill)

	before := s.readFile("games.db") + s.readFile("games.db-wal")
	if strings.Contains(before+s.readFile("copy.db"), "player") || strings.Contains(s.bot.Output(), "this pond") {
		t.Error("a name or the key can be read")
	}
	s.expectExit(s.launch(stateFile), "STATE_KEY")
	s.expectExit(s.launch(stateFile, "STATE_KEY=the key of another pond"), "STATE_KEY")
	if s.readFile("games.db")+s.readFile("games.db-wal") != before {
		t.Error("a refused start changed the file")
	}
	s.start("STATE_FILE=copy.db", stateKey)
	s.expectOpenGames(games)
}
