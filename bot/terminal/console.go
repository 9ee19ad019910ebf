package terminal

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"golang.org/x/term"
)

// maxLineMiB leaves room for a command around the largest input that a game takes.
const maxLineMiB = 9

// console is where lines come from and text goes.
type console interface {
	io.Writer
	readLine(prompt string) (string, error)
	// bold marks emphasis, where there is a way to.
	bold(text string) string
	close()
}

// completer returns a line with its last word completed, and the candidates if there are several.
type completer func(line string) (string, []string)

func openConsole(in io.Reader, out io.Writer, complete completer) (console, error) {
	keyboard, isFile := in.(*os.File)
	display, alsoFile := out.(*os.File)
	if !isFile || !alsoFile || !term.IsTerminal(int(keyboard.Fd())) || !term.IsTerminal(int(display.Fd())) {
		return &pipe{Writer: out, in: bufio.NewReader(in)}, nil
	}
	saved, err := term.MakeRaw(int(keyboard.Fd()))
	if err != nil {
		return nil, fmt.Errorf("setting up the terminal: %w", err)
	}
	t := &tty{keyboard: keyboard, display: display, saved: saved, complete: complete}
	t.Terminal = term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{keyboard, display}, "")
	t.AutoCompleteCallback = t.onKey
	return t, nil
}

// tty is a real terminal, with editing, history and completion.
type tty struct {
	*term.Terminal
	keyboard, display *os.File
	saved             *term.State
	complete          completer
}

func (t *tty) readLine(prompt string) (string, error) {
	if width, height, err := term.GetSize(int(t.display.Fd())); err == nil && width > 0 {
		_ = t.SetSize(width, height)
	}
	t.SetPrompt(prompt)
	return t.ReadLine()
}

func (t *tty) onKey(line string, cursor int, key rune) (string, int, bool) {
	if key != '\t' {
		return "", 0, false
	}
	if !strings.HasPrefix(line, "/") && strings.ContainsAny(line, "0123456789") {
		// A tab in pasted numbers is a space, not a wish.
		return line[:cursor] + " " + line[cursor:], cursor + 1, true
	}
	completed, candidates := t.complete(line[:cursor])
	if len(candidates) > 0 {
		fmt.Fprintln(t, strings.Join(candidates, "  "))
	}
	return completed + line[cursor:], len(completed), true
}

func (*tty) bold(text string) string { return "\x1b[1m" + text + "\x1b[22m" }

func (t *tty) close() {
	_ = term.Restore(int(t.keyboard.Fd()), t.saved)
	fmt.Fprintln(t.display)
}

// pipe is scripted input. It echoes each line, so that its output reads as a transcript.
type pipe struct {
	io.Writer
	in *bufio.Reader
}

func (p *pipe) readLine(prompt string) (string, error) {
	var line []byte
	for more := true; more; {
		part, isPrefix, err := p.in.ReadLine()
		if err != nil && (len(line) == 0 || !errors.Is(err, io.EOF)) {
			return "", err
		}
		more = isPrefix
		if len(line) <= maxLineMiB<<20 {
			line = append(line, part...)
		}
	}
	if len(line) > maxLineMiB<<20 {
		return "", mistake(phrase("prompt.line_too_long", blank("limit", strconv.Itoa(maxLineMiB))))
	}
	typed := strings.Trim(string(line), "\ufeff\x1a")
	fmt.Fprintln(p, strings.TrimRight(prompt+printable(typed), " "))
	return typed, nil
}

func (*pipe) bold(text string) string { return text }

func (*pipe) close() {}
