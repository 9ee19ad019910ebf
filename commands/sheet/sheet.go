// Package sheet keeps the cells of a CSV as they were written when a spreadsheet opens it.
package sheet

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
)

var (
	// A spreadsheet that is set up for the other separator starts a new cell at either.
	formula = regexp.MustCompile(`(^|[,;][ "]*)([=+@-])`)
	// signed starts as a formula does, but is only a number.
	signed = regexp.MustCompile(`^[+-]\d+$`)
)

// Runs reports whether a spreadsheet would take any part of a one-line value for a formula.
func Runs(value string) bool { return formula.MatchString(value) && !signed.MatchString(value) }

// Inert puts a value on one line, with an apostrophe before whatever a spreadsheet would run.
func Inert(value string) string {
	value = strings.Join(strings.FieldsFunc(value, isGap), " ")
	if !Runs(value) {
		return value
	}
	return formula.ReplaceAllString(value, "$1'$2")
}

func isGap(r rune) bool { return unicode.IsSpace(r) || unicode.In(r, unicode.Cc, unicode.Bidi_Control) }

const (
	englishMonth = `jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|` +
		`aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?`
	czechMonth  = `(led|břez|dub|květ|srp|říj)(en|na)|únor(a)?|červ(en|na|enec|ence)|září|listopadu?|prosin(ec|ce)`
	slovakMonth = `(január|február|apríl|máj|jún|júl|august)a?|mar(ec|ca)|(septem|októ|novem|decem)(ber|bra)`
	month       = `(` + englishMonth + `|` + czechMonth + `|` + slovakMonth + `)`

	number = `(\d+|\d{1,3}([ ,.]\d{3})+)([.,]\d*)?|[.,]\d+`
	amount = `[(+-]?(\p{Sc} ?)?(` + number + `)(e[+-]?\d+)? ?(%|\p{Sc}|kč)?[)+-]?|\d+ \d+/\d+`
	date   = `\d{1,4}[./-] ?\d\d?[./-] ?\d{1,4}|\d\d?[./-] ?(\d\d?\.?|\d{4})|\d{4}[./-](0?\d|1[0-2])|` +
		`\d\d?[ ./-]*` + month + `([ ./-]+\d{1,4})?|` + month + `[ ./-]*\d{1,4}(,? \d{4})?`
	clock   = `\d+:\d\d?(:\d\d?([.,]\d+)?)?( ?[ap]m)?|\d\d?( ?[ap]m| [ap])`
	moment  = `(` + date + `)([ t](` + clock + `))?|` + clock
	keyword = `true|false|pravda|nepravda|#n/a|#[a-z/0]+[!?]`
)

var (
	// converted is what a spreadsheet, in English, Czech or Slovak, takes for something other than text.
	converted = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^(` + amount + `|` + moment + `|` + keyword + `)$`)
	})
	// unharmed numbers are shown and saved as they were written. Excel rounds longer ones.
	unharmed = regexp.MustCompile(`^(0|[1-9]\d{0,10})$`)
)

// Text is Inert, with an apostrophe also before a value that a spreadsheet would change
// into a number, a date or the like.
func Text(value string) string {
	value = Inert(value)
	if converted().MatchString(value) && !unharmed.MatchString(value) {
		return "'" + value
	}
	return value
}
