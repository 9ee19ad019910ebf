// Package spreadsheet writes CSV files as Excel expects them.
package spreadsheet

import (
	"bytes"
	"encoding/csv"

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
	writer.Comma = rune(say.Text("round.csv_separator")[0])
	writer.UseCRLF = true
	return File{data, writer}
}

// Add writes a row. A cell that holds anybody's own text goes through sheet.Text or sheet.Inert first.
func (f File) Add(cells ...string) {
	_ = f.writer.Write(cells) // a buffer takes everything
}

// Bytes is the file so far.
func (f File) Bytes() []byte {
	f.writer.Flush()
	return f.data.Bytes()
}
