package terminal

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"pondbot/commands/chat"
)

func promptOn(t *testing.T, typed string) *prompt {
	t.Helper()
	t.Setenv("LC_ALL", "C")
	console, err := openConsole(strings.NewReader(typed), io.Discard, table{}.complete)
	if err != nil {
		t.Fatal(err)
	}
	return &prompt{console: console, screen: &screen{console: console}}
}

func TestFormsSkipUploadsAndLetOptionalFieldsBeEmpty(t *testing.T) {
	form := chat.Form{Fields: []chat.Field{{Optional: true}, {Upload: "file"}, {Optional: true}}}
	if got, err := promptOn(t, " \nsecond\n").fillIn(form); err != nil || !slices.Equal(got, []string{"", "second"}) {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := promptOn(t, "\n\n").fillIn(form); !errors.Is(err, mistake(phrase("prompt.form_closed"))) {
		t.Errorf("a form with nothing in it: got %v", err)
	}
}

func TestOnlyAPlainNumberPressesAButton(t *testing.T) {
	for _, line := range []string{"02", "+2"} {
		if err := promptOn(t, "").obey(t.Context(), line); !errors.Is(err, noSuchButton(line)) {
			t.Errorf("%s: got %v", line, err)
		}
	}
}
