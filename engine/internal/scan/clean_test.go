package scan

import (
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"pondbot/engine/input"
)

func TestChatText(t *testing.T) {
	for want, texts := range map[string][]string{
		"1:3 1:8": {
			"3\u200e 8", "\u20663\u2069 \u00ad8", "３，８", "٣، ٨", "३ ८", "𝟑 𝟴", "3️⃣ 8️⃣", ":three: :eight:", "③⑧",
			"❸❽", "3\u28008", "**3** __8__", "***3 8***", "_3 8_", "||3|| ||8||", "~~3 8~~", ">>> 3 8", "> - 3 8",
			"• 3 8", "* 3 8", "## 3 8", "-# 3 8", "3-8", "3/8", "3 - 8", "3–8", "3 / 8", "3→8", "3 -> 8", "3=>8",
			"3 ➡️ 8", "3|8", "3 and 8", "[3, 8]", `("3", '8')`, "3 8.", "“3 8”", "3 8 # 2 of them", "3 8 // note",
			"3 8#note", "<@123> 3 8 <:frog:456>", "1. 3 2. 8", "squares: 3 8", "try `3 8` next",
			"see ```3 8``` ok? :)", "```3 8 # note``` 🙂", `C:\new\hra.in 3 8`,
		},
		"1:3 2:8": {
			`3\n8`, `3 \r\n 8`, "3⏎8", "3\\n\n8", "> 3\n> 8", "1) 3\n2) 8", "**3\n8**", "# 3\n# 8", "3\n```8```",
			"```3``` and\n```8```",
		},
		"3:3 5:8": {
			"help with 2 things\n```text\n3\n# 1 note\n8\n```\nany ideas?", "# 2 numbers\n\n3\n>\n8",
			"**2008 olympiad**\n---\n3\n\n8", "(1) Homework\r>\n3\r\n\r\n8", "1. Úloha\n\u200e\n3\n// note\n8",
		},
		"1:not_a_number(-1) 1:8":     {"-1 8", "−1 8", "**-1** 8", "> -1 8", "- -1 8", "[-1, 8]"},
		"1:not_a_number(1.5) 1:8":    {"1.5 8", "１．５ 8", "`1.5` 8"},
		"1:not_a_number(1/2) 1:8":    {"1/2 8"},
		"1:not_a_number(10^2)":       {"10²"},
		"1:not_a_number(-1-2-3)":     {"-1-2-3"},
		"1:not_a_number(2024-01-05)": {"2024-01-05"},
		"1:2 1:not_a_number(*) 1:3":  {"2 * 3"},
		"1:not_a_number(1_000)":      {"1_000"},
		"1:3 1:not_a_number(#) 1:8":  {"3 # 8"},
		"1:3 1:not_a_number(~~8~~)":  {"3 ~~8~~"},
		"1:3 2:not_a_number(#) 2:8":  {"3\n# 8"},
		"1:not_a_number(1.) 1:3":     {"1. 3"},
		"1:3 2:not_a_number(1.5)":    {"```3```\n1.5"},
		"1:not_a_number(1'500)":      {"1'500"},
	} {
		for _, text := range texts {
			if got := show(t, text); got != want {
				t.Errorf("%q reads as %s, want %s", text, got, want)
			}
		}
	}
}

func TestANumberThatIsLeftOutIsReported(t *testing.T) {
	for text, want := range map[string]string{
		"stop at 2\n5 6":          "2",
		"5 6 # and 7 too":         "7 too",
		"only 2 please ```5 6```": "2 please",
		"joc7.in\n5 6":            "",
		"1.in\n5 6 # fine":        "",
	} {
		if _, got := Clean(text, nil).Words(); got != want {
			t.Errorf("%q passes over %q, want %q", text, got, want)
		}
	}
}

// dressings each write a line of numbers as somebody might. They apply in this order.
var dressings = [][]func(string) string{
	{between(", "), between("-"), between("/"), between(" → "), between("\u00a0"), between("\u200f "), between(" | ")},
	{around("[", "]"), around("(", ")"), digitsFrom('０'), digitsFrom('۰'), digitsFrom('𝟎')},
	{around("**", "**"), around("||", "||"), around("_", "_"), around("~~", "~~")},
	{around("- ", ""), around("> ", ""), around("> * ", ""), around("", " # 4 more"), around("", " // ok")},
}

func between(mark string) func(string) string {
	return func(line string) string { return strings.ReplaceAll(line, " ", mark) }
}

func around(before, after string) func(string) string {
	return func(line string) string { return before + line + after }
}

func digitsFrom(zero rune) func(string) string {
	return func(line string) string {
		return strings.Map(func(r rune) rune {
			if '0' <= r && r <= '9' {
				return zero + r - '0'
			}
			return r
		}, line)
	}
}

func TestDressingChangesNoNumberAndNoLine(t *testing.T) {
	rng := rand.New(rand.NewPCG(10, 1))
	numbers := strings.Fields("0 1 2 7 10 25 314")
	for range 3000 {
		var bare, dressed []string
		for range 1 + rng.IntN(4) {
			line := numbers[rng.IntN(len(numbers))]
			for range rng.IntN(4) {
				line += " " + numbers[rng.IntN(len(numbers))]
			}
			bare = append(bare, line)
			for _, layer := range dressings {
				if rng.IntN(2) == 0 {
					line = layer[rng.IntN(len(layer))](line)
				}
			}
			dressed = append(dressed, line)
		}
		lineEnd := []string{"\n", "\r\n", "\r"}[rng.IntN(3)]
		clean := strings.Join(bare, "\n")
		text := strings.Join(dressed, lineEnd)
		if rng.IntN(2) == 0 {
			clean = "\n\n" + clean
			text = "Look at these 2:\n```py\n" + text + "\n```\nthanks!"
		}
		if got, want := show(t, text), show(t, clean); got != want {
			t.Fatalf("%q reads as %s, want %s", text, got, want)
		}
	}
}

func TestCleanTextIsNotCopied(t *testing.T) {
	text := "KURU.IN\r\n" + strings.Repeat("1 0\r\n", input.MaxBytes/5-2)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	clean, err := Read(strings.NewReader(text), nil)
	words, _ := clean.Words()
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; err != nil || used > input.MaxBytes/16 || words.Next().Line != 2 {
		t.Errorf("reading took %d bytes, and the error is %v", used, err)
	}
}

func FuzzClean(f *testing.F) {
	for _, text := range []string{"> **1-2** # x\n```go\n3```", "1. '2' 2. ²", "a: `1.` ?"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for words, _ := Clean(text, nil).Words(); !words.Done(); {
			if words.Next().Text == "" {
				t.Fatalf("%q has an empty word", text)
			}
		}
	})
}
