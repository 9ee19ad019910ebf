package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"pondbot/bot/discord/internal/player"
)

func TestPlayGoesOnWhenTheFileCannotGrow(t *testing.T) {
	s := newStage(t)
	s.tolerated = "cannot write the state file"
	s.start(stateFile, "LOG_LEVEL=info")
	board := s.slash(player1, "frogs start")
	file, err := os.Stat(filepath.Join(s.dir, "games.db"))
	s.check(err)
	size := uint64(file.Size())
	s.check(unix.Prlimit(s.bot.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: size}, nil))

	for n := 10; !strings.Contains(s.bot.Output(), s.tolerated); n++ {
		if n > 5000 {
			t.Fatal("the file never filled")
		}
		s.expectPublic(s.slash(player.Numbered(n, fmt.Sprint(n)), "stones start"))
	}
	s.finishFrogs(player1, board)
	s.expectRun("", "health", false, "playing from memory", "METRICS_ADDR="+s.bot.MetricsAddr)
}
