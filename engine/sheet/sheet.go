// Package sheet keeps the cells of a CSV as they were written when a spreadsheet opens it.
package sheet

import (
	"regexp"
	"strings"
)

const month = `(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)`

var (
	// changed matches a formula, an error value, a leading apostrophe, a truth value, and what may be a number, a date or a time.
	changed = regexp.MustCompile(`(?i)^[=+@'-]|^#.*[!?]$|^#n/a$|^(?:true|false|pravda|nepravda)$` +
		`|^[\d\s.,:/()%\p{Sc}-]*\d[\d\s.,:/()%\p{Sc}+-]*(?:e[+-]?\d+|t[\d:.]+|[ap]m|kč)?$` +
		`|^(?:\d+[\s./-]*` + month + `[\d\s.,/-]*|` + month + `[\s.,/-]*\d[\d\s.,/-]*)$`)
	// plainNumber is shown as it was written, so a school's id needs no guard.
	plainNumber = regexp.MustCompile(`^(?:0|[1-9]\d{0,10})$`)
	// formulaAfterSeparator would start a cell in an Excel that is set up for the other separator.
	formulaAfterSeparator = regexp.MustCompile(`([,;][ "]*)([=+@-])`)
)

// Text puts a value on one line, behind an apostrophe only if a spreadsheet would otherwise run or change it.
func Text(value string) string {
	value = formulaAfterSeparator.ReplaceAllString(strings.Join(strings.Fields(value), " "), "$1'$2")
	if changed.MatchString(value) && !plainNumber.MatchString(value) {
		return "'" + value
	}
	return value
}
