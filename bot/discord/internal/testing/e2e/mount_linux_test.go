package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"pondbot/bot/discord/internal/testing/loopback"
)

func TestAStateFileMountedOnItsOwnStopsTheStart(t *testing.T) {
	s := newStage(t)
	for _, name := range []string{"outside.db", "games.db"} {
		s.check(os.WriteFile(filepath.Join(s.dir, name), nil, 0o600))
	}
	// The mount is in a namespace of its own, as a container's is, and ends with the process.
	command := exec.CommandContext(t.Context(), "sh", "-c",
		`mount --bind outside.db games.db && echo bound && exec timeout 30 "$0" serve`, plainBinary)
	command.Dir = s.dir
	command.Env = []string{
		"PATH=" + os.Getenv("PATH"), "DISCORD_API_URL=" + s.discord.URL, "DISCORD_TOKEN=" + loopback.Token, stateFile,
	}
	command.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNS,
		UidMappings: []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}},
	}
	output, err := command.CombinedOutput()
	if !strings.HasPrefix(string(output), "bound") {
		t.Skipf("this system allows no mount: %v %s", err, output)
	}
	if err == nil || !strings.Contains(string(output), "mount the folder") || s.readFile("outside.db") != "" {
		t.Errorf("got %v and %s", err, output)
	}
}
