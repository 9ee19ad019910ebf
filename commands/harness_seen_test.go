package commands_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"pondbot/commands/chat"
	"pondbot/engine/frogs"
)

// seen is a reply as a person sees it.
type seen struct {
	chat.Reply
	t      testing.TB
	origin chat.Origin
}

func (s seen) says(parts ...string) seen {
	s.t.Helper()
	for _, part := range parts {
		if !strings.Contains(s.Plain().Text, part) {
			s.t.Errorf("want %q in:\n%s", part, s.Plain().Text)
		}
	}
	return s
}

func (s seen) omits(parts ...string) seen {
	s.t.Helper()
	for _, part := range parts {
		if strings.Contains(s.Plain().Text, part) {
			s.t.Errorf("want no %q in:\n%s", part, s.Plain().Text)
		}
	}
	return s
}

func (s seen) refuses(parts ...string) {
	s.t.Helper()
	if s.Placement != chat.Private || s.Outcome == chat.Answered {
		s.t.Errorf("want a private refusal, got:\n%s", s.Plain().Text)
	}
	s.says(parts...)
}

// code reads a frogs board as a script would.
func (s seen) code() (code frogs.Code) {
	s.t.Helper()
	spans := codeSpan.FindAllStringSubmatch(s.Plain().Text, -1)
	if len(spans) == 0 || code.UnmarshalText([]byte(spans[len(spans)-1][1])) != nil {
		s.t.Fatalf("no code in:\n%s", s.Plain().Text)
	}
	return code
}

func mustCode(t testing.TB, text string) (code frogs.Code) {
	t.Helper()
	if err := code.UnmarshalText([]byte(text)); err != nil {
		t.Fatal(err)
	}
	return code
}

// animals is an answer as a board shows it.
func animals(a frogs.Answer) string {
	return cmp.Or(strings.Repeat("🐸", a.Frogs)+strings.Repeat("🐍", a.Snakes), "–")
}

func (s seen) offers(label string) bool {
	return slices.ContainsFunc(s.Plain().Rows, func(row chat.Row) bool {
		return slices.ContainsFunc(row.Buttons, func(b chat.Button) bool { return b.Label == label })
	})
}
