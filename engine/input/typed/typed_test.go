package typed_test

import (
	"strings"
	"testing"

	"pondbot/engine/input/typed"
)

func TestList(t *testing.T) {
	names := typed.Names{}
	names.Add(1, "Škorpión")
	names.Add(2, "lion")
	for _, text := range []string{
		"SKORPION lion", "the SKORPION, then the lion.", "SKORPION → lion", "SKORPION/lion",
		"order: SKORPION a lion", "SKOR\u200bPION ｌｉｏｎ", "```SKORPION lion```",
		"```text\nSKORPION\nlion\n```\nright?", "`SKORPION` and lion", "1. SKORPION\n2. lion", "SKORPION > lion",
	} {
		if got := strings.Join(typed.List(text, names.Has), "+"); got != "SKORPION+lion" {
			t.Errorf("%q: got %s", text, got)
		}
	}
	if number, found := names.Find("s\u030ckorpion"); number != 1 || !found || names.Has("scorpion") {
		t.Errorf("got %d, %t", number, found)
	}
}
