package screens

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"pondbot/bot/terminal"
	"pondbot/commands"
	"pondbot/commands/chat"
)

// transcripts is the terminal's folder, whose typed lines reach nearly every screen.
const transcripts = "../../../../terminal"

var (
	typedLine    = regexp.MustCompile(`^[^\s>]+>(?: (.*))?$`)
	commandWords = regexp.MustCompile(`^/([a-z]+)(?: ([a-z]+)(?: |$))?`)
)

// screen is named after its transcript, the line there that led to it, and its language.
type screen struct {
	chat.Message
	name    string
	private bool
}

// gather plays every transcript in each language.
func gather(t *testing.T, languages []string) (screens []screen) {
	t.Setenv("TMPDIR", t.TempDir())
	paths, err := filepath.Glob(transcripts + "/testdata/*.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, language := range languages {
		t.Setenv("LC_ALL", language)
		for _, path := range paths {
			synctest.Test(t, func(t *testing.T) { screens = append(screens, play(t, path, language)...) })
		}
	}
	return screens
}

func play(t *testing.T, path, language string) []screen {
	transcript, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	bot, err := commands.Open(commands.Settings{NoRateLimit: true, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	defer bot.Close() //nolint:errcheck // it has no file
	v := &viewer{
		Writer: io.Discard, title: strings.TrimSuffix(filepath.Base(path), ".txt"), language: language,
		lines: strings.Split(string(transcript), "\n"),
	}
	if err := terminal.Run(t.Context(), bot, v, v); err != nil {
		t.Fatal(err)
	}
	return v.screens
}

// viewer types a transcript's lines, and keeps each message that it has not seen before.
type viewer struct {
	io.Writer
	title, language string
	lines           []string

	mu      sync.Mutex
	read    int
	shown   int // since the latest line
	screens []screen
}

func (v *viewer) Read(p []byte) (int, error) {
	synctest.Wait() // what the last line set off is named after it
	for v.read < len(v.lines) {
		v.mu.Lock()
		line := v.lines[v.read]
		v.read++
		v.shown = 0
		v.mu.Unlock()
		if typed := typedLine.FindStringSubmatch(line); typed != nil {
			return copy(p, v.inAnyLanguage(typed[1])+"\n"), nil
		}
		if span, waits := strings.CutPrefix(line, "# wait "); waits {
			duration, err := time.ParseDuration(span)
			if err != nil {
				return 0, err
			}
			time.Sleep(duration)
			synctest.Wait()
		}
	}
	return 0, io.EOF
}

// inAnyLanguage turns a press by label into one by the number that the transcript shows for it.
func (v *viewer) inAnyLanguage(typed string) string {
	if !strings.HasPrefix(typed, "[") {
		return typed
	}
	label := regexp.QuoteMeta(strings.Trim(typed, "[]"))
	numbered := regexp.MustCompile(`(?i)\[(\d+)\] (?:[^\[]* )?` + label + `(?: ✓)?(?:  |$)`)
	for _, line := range slices.Backward(v.lines[:v.read-1]) {
		if found := numbered.FindAllStringSubmatch(line, -1); found != nil {
			return found[len(found)-1][1]
		}
	}
	return typed
}

func (v *viewer) Watch(message chat.Message, private bool) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if slices.ContainsFunc(v.screens, func(seen screen) bool {
		return seen.Plain().Text == message.Plain().Text && len(seen.Plain().Rows) == len(message.Plain().Rows)
	}) {
		return
	}
	name := fmt.Sprintf("%s-%03d%c", v.title, v.read, 'a'+v.shown)
	if _, typed, _ := strings.Cut(v.lines[v.read-1], "> "); commandWords.MatchString(typed) {
		name += "-" + strings.Trim(strings.Join(commandWords.FindStringSubmatch(typed)[1:], "-"), "-")
	}
	v.shown++
	v.screens = append(v.screens, screen{message, name + "-" + v.language, private})
}
