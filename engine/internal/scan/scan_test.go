package scan

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"pondbot/engine/input"
)

// show writes each word as line:value, or as line:cause(word).
func show(t *testing.T, text string) string {
	t.Helper()
	clean, err := Read(strings.NewReader(text), nil)
	if err != nil {
		t.Fatal(err)
	}
	s, _ := clean.Words()
	var words []string
	for !s.Done() {
		if token := s.Next(); token.Err() != nil {
			words = append(words, fmt.Sprintf("%d:%s(%s)", token.Line, token.Err().Cause, token.Err().Word))
		} else {
			words = append(words, fmt.Sprintf("%d:%d", token.Line, token.Value))
		}
	}
	return strings.Join(words, " ")
}

func TestWords(t *testing.T) {
	utf16 := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String("Úloha\r\n1 2")
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	for text, want := range map[string]string{
		"1 2\n3":                       "1:1 1:2 2:3",
		"1\r\n\r\n2\r3\u20284\r\n\x1a": "1:1 3:2 4:3 5:4",
		"1\t2\u00a03,4; 5\u202f6":      "1:1 1:2 1:3 1:4 1:5 1:6",
		"\ufeff1 \u200b2":              "1:1 1:2",
		utf16(unicode.LittleEndian):    "2:1 2:2",
		utf16(unicode.BigEndian):       "2:1 2:2",
		"```text\n1\n```":              "2:1",
		"```c++ 1 2```":                "1:1 1:2",
		"```1 2```":                    "1:1 1:2",
		"`1 2`":                        "1:1 1:2",
		"KURU.IN\n```\n1```":           "3:1",
		"```\njoc7.in\n1```":           "3:1",
		"joc7.in 1 2":                  "1:1 1:2",
		"1.in\n2":                      "2:2",
		"Puzzle 3\n=====\n\n1":         "4:1",
		"A game for 2\n1":              "2:1",
		"Hlavolam \xe8. 3\n1":          "2:1",
		"1 2 # p\xf8\xedklad":          "1:1 1:2",
		"007 08":                       "1:7 1:8",
		"001,002":                      "1:1 1:2",
		"99999999999999999999999":      fmt.Sprint("1:", math.MaxInt64),

		"A K\n1":           "1:not_a_number(A) 1:not_a_number(K) 2:1",
		"```A K\n1":        "1:not_a_number(A) 1:not_a_number(K) 2:1",
		"AK\n1":            "1:not_a_number(AK) 2:1",
		"A K joker\n1":     "1:not_a_number(A) 1:not_a_number(K) 1:not_a_number(joker) 2:1",
		"4 moves\n1":       "1:4 1:not_a_number(moves) 2:1",
		"4x\n1":            "1:not_a_number(4x) 2:1",
		"l 2\n1":           "1:not_a_number(l) 1:2 2:1",
		"1.5\n-2 1e3":      "1:not_a_number(1.5) 2:not_a_number(-2) 2:not_a_number(1e3)",
		"Test 3 4":         "1:not_a_number(Test) 1:3 1:4",
		"1\nthe end":       "1:1 2:not_a_number(the) 2:not_a_number(end)",
		"1,000 2 000":      "1:1 1:thousands(000) 1:2 1:thousands(000)",
		"1,050":            "1:1 1:thousands(050)",
		"1 2\x1a3":         "1:1 1:2 1:3",
		"ž" + longWord[1:]: "1:not_a_number(ž" + longWord[:23] + "…)",
	} {
		if got := show(t, text); got != want {
			t.Errorf("%q reads as %s, want %s", text, got, want)
		}
	}
}

const longWord = "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"

// endless is input that never stops.
type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestRefusals(t *testing.T) {
	var refusal *input.Error
	if _, err := Read(endless{}, nil); !errors.As(err, &refusal) || refusal.Cause != input.TooLong {
		t.Errorf("endless input: got %v", err)
	}
	for _, text := range []string{"", " \r\n", "```text\n```"} {
		if _, err := Read(strings.NewReader(text), nil); !errors.As(err, &refusal) || refusal.Cause != input.Empty {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestDataThatIsNotUTF8IsRefusedAtItsLine(t *testing.T) {
	for saved, line := range map[string]int{
		"hr\xe1\xe8 A: 1 2":          1, // Windows-1250
		"dve\xf8e: 3\n1 1 2":         1,
		"1\r\n2\xa03":                2,
		"\ufeff1\r2\r\xe8":           3,
		"1\x00 \x002\x00":            1, // UTF-16 with no mark
		"PK\x03\x04\x14\x00\x06\x00": 1, // a word processor's file
	} {
		_, err := Read(strings.NewReader(saved), nil)
		refusal, refused := errors.AsType[*input.Error](err)
		if !refused || refusal.Cause != input.NotUTF8 || refusal.Line != line {
			t.Errorf("%q: got %v", saved, err)
		}
	}
}

func TestOldMacLineEndsBecomeLineFeeds(t *testing.T) {
	if got := Clean("Title\rdoors: 2\r1 1 2", nil).Body; got != "Title\ndoors: 2\n1 1 2" {
		t.Errorf("got %q", got)
	}
}
