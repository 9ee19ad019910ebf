package roundcmd

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/history"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/rounds"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/spreadsheet"
	"pondbot/commands/internal/text"
	"pondbot/commands/sheet"
	"pondbot/engine/round"
	"pondbot/engine/session"
)

// maxExportBytes is what Discord is sure to take.
const maxExportBytes = 8 << 20

func (h Handlers) exportTyped(c *play.Call) (chat.Reply, error) {
	choose := h.ownNewest
	switch all := c.Bool("all", false); {
	case all && c.Has(roundOption):
		return chat.Reply{}, c.Refuse("round.all_or_one")
	case c.Has(roundOption):
		return h.onTyped(h.exportOne)(c)
	case all:
		choose = h.everyRound
	case c.Moderator:
		choose = h.newestOfficial
	}
	chosen, err := choose(c)
	if err == nil && len(chosen) == 0 {
		err = c.Refuse("round.none_kept")
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return h.export(c, chosen)
}

func (h Handlers) everyRound(c *play.Call) ([]rounds.Round, error) {
	if err := c.NeedModerator(); err != nil {
		return nil, err
	}
	return h.newest(c, "", noLimit)
}

func (h Handlers) ownNewest(c *play.Call) ([]rounds.Round, error) {
	own, err := h.newest(c, c.Member.ID, 1)
	if err != nil || len(own) > 0 {
		return own, err
	}
	others, err := h.newest(c, "", 1)
	if err == nil && len(others) > 0 {
		err = needHost(c, others[0].Host)
	}
	return nil, err
}

// newestOfficial passes over the rounds that pupils have started since their teacher's.
func (h Handlers) newestOfficial(c *play.Call) ([]rounds.Round, error) {
	open := where(openRounds(c), func(r rounds.Round) bool { return r.Official })
	var closed []rounds.Round
	err := c.Read(func(sql *session.SQL) { closed = history.NewestOfficialRounds(sql, c.Channel, 1) })
	if official := merged(closed, open); err != nil || len(official) > 0 {
		return official[max(0, len(official)-1):], err
	}
	others, err := h.newest(c, "", 1)
	if err == nil && len(others) > 0 {
		err = c.Refuse("round.none_official")
	}
	return nil, err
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

// writeCSV adds new columns at the end only, since scripts rely on their places.
func (h Handlers) writeCSV(c *play.Call, chosen []rounds.Round) (data []byte, rows int, err error) {
	say, file, hosts := c.Say, spreadsheet.New(c.Say), hostNames(c.Say, chosen)
	write := func(record []string, started string, about ...string) {
		if c.Bool("all", false) {
			record = append(record, started)
		}
		file.Add(append(record, about...)...)
	}
	write(strings.Split(say.Text("round.csv_header"), ","), say.Text("round.csv_started"), strings.Split(say.Text("round.csv_about"), ",")...)
	for _, r := range chosen {
		results, err := h.results(c, r)
		if err != nil {
			return nil, 0, err
		}
		started, about := r.Clock.Opened.UTC().Format(time.DateTime), []string{sheet.Text(r.Title), sheet.Text(hosts[r.Host]), rounds.Difficulty(say, r)}
		for _, result := range results {
			write(h.csvRecord(say, r, result.Entry), started, about...)
		}
		if len(file.Bytes()) > maxExportBytes {
			return nil, 0, c.Limit("round.export_too_big")
		}
		rows += len(results)
	}
	return file.Bytes(), rows, nil
}

// hostNames tells a teacher from a pupil who has taken their name.
func hostNames(say text.Language, chosen []rounds.Round) map[chat.Member]string {
	const wholeName = 100
	names := map[chat.Member]string{}
	for _, r := range chosen {
		names[r.Host] = ""
	}
	hosts := slices.Collect(maps.Keys(names))
	for i, name := range play.Names(say, hosts, wholeName) {
		names[hosts[i]] = text.Bare(name)
	}
	return names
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
		sheet.Text(e.Player.ID), sheet.Text(e.Player.Name), game, sheet.Text(e.Attempt.Task),
		right, strconv.Itoa(e.Attempt.Tries), strconv.Itoa(e.Seconds), strconv.Itoa(e.Points),
	}
}
