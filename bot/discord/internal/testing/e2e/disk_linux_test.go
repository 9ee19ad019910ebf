package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"pondbot/bot/discord/internal/testing/player"
)

func TestPlayGoesOnWhenTheFileCannotGrow(t *testing.T) {
	s := newStage(t)
	s.tolerated = "marks, scored moves and settings are refused"
	s.start(stateFile, "LOG_LEVEL=info")
	board := s.slash(player1, "frogs start")
	file, err := os.Stat(filepath.Join(s.dir, "games.db"))
	s.check(err)
	limitFiles := func(size uint64) {
		s.check(unix.Prlimit(s.bot.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: size}, nil))
	}
	limitFiles(uint64(file.Size()))

	for n := 10; !strings.Contains(s.bot.Output(), s.tolerated); n++ {
		if n > 5000 {
			t.Fatal("the file never filled")
		}
		s.expectPublic(s.slash(player.Numbered(n, fmt.Sprint(n)), "stones start"))
	}
	// A compacted copy may still fit, and would rightly make the bot well again.
	limitFiles(1)
	s.finishFrogs(player1, board)
	s.expectRun("", "health", false, "playing from memory", "METRICS_ADDR="+s.bot.MetricsAddr)
}
