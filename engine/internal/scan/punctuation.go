package scan

import (
	"regexp"
	"strings"
	"unicode"
)

var comment = regexp.MustCompile(`(?:^|[\s\d,;)\]])(#|//)`)

// withoutComment drops what follows # or //. Bare numbers there may be data, so they stay to be refused.
func (c *cleaner) withoutComment(line string) string {
	if !strings.Contains(line, "#") && !strings.Contains(line, "//") {
		return line
	}
	at := comment.FindStringSubmatchIndex(line)
	// A title may start with the article, which on its own would be an ace.
	if at == nil || strings.TrimSpace(line[:at[2]]) == "A" {
		return line
	}
	note := line[at[2]:]
	if strings.ContainsFunc(note, unicode.IsDigit) && !strings.ContainsFunc(note, unicode.IsLetter) {
		return line
	}
	c.drop(note)
	return line[:at[2]] + " "
}

var (
	arrows = strings.NewReplacer("-->", " ", "==>", " ", "->", " ", "=>", " ", ">", " ")
	// chain is items with one hyphen or slash between each two. A minus sign before it spoils it.
	chain    = regexp.MustCompile(`^[(\[{"']*[^-/(\[{"'][^-/]*(?:[-/][^-/]+)+$`)
	unchain  = strings.NewReplacer("-", " ", "/", " ")
	date     = regexp.MustCompile(`\b(?:\d{4}[-/]\d\d[-/]\d\d|\d\d?[-/]\d\d?[-/]\d{4})\b`)
	pair     = regexp.MustCompile(`^[^-/]*\d[-/]\d[^-/]*$`)
	joinWord = regexp.MustCompile(`[^\s,;|` + "`" + `]*[-/][^\s,;|` + "`" + `]*`)
	lastItem = regexp.MustCompile(`(?i)(\d,?) +(?:and|&) +(\d)`)
)

// splitChains puts spaces for what people join a list with: 2-4-6-1, 2/4/6/1, 8 -> 4, 5 and 9.
func splitChains(line string) string {
	if strings.Contains(line, ">") {
		line = arrows.Replace(line)
	}
	if strings.Contains(line, " and ") || strings.Contains(line, " & ") {
		for range 2 { // neighbouring matches share a digit
			line = lastItem.ReplaceAllString(line, "$1 $2")
		}
	}
	if !strings.ContainsAny(line, "-/") {
		return line
	}
	digits := countDigits(line)
	return joinWord.ReplaceAllStringFunc(line, func(word string) string {
		// Among other numbers, 1/2 is a fraction and 3-5 a range.
		isOneValue := pair.MatchString(word) && countDigits(word) < digits
		if isOneValue || !chain.MatchString(word) || date.MatchString(word) || fileName.MatchString(word) {
			return word
		}
		return unchain.Replace(word)
	})
}

func countDigits(text string) (count int) {
	for i := range len(text) {
		if isDigit(text[i]) {
			count++
		}
	}
	return count
}
