package class

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"pondbot/commands/internal/paste"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/input"
)

// This file reads cells as a spreadsheet copies or saves them.

// maxTableBytes is ten times what the judge writes for the largest class.
const maxTableBytes = 512 << 10

var codeFence = regexp.MustCompile("(?m)^```.*\n?")

// receiveTable reads the request's file, or else its form's field.
func receiveTable(c *play.Call) (rows [][]string, err error) {
	err = paste.WithRaw(c.Request, maxTableBytes, func(saved []byte) error {
		written := input.Decode(string(saved))
		switch {
		case strings.HasPrefix(written, "PK\x03\x04"):
			return c.Refuse("class.not_csv")
		case !utf8.ValidString(written):
			return c.Refuse("class.not_utf8")
		}
		rows = readTable(written)
		return nil
	})
	return rows, err
}

// readTable tidies each cell, gives all rows one length and leaves out the empty ones.
func readTable(written string) (rows [][]string) {
	written = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(norm.NFC.String(written))
	written = codeFence.ReplaceAllString(written, "")
	if first, rest, _ := strings.Cut(written, "\n"); strings.HasPrefix(strings.ToLower(first), "sep=") {
		written = rest // Excel's way to name the separator
	}
	reader := csv.NewReader(strings.NewReader(written))
	reader.Comma = separatorOf(written)
	reader.LazyQuotes = true
	reader.FieldsPerRecord = -1
	all, _ := reader.ReadAll() // with those settings it takes anything
	width := 0
	for _, row := range all {
		for i, cell := range row {
			// An apostrophe in front only tells a spreadsheet to leave the rest alone.
			row[i] = strings.TrimPrefix(text.OneLine(strings.ReplaceAll(cell, "\u200b", "")), "'")
		}
		if slices.ContainsFunc(row, func(cell string) bool { return cell != "" }) {
			rows = append(rows, row)
			width = max(width, len(row))
		}
	}
	for i, row := range rows {
		rows[i] = append(row, make([]string, width-len(row))...)
	}
	return rows
}

// separatorOf takes the one that most lines have. A name may have a comma in it, so that loses a tie.
func separatorOf(written string) rune {
	linesWith := func(separator rune) (count int) {
		for line := range strings.Lines(written) {
			if strings.ContainsRune(line, separator) {
				count++
			}
		}
		return count
	}
	return slices.MaxFunc([]rune{'\t', ';', ','}, func(a, b rune) int { return linesWith(a) - linesWith(b) })
}

// withoutTitle leaves out what stands above the headings. Rows that have more than a title in them need two headings
// under them to go, as a pupil might be called by one.
func withoutTitle(rows [][]string, isHeading func(string) bool) [][]string {
	const mostAbove = 10
	count := func(row []string, fits func(string) bool) int {
		return len(slices.DeleteFunc(slices.Clone(row), func(cell string) bool { return !fits(cell) }))
	}
	start, most, needed := 0, 0, 1
	for i, row := range rows[:min(len(rows), mostAbove)] {
		if headings := count(row, isHeading); headings >= needed && headings > most {
			start = i
			most = headings
		}
		if len(row) == 1 || count(row, func(cell string) bool { return cell != "" }) > 1 {
			needed = 2
		}
	}
	return rows[start:]
}
