package roundcmd

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"strconv"
	"strings"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/round"
)

// maxExportBytes is what Discord is sure to take.
const maxExportBytes = 8 << 20

func export(c *play.Call) (chat.Reply, error) {
	rounds, err := exportable(c)
	if err != nil {
		return chat.Reply{}, err
	}
	var data []byte
	var rows int
	err = c.Work(play.Medium, func() (err error) {
		data, rows, err = writeCSV(c, rounds)
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	if len(data) > maxExportBytes {
		return chat.Reply{}, c.Limit("round.export_too_big")
	}
	newest := rounds[len(rounds)-1]
	words := c.Say.Count("round.exported", int64(rows))
	if len(rounds) == 1 {
		words = text.Lines(title(c.Say, newest), words)
	}
	if !newest.Closed {
		words = text.Lines(words, c.Say.Text("round.exported_open"))
	}
	name := "results-" + newest.Clock.Opened.UTC().Format(time.DateOnly) + ".csv"
	return c.Reply(chat.Message{Text: words, Files: []chat.File{{Name: name, Data: data}}})
}

// exportable gives moderators the channel's rounds, and anybody else only their own latest.
func exportable(c *play.Call) ([]sheet, error) {
	anyRound := func(sheet) bool { return true }
	if c.Control != "" || (!c.Moderator && !c.Bool("all", false)) {
		s, err := hostedSheet(c, anyRound, "round.none_kept")
		return []sheet{s}, err
	}
	if err := c.NeedModerator(); err != nil {
		return nil, err
	}
	rounds := allSheets(c, anyRound)
	if len(rounds) == 0 {
		return nil, c.Refuse("round.none_kept")
	}
	if !c.Bool("all", false) {
		rounds = rounds[len(rounds)-1:]
	}
	return rounds, nil
}

// writeCSV writes for Excel as it is set up in the reader's country.
func writeCSV(c *play.Call, rounds []sheet) (data []byte, rows int, err error) {
	header := strings.Split(c.Say.Text("round.csv_header"), ",")
	dated := c.Bool("all", false)
	if dated {
		header = append(header, c.Say.Text("round.csv_started"))
	}
	records := [][]string{header}
	for _, s := range rounds {
		for _, e := range s.ranked(c) {
			record := csvRecord(c.Say, s, e)
			if dated {
				record = append(record, s.Clock.Opened.UTC().Format(time.DateTime))
			}
			records = append(records, record)
		}
	}

	out := bytes.NewBufferString("\ufeff")
	writer := csv.NewWriter(out)
	writer.Comma, writer.UseCRLF = rune(c.Say.Text("round.csv_separator")[0]), true
	err = writer.WriteAll(records)
	return out.Bytes(), len(records) - 1, err
}

func csvRecord(say text.Language, s sheet, e round.Entry) []string {
	right := say.Text("round.csv_no")
	if e.Attempt.Solved {
		right = say.Text("round.csv_yes")
	}
	return []string{
		textCell(e.Player.ID), textCell(e.Player.Name), s.Game, textCell(e.Attempt.Task),
		right, strconv.Itoa(e.Attempt.Tries), strconv.Itoa(e.Seconds), strconv.Itoa(e.Points),
	}
}

// notPlainText matches what a spreadsheet might take for a formula, a number, a date or a truth value.
var notPlainText = regexp.MustCompile(`(?i)^\PL|^(true|false|pravda|nepravda)$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\pL*\W*\d`)

var formulaAfterSeparator = regexp.MustCompile(`([,;][ "]*)([=+@-])`)

// textCell puts a value on one line, behind an apostrophe if it would not otherwise stay text.
func textCell(value string) string {
	value = strings.Join(strings.Fields(value), " ")
	// Excel set up for the other separator would start a new cell there.
	value = formulaAfterSeparator.ReplaceAllString(value, "$1'$2")
	if notPlainText.MatchString(value) {
		return "'" + value
	}
	return value
}
