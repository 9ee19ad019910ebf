package storage

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"testing"

	"github.com/prometheus/procfs"

	"pondbot/commands"
)

const childFile, childKey = "STORAGE_TEST_FILE", "STORAGE_TEST_KEY"

// child is a process that opens the pond's file, closes it and, on Linux, prints its own peak memory.
func (p *pond) child() *exec.Cmd {
	child := exec.Command(os.Args[0])
	child.Env = append(os.Environ(), childFile+"="+p.path, childKey+"="+p.key, "GORACE=atexit_sleep_ms=0")
	child.Stderr = os.Stderr
	return child
}

func TestMain(m *testing.M) {
	if os.Getenv(childFile) == "" {
		m.Run()
		return
	}
	bot, err := commands.Open(commands.Settings{StateFile: os.Getenv(childFile), StateKey: os.Getenv(childKey)})
	if err == nil {
		err = bot.Close()
	}
	if err != nil {
		log.Fatal(err)
	}
	if self, err := procfs.Self(); err == nil {
		status, _ := self.NewStatus() // without one it prints 0
		fmt.Print(status.VmHWM)
	}
}
