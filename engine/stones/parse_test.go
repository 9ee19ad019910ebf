package stones_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"pondbot/engine/stones"
)

var typedPositions = []string{
	"2 5 9", "9 2 5", "2,5,9", " 2, 5; 9 ", "2\u00a05\t9", "`2 5 9`", "[2, 5, 9]", "02 05 09", "```text 2 5 9```",
	"```\n2 5 9\n```", "```text\r\n2 5 9\r\n```", "3\n2 5 9\n", "\uFEFFHRA.IN\r\n\r\n3\r\n2\r\n5\r\n9\r\n\x1a",
}

var refusedPositions = map[string]stones.PositionError{
	"":                       {Flaw: stones.NoStones},
	strings.Repeat("7 ", 99): {Flaw: stones.TooManyStones},
	"2 five 9":               {Flaw: stones.NotANumber, Word: "five"},
	"1.5":                    {Flaw: stones.NotANumber, Word: "1.5"},
	"5 1,000":                {Flaw: stones.NotANumber, Word: "000"},
	"-1 4":                   {Flaw: stones.NotANumber, Word: "-1"},
	"2147483648":             {Flaw: stones.OffTheStrip, Word: "2147483648"},
	strings.Repeat("9", 99):  {Flaw: stones.OffTheStrip, Word: "999999999999999999999999…"},
	"4 7 4":                  {Flaw: stones.SharedSquare, Word: "4"},
	"3 2 5 9":                {Flaw: stones.CountOrSquare, Word: "3"},
	"2 0 1":                  {Flaw: stones.CountOrSquare, Word: "2"},
	"0 1 2":                  {Flaw: stones.AlreadyOver},
}

func TestParsePositionAsPeopleTypeIt(t *testing.T) {
	for _, text := range typedPositions {
		if got, err := stones.ParsePosition(text); err != nil || got.String() != "2 5 9" {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"3 5 7 9", "0 2147483647", "1"} {
		if got, err := stones.ParsePosition(text); err != nil || got.String() != text {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func TestParsePositionNamesTheFlaw(t *testing.T) {
	for text, want := range refusedPositions {
		_, err := stones.ParsePosition(text)
		got, ok := errors.AsType[*stones.PositionError](err)
		if !ok || *got != want || !strings.Contains(got.Error(), want.Word) {
			t.Errorf("%q: got %v, want %v", text, err, &want)
		}
	}
}

func FuzzParsePosition(f *testing.F) {
	for _, text := range typedPositions {
		f.Add(text)
	}
	for text := range refusedPositions {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, err := stones.ParsePosition(text)
		if err != nil {
			if _, ok := errors.AsType[*stones.PositionError](err); !ok {
				t.Fatalf("untyped error %v", err)
			}
			return
		}
		if again, err := stones.ParsePosition(p.String()); err != nil || !slices.Equal(again, p) {
			t.Fatalf("%v reads back as %v, %v", p, again, err)
		}
		for _, rules := range bothRules {
			if err := rules.Check(p, rules.BestMove(p)); err != nil {
				t.Fatalf("%s %v: %v", rules, p, err)
			}
		}
	})
}

func TestTheCountOfStones(t *testing.T) {
	for want, texts := range map[string][]string{
		"5 6": {
			"HRA.IN 2 5 6", "hra.in\n2 5 6", "```HRA.IN 2 5 6```", "HRA.IN: 2 5 6",
			"k = 2\n5 6", "k=2 5 6", "2 stones: 5 6", "stones: 2\n5 6",
			"count: 2\nsquares: 5 6", `2\n5 6`, "stones on 5 and 6", "5 a 6", "Position: `5 6`", "HRA.IN 5 6",
		},
		"2 5 6":             {"3 stones: 2 5 6", "HRA.IN 3 2 5 6", "3\n2 5 6", "5 2 6"},
		"2 5 6, may count":  {"2 5 6", "position: 2 5\n6", "**2-5-6**"},
		"5 6, passing 9":    {"Homework 9\n5 6", "k = 9\n5 6", "5 6 # or 9"},
		"5 6, passing 3 40": {"Old 3 40\n5 6"},
	} {
		for _, text := range texts {
			reading, err := stones.ReadPosition(text)
			got := reading.Position.String()
			if reading.FirstMayCount {
				got += ", may count"
			}
			if reading.PassedOver != "" {
				got += ", passing " + reading.PassedOver
			}
			if err != nil || got != want {
				t.Errorf("%q: got %s, %v; want %s", text, got, err, want)
			}
		}
	}
}
