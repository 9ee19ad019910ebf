package frogs_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"pondbot/engine/frogs"
)

func TestNewCodeNamesTheFault(t *testing.T) {
	for _, c := range []struct {
		size    frogs.Size
		colours []int
		want    string
	}{
		{frogs.Classic, []int{1, 2, 3}, "a code has 4 pegs, not 3"},
		{frogs.Classic, []int{1, 2, 3, 7}, "there is no colour 7: colours go from 1 to 6"},
		{frogs.Classic, []int{0, 2, 3, 4}, "there is no colour 0: colours go from 1 to 6"},
		{frogs.Size{Pegs: 1, Colours: 6}, []int{1}, "a board has 2 to 8 pegs and 2 to 10 colours, not 1 and 6"},
		{frogs.Size{Pegs: 2, Colours: 11}, []int{1, 1}, "a board has 2 to 8 pegs and 2 to 10 colours, not 2 and 11"},
	} {
		if _, err := c.size.NewCode(c.colours); fmt.Sprint(err) != c.want {
			t.Errorf("%v on %v: got %v, want %s", c.colours, c.size, err, c.want)
		}
	}
}

func TestRowsKeepTheirStoredForm(t *testing.T) {
	const stored = `[{"g":"1 10 2 3","a":{"f":1,"s":2}},{"g":"","a":{"f":0,"s":0}}]`
	var rows []frogs.Row
	if err := json.Unmarshal([]byte(stored), &rows); err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(rows[0].Guess.Colours(), []int{1, 10, 2, 3}) || !rows[1].Guess.IsZero() {
		t.Errorf("read %v", rows)
	}
	if again, err := json.Marshal(rows); string(again) != stored {
		t.Errorf("wrote %s, %v", again, err)
	}
}

func TestDamagedTextIsNoCode(t *testing.T) {
	for _, text := range []string{"1", "1 2 x", "1 0 2", "1 11", "1 2 3 4 5 6 7 8 9"} {
		if c := new(frogs.Code); c.UnmarshalText([]byte(text)) == nil {
			t.Errorf("%q was read as %v", text, c)
		}
	}
}

func TestRandomCodeReachesEveryCode(t *testing.T) {
	size := frogs.Size{Pegs: 3, Colours: 4}
	random := seeded(1)
	seen := map[frogs.Code]bool{}
	for range 1000 {
		seen[size.RandomCode(random)] = true
	}
	if len(seen) != size.Codes() {
		t.Errorf("drew %d different codes of %d", len(seen), size.Codes())
	}
}
