// Package desktop is for a program that somebody has started by hand, at a computer with a screen.
package desktop

import (
	"io"
	"os"
	"path/filepath"
	"runtime"

	"github.com/inconshreveable/mousetrap"
	"github.com/pkg/browser"
	"golang.org/x/term"
)

// Session is how the program was started. Its zero value is a script or a service.
type Session struct {
	// Browse shows an address in the user's browser, and may return only when that closes.
	// It is nil unless the program runs in a terminal, on a screen.
	Browse func(address string) error
	// DoubleClicked means that the terminal was opened for this program alone, so no command can be typed into it.
	DoubleClicked bool
	// Folder is where the program's file lies.
	Folder string
}

// Detect takes the program's standard input and output.
func Detect(in io.Reader, out io.Writer) Session {
	if !isTerminal(in) || !isTerminal(out) {
		return Session{}
	}
	session := Session{DoubleClicked: mousetrap.StartedByExplorer() || startedByFinder()}
	if hasScreen() {
		session.Browse = browse
	}
	if program, err := os.Executable(); err == nil {
		session.Folder = filepath.Dir(program)
	}
	return session
}

func isTerminal(stream any) bool {
	file, isFile := stream.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd()))
}

// startedByFinder goes by what Finder does: it has a new shell, in the home folder, run the program by its full path.
func startedByFinder() bool {
	home, _ := os.UserHomeDir()
	working, _ := os.Getwd()
	return runtime.GOOS == "darwin" && filepath.IsAbs(os.Args[0]) && working == home
}

// hasScreen is false on a server or in a container, where a browser would be a text one, or somebody else's.
func hasScreen() bool {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.Getenv("SSH_CONNECTION") == ""
	}
	return os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != ""
}

func browse(address string) error {
	// What a browser prints is no part of our output. With nil it gets the null device, and no pipe that ends with us.
	browser.Stdout = nil
	browser.Stderr = nil
	return browser.OpenURL(address)
}
