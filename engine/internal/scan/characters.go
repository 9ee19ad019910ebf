package scan

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

const keycap = '\u20e3'

var invisible = runes.Remove(runes.Predicate(func(r rune) bool {
	ignorable := unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
	return ignorable || r == keycap
}))

// lookalikes are the characters that NFKC leaves, under what they stand for.
var lookalikes = func() map[rune]string {
	table := map[rune]string{}
	for meant, forms := range map[string]string{
		"\n":   "\u0085\u2028\u2029",
		" ":    "\u200b\ufeff\u2800\u3164\uffa0→⇒⇨⟶⟹➔➜➝➞➡⮕",
		"-":    "‐‑‒–—―−",
		",":    "、،",
		";":    "؛",
		".":    "。",
		"'":    "‘’‚",
		`"`:    "“”„«»",
		" 10 ": "🔟",
	} {
		for _, form := range forms {
			table[form] = meant
		}
	}
	// NFKC would run ①② together as twelve, and does not know the others.
	for _, one := range "①❶➀➊" {
		for i, number := range strings.Fields("1 2 3 4 5 6 7 8 9 10") {
			table[one+rune(i)] = " " + number + " "
		}
	}
	return table
}()

// plainCharacters writes digits and marks in ASCII, and drops what does not show.
func plainCharacters(line string) string {
	if !strings.ContainsFunc(line, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return line
	}
	var out strings.Builder
	out.Grow(len(line))
	afterDigit := false
	for i, r := range line {
		switch meant := lookalikes[r]; {
		case r < utf8.RuneSelf:
			out.WriteByte(byte(r))
		case meant != "":
			out.WriteString(meant)
		case unicode.IsDigit(r):
			out.WriteByte(asciiDigit(r))
		case afterDigit && unicode.Is(unicode.No, r):
			out.WriteString("^" + string(r)) // 10² is not 102
		case len(norm.NFKC.PropertiesString(line[i:]).Decomposition()) > 3*utf8.RuneLen(r):
			out.WriteRune(utf8.RuneError) // a ligature of a whole phrase would swell the text elevenfold
		default:
			out.WriteRune(r)
		}
		afterDigit = unicode.IsDigit(r)
	}
	visible, _, _ := transform.String(invisible, out.String()) // removing cannot fail
	return norm.NFKC.String(visible)
}

// asciiDigit relies on Unicode keeping each script's digits together, from 0 to 9.
func asciiDigit(digit rune) byte {
	zero := digit
	for unicode.IsDigit(zero - 1) {
		zero--
	}
	return '0' + byte((digit-zero)%10)
}
