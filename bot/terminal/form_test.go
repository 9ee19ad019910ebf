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

func TestFormsLetOptionalFieldsBeEmpty(t *testing.T) {
	form := chat.Form{Fields: []chat.Field{{Optional: true}, {Upload: "file", Optional: true}, {Optional: true}}}
	got, err := promptOn(t, " \n\nsecond\n").fillIn(form)
	if err != nil || !slices.Equal(got.Values, []string{"", "second"}) {
		t.Errorf("got %q, %v", got.Values, err)
	}
	if _, err := promptOn(t, "\n\n\n").fillIn(form); !errors.Is(err, mistake(phrase("prompt.form_closed"))) {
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

func TestAFormTakesAPathInPlaceOfText(t *testing.T) {
	form := chat.Form{Fields: []chat.Field{{Upload: "file", Optional: true}, {Optional: true}}}
	got, err := promptOn(t, "'form.go' \nthe next command\n").fillIn(form)
	if err != nil || len(got.Options) != 1 || got.Options[0].Name != "file" ||
		got.Options[0].File.Name != "form.go" || !slices.Equal(got.Values, []string{""}) {
		t.Errorf("got %+v, %v", got, err)
	}
	_, err = promptOn(t, "no-such-file\n").fillIn(form)
	if err == nil || !strings.Contains(err.Error(), "can't read") {
		t.Errorf("a missing file: got %v", err)
	}
}
