package judge

import (
	"encoding/csv"
	"errors"
	"os"
	"slices"
	"strconv"

	"pondbot/bot/judge/internal/grade"
	"pondbot/bot/judge/internal/words"
	"pondbot/commands/sheet"
)

// markSheet is the CSV. Each row is saved at once, so an interrupted class keeps the marks so far.
type markSheet struct {
	file *os.File
	rows *csv.Writer
}

func newMarkSheet(path string, semicolons bool) (*markSheet, error) {
	file, err := os.Create(path)
	if err != nil {
		return nil, err
	}
	s := &markSheet{file, csv.NewWriter(file)}
	s.rows.UseCRLF = true
	if semicolons {
		s.rows.Comma = ';'
	}
	header := []string{"\ufeffpupil", "file", "language", "score"} // Excel needs the BOM to read UTF-8
	for set := range grade.Sets {
		header = append(header, "set "+strconv.Itoa(set+1))
	}
	if err := s.write(append(header, "first failure")); err != nil {
		return nil, errors.Join(err, s.close())
	}
	return s, nil
}

// add leaves the score of a program that was not judged empty, since it is not 0.
func (s *markSheet) add(m mark) error {
	score := ""
	if m.judged {
		score = strconv.Itoa(m.report.Score())
	}
	verdicts := make([]string, grade.Sets)
	for i, set := range m.report.Sets {
		verdicts[i] = string(set.Verdict)
	}
	cell := func(text string) string { return sheet.Text(printable(text)) }
	who := []string{cell(m.pupil), cell(m.file), string(m.language), score}
	failure := cell(shorten(m.summary[words.English], 400))
	return s.write(slices.Concat(who, verdicts, []string{failure}))
}

func (s *markSheet) write(row []string) error { return s.rows.WriteAll([][]string{row}) }

func (s *markSheet) close() error { return s.file.Close() }
