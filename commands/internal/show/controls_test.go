package show

import (
	"slices"
	"strings"
	"testing"

	"pondbot/commands/chat"
)

func TestButtonsFillFewRowsEvenly(t *testing.T) {
	for labels, want := range map[string][]int{
		"": nil, "1 2 3 4": {4}, "1 2 3 4 5": {3, 2}, "1 2 3 4 5 6 7 8 9": {3, 3, 3},
		"Answer Rules Copy Solution": {2, 2}, "1 2 3 4 Unreasonably_long_label_of_a_button": {4, 1},
	} {
		buttons := []chat.Button{{Label: "left out"}}
		for label := range strings.FieldsSeq(labels) {
			buttons = append(buttons, chat.Button{ID: label, Label: label})
		}
		var got []int
		for _, row := range Buttons(buttons...) {
			got = append(got, len(row.Row.Buttons))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: rows of %v, want %v", labels, got, want)
		}
	}
}
