package e2e

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
)

// databases names the state files in the stage's folder.
func (s *stage) databases() string {
	entries, err := os.ReadDir(s.dir)
	s.check(err)
	var names []string
	for _, entry := range entries {
		if name := entry.Name(); strings.HasSuffix(name, ".db") || strings.Contains(name, "memory") {
			names = append(names, name)
		}
	}
	return strings.Join(names, " ")
}

func TestStateIsKeptWithOnlyAToken(t *testing.T) {
	s := playing(t)
	s.awaitOutput(s.bot, "State is kept in "+filepath.Join(s.dir, "pondbot.db"))
	board := s.slash(player1, "frogs start")
	s.check(s.bot.Stop(syscall.SIGHUP))
	s.start()
	s.finishFrogs(player1, board)
}

func TestMemoryAsksForNoFile(t *testing.T) {
	s := playing(t, "STATE_FILE=:memory:")
	s.slash(player1, "frogs start")
	s.check(s.bot.Stop(os.Interrupt))
	if files := s.databases(); files != "" {
		t.Errorf("it made %s", files)
	}
}

func TestTheRoomKeepsAFileOfItsOwn(t *testing.T) {
	t.Parallel()
	files := map[string]string{"": "pondbot-web.db", "--state class.db": "class.db", "--state :memory:": ""}
	for flags, want := range files {
		t.Run(flags, func(t *testing.T) {
			s := newStage(t)
			args := slices.Concat([]string{"web", "--listen=127.0.0.1:0"}, strings.Fields(flags))
			room := exec.Command(plainBinary, args...)
			room.Dir = s.dir
			room.Env = []string{stateFile}
			output, err := room.StdoutPipe()
			s.check(err)
			s.check(room.Start())
			first, _ := bufio.NewReader(output).ReadString('\n')
			s.check(room.Process.Signal(syscall.SIGHUP))
			_, _ = io.Copy(io.Discard, output)
			s.check(room.Wait())

			if files := s.databases(); files != want {
				t.Errorf("it made %q, want %q", files, want)
			}
			if want != "" && !strings.Contains(first, filepath.Join(s.dir, want)) {
				t.Errorf("it said %q", first)
			}
		})
	}
}
