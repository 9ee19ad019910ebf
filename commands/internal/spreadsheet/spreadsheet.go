// Package spreadsheet writes CSV files in which what people typed stays text.
package spreadsheet

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"strings"

	"pondbot/commands/internal/text"
)

// File is a CSV file, in UTF-8 with a byte order mark.
type File struct {
	data   *bytes.Buffer
	writer *csv.Writer
}

// New starts a file for Excel as it is set up where a language is spoken.
func New(say text.Language) File {
	data := bytes.NewBufferString("\ufeff")
	writer := csv.NewWriter(data)
	writer.Comma, writer.UseCRLF = rune(say.Text("round.csv_separator")[0]), true
	return File{data, writer}
}

// Add writes a row. A cell that holds anybody's own text goes through Text or Inert first.
func (f File) Add(cells ...string) {
	_ = f.writer.Write(cells) // a buffer takes everything
}

// Bytes is the file so far.
func (f File) Bytes() []byte {
	f.writer.Flush()
	return f.data.Bytes()
}

// A spreadsheet that is set up for the other separator starts a new cell at either.
var formula = regexp.MustCompile(`(^|[,;][ "]*)([=+@-])`)

// Inert puts a value on one line, with an apostrophe before whatever a spreadsheet would run.
func Inert(value string) string { return formula.ReplaceAllString(text.OneLine(value), "$1'$2") }

// anyMonth matches the name of a month in any of the bot's languages.
func anyMonth() string {
	var names []string
	for _, say := range text.Languages {
		names = append(names, strings.Fields(strings.ReplaceAll(say.Text("calendar.months"), ",", " "))...)
	}
	return "(" + strings.Join(names, "|") + ")"
}

const (
	number = `(\d+|\d{1,3}([ ,.]\d{3})+)([.,]\d*)?|[.,]\d+`
	amount = `\(?(\p{Sc} ?)?(` + number + `)(e[+-]?\d+)? ?(%|\p{Sc}|kč)?[)+-]?|\d+ \d+/\d+`
	date   = `\d{1,4}[./-] ?\d\d?[./-] ?\d{1,4}|\d\d?[./-] ?(\d\d?\.?|\d{4})|\d{4}[./-](0?\d|1[0-2])|` +
		`\d\d?[ ./-]*MONTH([ ./-]+\d{1,4})?|MONTH[ ./-]*\d{1,4}(,? \d{4})?`
	clock   = `\d+:\d\d?(:\d\d?([.,]\d+)?)?( ?[ap]m)?|\d\d?( ?[ap]m| [ap])`
	keyword = `true|false|pravda|nepravda|#n/a|#[a-z/0]+[!?]`
)

var (
	// converted is what a spreadsheet, in English, Czech or Slovak, takes for something other than text.
	converted = regexp.MustCompile(`(?i)^(` + amount + `|(` + strings.ReplaceAll(date, "MONTH", anyMonth()) + `)([ t](` + clock + `))?|` + clock + `|` + keyword + `)$`)
	// unharmed numbers are shown and saved as they were written. Excel rounds longer ones.
	unharmed = regexp.MustCompile(`^(0|[1-9]\d{0,10})$`)
)

// Text is Inert, with an apostrophe also before a value that a spreadsheet would change into a number, a date or the like.
func Text(value string) string {
	if value = Inert(value); converted.MatchString(value) && !unharmed.MatchString(value) {
		return "'" + value
	}
	return value
}
