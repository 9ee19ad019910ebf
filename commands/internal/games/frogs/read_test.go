package frogs

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pondbot/commands/internal/text"
	"pondbot/engine/frogs"
)

var sameCode = []string{
	"1154", "1 1 5 4", "1,1,5,4", " 1, 1;5\t4\r\n", "1\u00a01\u00a05\u00a04", "\ufeff1154", "`1 1 5 4`",
	"```text\n1154\n```", "[1, 1, 5, 4]", "red RED Blue green", "červená, cervena, MODRÝ, zelené",
	"🔴🔴🔵🟢", "🔴1 🔴1 🔵5 🟢4", "🔴1🔴1🔵5🟢4", "🔴 1 🔵 4", "🟥🟥🟦🟩",
	":red_circle:1 :red_circle:1 :blue_circle:5 :green_circle:4", "1️⃣ 1️⃣ 5️⃣ 4️⃣", "１１５４", "RRBG",
	"r r b g", "R-R-B-G", "1-1-5-4", "1/1/5/4", "1 – 1 – 5 – 4", "1→1→5→4", "1 -> 1 -> 5 -> 4",
	"1|1|5|4", "🔴-🔴-🔵-🟢", "١١٥٤", "①①⑤④", "**1154**", "||1154||", "> 1 1 5 4", "# red red blue green",
	"11\u200b5\u200e4", "my guess: 1154", "1154 # 2nd try", "1154.", "'1154'", "try `1 1 5 4` next",
	"```red red blue green``` maybe?", "```RRBG```", "red `red` blue green",
	"1. red 2. red 3. blue 4. green", "- red\n- red\n- blue\n- green", ":one::one::five::four:",
	"red, red, blue and green", "1, 1, 5 and 4", "1.1.5.4", "1.1.5.4.", "1·1·5·4", "1:1:5:4", "1+1+5+4",
	"❤️❤️💙💚", "red'1'5'4", "🔴'1 🔵5 🟢4", "red’1’5’4", "1154'",
}

func parseColours(typed string) (colours []int, unknown string) {
	pegs, unknown := parsePegs(typed)
	return likeliestColours(pegs), unknown
}

func TestCodesAsPeopleTypeThem(t *testing.T) {
	want := map[string][]int{
		"10 1 10":           {10, 1, 10},
		"10110":             {10, 1, 10},
		"🌸10 ⚫️8 ⚪9":        {10, 8, 9},
		"žltá čierna biela": {3, 8, 9},
		"🔟1️⃣2️⃣":           {10, 1, 2},
		"1 2 11":            {1, 2, 11},
	}
	for _, shapes := range []string{"🔴🟠🟡🟢🔵🟣🟤⚫⚪🌸", "🟥🟧🟨🟩🟦🟪🟫⬛⬜🩷", "❤️🧡💛💚💙💜🤎🖤🤍🩷"} {
		want[shapes] = []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}
	}
	for _, typed := range sameCode {
		want[typed] = []int{1, 1, 5, 4}
	}
	for typed, colours := range want {
		if got, unknown := parseColours(typed); !slices.Equal(got, colours) {
			t.Errorf("%q reads as %v, stopping at %q; want %v", typed, got, unknown, colours)
		}
	}
}

func TestWhatIsNotAColourIsNamed(t *testing.T) {
	for typed, want := range map[string]string{
		"1 2 3 teal": "teal", "1.5 2 3": "1.5", "-1 2 3 4": "-1", "1 -2 3 4": "-2", "1/2 3 4": "1/2",
		"rgbx": "rgbx", "Šedá 1": "Šedá", "1 99999999999999999999": "99999999999999999999",
	} {
		if _, unknown := parseColours(typed); unknown != want {
			t.Errorf("%q stops at %q, want %q", typed, unknown, want)
		}
	}
}

func TestEveryBoardsOwnMarksReadBack(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		size := frogs.Size{Pegs: frogs.MinPegs + rng.IntN(7), Colours: frogs.MaxColours}
		code := size.RandomCode(rng)
		if got, _ := parseColours(text.Bare(pegs(code))); !slices.Equal(got, code.Colours()) {
			t.Errorf("%s reads as %v", text.Bare(pegs(code)), got)
		}
		if got, _ := draftOf(code).code(size); got != code {
			t.Errorf("the draft of %v is %v", code, got)
		}
	}
}

func FuzzParseColours(f *testing.F) {
	for _, typed := range sameCode {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		colours, _ := parseColours(typed)
		code, err := frogs.Classic.NewCode(colours)
		if err != nil {
			return
		}
		if again, _ := parseColours(code.String()); !slices.Equal(again, colours) {
			t.Errorf("%q reads as %v, and that as %v", typed, colours, again)
		}
	})
}
