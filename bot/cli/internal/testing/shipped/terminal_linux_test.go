//go:build release

package shipped

import (
	"io"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"golang.org/x/sys/unix"
)

// newTerminal opens a pseudo-terminal, and copies what it shows to a file.
func (c *computer) newTerminal() (terminal *os.File, shown string) {
	screen, err := os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0)
	if err != nil {
		c.Skip(err)
	}
	c.check(unix.IoctlSetPointerInt(int(screen.Fd()), unix.TIOCSPTLCK, 0))
	number, err := unix.IoctlGetInt(int(screen.Fd()), unix.TIOCGPTN)
	c.check(err)
	terminal, err = os.OpenFile("/dev/pts/"+strconv.Itoa(number), os.O_RDWR|unix.O_NOCTTY, 0)
	c.check(err)
	copied, err := os.CreateTemp(c.TempDir(), "screen")
	c.check(err)
	go func() {
		_, _ = io.Copy(copied, screen) // it ends with an error, once the terminal is closed
		_ = copied.Close()
		_ = screen.Close()
	}()
	c.Cleanup(func() { _ = terminal.Close() })
	return terminal, copied.Name()
}

func TestABrowserOpensOnlyFromATerminalOnAScreen(t *testing.T) {
	for name, test := range map[string]struct {
		terminal, screen, declined bool
		opens                      bool
	}{
		"a terminal":   {terminal: true, screen: true, opens: true},
		"a script":     {screen: true},
		"a server":     {terminal: true},
		"--no-browser": {terminal: true, screen: true, declined: true},
	} {
		t.Run(name, func(t *testing.T) {
			c := newComputer(t)
			const fakeBrowser = "#!/bin/sh\necho \"$1\" >opened\n"
			c.check(os.WriteFile(filepath.Join(c.programs, "xdg-open"), []byte(fakeBrowser), 0o700))
			if test.screen {
				c.environment = append(c.environment, "DISPLAY=fake")
			}
			command := c.command("web", "--listen=127.0.0.1:0", "--no-browser="+strconv.FormatBool(test.declined))
			var shown string
			if test.terminal {
				command.Stdout, shown = c.newTerminal()
				command.Stdin = command.Stdout.(*os.File)
			}
			room := c.start(command)
			if !test.terminal {
				shown = room.log
			}
			c.becomeHost(room.await(shown, hostsLink))
			opened := filepath.Join(c.folder, "opened")
			if test.opens {
				room.await(opened, `^http://127.0.0.1:\d+/\w+\n`)
			}
			room.stop()
			if _, err := os.Stat(opened); err == nil && !test.opens {
				t.Error("it opened a browser")
			}
		})
	}
}
