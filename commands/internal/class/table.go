package class

import (
	"encoding/csv"
	"slices"
	"strings"
	"unicode/utf8"

	"pondbot/commands/internal/paste"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/input"
)

// This file reads cells as a spreadsheet copies or saves them.

// maxTableBytes is ten times what the judge writes for the largest class.
const maxTableBytes = 512 << 10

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
	written = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(written)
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

// separatorOf goes by the first line. A name may have a comma in it, so that comes last.
func separatorOf(written string) rune {
	first, _, _ := strings.Cut(strings.TrimSpace(written), "\n")
	for _, separator := range []rune{'\t', ';'} {
		if strings.ContainsRune(first, separator) {
			return separator
		}
	}
	if strings.ContainsRune(written, '\t') {
		return '\t'
	}
	return ','
}
