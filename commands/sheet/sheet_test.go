package sheet_test

import (
	"strings"
	"testing"

	"pondbot/commands/sheet"
)

func TestOnlyWhatWouldRunOrChangeIsGuarded(t *testing.T) {
	const (
		run      = "=1+1|+1+1|-5-1|@x|-abc|-1e5"
		numbers  = "+1|-12|007|1234567890123456789|123456789012|1e5|12E3|1.5|1,5|1,000|1 234|12 345 678|1.|5-|(5)"
		amounts  = "5%|$5|5 Kč|1 1/2"
		dates    = "3/4|1-2|1.2.|2024-01-15|May 5|5 May|Mar-1|Jan 2|5. ledna|5. januára|1.10|jan1|March 3|1-Sep"
		times    = "2026-01-15T10:00|12:30|3 pm"
		keywords = "TRUE|pravda|#N/A|#REF!"
		changed  = numbers + "|" + amounts + "|" + dates + "|" + times + "|" + keywords
		kept     = "|0|12345|Žofie|Jan N.|Marek2|Jana 5|7B|7.B|3a|2024/017|123456/7890|s123|_x_|🐸|#3 May 5|" +
			"pupil1@example.org|1 2 3 4|2 5 7 13|4x6: 1 2 3 4|5; 1 2 0; 2 1 0|Homework 3|4B pupil|007.py|may|" +
			"(pupil)|a-b"
	)
	for _, c := range []struct{ values, asText, asInert string }{{run, "'", "'"}, {changed, "'", ""}, {kept, "", ""}} {
		for value := range strings.SplitSeq(c.values, "|") {
			text, inert := sheet.Text(value), sheet.Inert(value)
			if text != c.asText+value || inert != c.asInert+value {
				t.Errorf("%q is written as %q, and inert as %q", value, text, inert)
			}
		}
	}
}

func TestAFormulaCannotHideBehindSpacesOrTheOtherSeparator(t *testing.T) {
	for value, want := range map[string]string{
		"\t=1":    "'=1",
		"\x00=1":  "'=1",
		"a;=1":    "a;'=1",
		`a, "@b`:  `a, "'@b`,
		"a\r\n=1": "a =1",
	} {
		if got := sheet.Inert(value); got != want {
			t.Errorf("%q is written as %q, want %q", value, got, want)
		}
	}
}
