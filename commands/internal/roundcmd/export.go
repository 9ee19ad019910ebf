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
	"pondbot/commands/internal/rounds"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/round"
)

// maxExportBytes is what Discord is sure to take.
const maxExportBytes = 8 << 20

// exportTyped gives moderators the channel's rounds, and anybody else only their own latest.
func (h Handlers) exportTyped(c *play.Call) (chat.Reply, error) {
	host, limit := c.Member.ID, 1
	if c.Moderator {
		host = ""
	}
	if c.Bool("all", false) {
		if err := c.NeedModerator(); err != nil {
			return chat.Reply{}, err
		}
		limit = noLimit
	}
	chosen, err := h.newest(c, host, limit)
	if err == nil && len(chosen) == 0 {
		chosen, err = h.newest(c, "", 1) // to say whose it is
	}
	switch {
	case err != nil:
		return chat.Reply{}, err
	case len(chosen) == 0:
		return chat.Reply{}, c.Refuse("round.none_kept")
	}
	if err := needHost(c, chosen[0].Host); err != nil {
		return chat.Reply{}, err
	}
	return h.export(c, chosen)
}

func (h Handlers) exportOne(c *play.Call, r rounds.Round) (chat.Reply, error) {
	return h.export(c, []rounds.Round{r})
}

func (h Handlers) export(c *play.Call, chosen []rounds.Round) (chat.Reply, error) {
	effort := play.Medium
	if len(chosen) > 1 {
		effort = play.Heavy
	}
	var data []byte
	var rows int
	err := c.Work(effort, func() (err error) {
		data, rows, err = h.writeCSV(c, chosen)
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	newest := chosen[len(chosen)-1]
	name := "results-" + newest.Clock.Opened.UTC().Format(time.DateOnly) + ".csv"
	return c.Reply(show.Message(gold,
		show.If(len(chosen) == 1, h.title(c.Say, newest)), show.Text(c.Say.Count("round.exported", int64(rows))),
		show.Files(chat.File{Name: name, Data: data}), show.If(!newest.Closed, show.Small(c.Say.Text("round.exported_open")))))
}

// writeCSV writes for Excel as it is set up in the reader's country.
func (h Handlers) writeCSV(c *play.Call, chosen []rounds.Round) (data []byte, rows int, err error) {
	out := bytes.NewBufferString("\ufeff")
	writer := csv.NewWriter(out)
	writer.Comma, writer.UseCRLF = rune(c.Say.Text("round.csv_separator")[0]), true
	write := func(record []string, started string) {
		if c.Bool("all", false) {
			record = append(record, started)
		}
		_ = writer.Write(record) // a buffer takes everything
	}
	write(strings.Split(c.Say.Text("round.csv_header"), ","), c.Say.Text("round.csv_started"))
	for _, r := range chosen {
		results, err := h.results(c, r)
		if err != nil {
			return nil, 0, err
		}
		for _, result := range results {
			write(h.csvRecord(c.Say, r, result.Entry), r.Clock.Opened.UTC().Format(time.DateTime))
		}
		if writer.Flush(); out.Len() > maxExportBytes {
			return nil, 0, c.Limit("round.export_too_big")
		}
		rows += len(results)
	}
	return out.Bytes(), rows, nil
}

func (h Handlers) csvRecord(say text.Language, r rounds.Round, e round.Entry) []string {
	right := say.Text("round.csv_no")
	if e.Attempt.Solved {
		right = say.Text("round.csv_yes")
	}
	// In English the column holds the command's name, which scripts may rely on.
	game := r.Game
	if say != text.English {
		game = say.Text(h.game(r).Info().Title)
	}
	return []string{
		textCell(e.Player.ID), textCell(e.Player.Name), game, textCell(e.Attempt.Task),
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
