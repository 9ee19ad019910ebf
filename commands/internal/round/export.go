package round

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/spreadsheet"
	"pondbot/commands/internal/text"
	"pondbot/commands/sheet"
	"pondbot/commands/store"
)

// maxExportBytes is what Discord is sure to take.
const maxExportBytes = 8 << 20

func (h Handlers) exportTyped(c *play.Call) (chat.Reply, error) {
	choose := ownNewest
	all := c.Bool("all", false)
	switch {
	case all && c.Has(roundOption):
		return chat.Reply{}, c.Refuse("round.all_or_one")
	case c.Has(roundOption):
		return h.onTyped(h.exportOne)(c)
	case all:
		choose = everyRound
	case c.Moderator:
		choose = teachersNewest
	}
	chosen, err := play.Read(c, func(tx *store.Tx) []Round {
		chosen, err := choose(c, tx)
		tx.Fail(err)
		return chosen
	})
	if err == nil && chosen == nil {
		err = c.Refuse("round.none_kept")
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return h.export(c, chosen)
}

func everyRound(c *play.Call, tx *store.Tx) ([]Round, error) {
	if err := c.NeedModerator(); err != nil {
		return nil, err
	}
	return newestRounds(tx, c.Channel, noLimit), nil
}

func ownNewest(c *play.Call, tx *store.Tx) ([]Round, error) {
	own := newestHostedBy(tx, c.Channel, c.Member.ID, 1)
	if others := newestRounds(tx, c.Channel, 1); own == nil && others != nil {
		return nil, needHost(c, others[0].Host)
	}
	return own, nil
}

// teachersNewest passes over the rounds that pupils have started since their teacher's.
func teachersNewest(c *play.Call, tx *store.Tx) ([]Round, error) {
	official := newestOfficial(tx, c.Channel)
	if official == nil && newestRounds(tx, c.Channel, 1) != nil {
		return nil, c.Refuse("round.none_official")
	}
	return official, nil
}

func (h Handlers) exportOne(c *play.Call, r Round) (chat.Reply, error) {
	return h.export(c, []Round{r})
}

func (h Handlers) export(c *play.Call, chosen []Round) (chat.Reply, error) {
	// The file has each player's task, which for a code is its answer.
	for _, r := range chosen {
		if r.Host.ID != c.Member.ID {
			continue
		}
		if err := r.keepSecret(c); err != nil {
			return chat.Reply{}, err
		}
	}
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
		show.If(len(chosen) == 1, h.title(c.Say, newest)),
		show.Text(c.Say.Count("round.exported", int64(rows))),
		show.Files(chat.File{Name: name, Data: data}),
		show.If(!newest.Closed, show.Small(c.Say.Text("round.exported_open"))),
	))
}

// writeCSV adds new columns at the end only, since scripts rely on their places.
func (h Handlers) writeCSV(c *play.Call, chosen []Round) (data []byte, rows int, err error) {
	say := c.Say
	file := spreadsheet.New(say)
	hasSeveralTasks := slices.ContainsFunc(chosen, func(r Round) bool { return r.More != nil })
	write := func(record []string, started string, about []string, tasksSolved string) {
		if c.Bool("all", false) {
			record = append(record, started)
		}
		record = append(record, about...)
		if hasSeveralTasks {
			record = append(record, tasksSolved)
		}
		file.Add(record...)
	}
	write(strings.Split(say.Text("round.csv_header"), ","), say.Text("round.csv_started"),
		strings.Split(say.Text("round.csv_about"), ","), say.Text("round.csv_tasks_solved"))

	hosts := hostNames(say, chosen)
	for _, r := range chosen {
		results, err := play.Read(c, r.allResults)
		if err != nil {
			return nil, 0, err
		}
		started := r.Clock.Opened.UTC().Format(time.DateTime)
		about := []string{sheet.Text(r.Title), sheet.Text(hosts[r.Host]), r.Difficulty.Name(say)}
		for _, result := range results {
			write(h.csvRecord(say, r, result), started, about, strconv.Itoa(result.TasksSolved()))
		}
		if len(file.Bytes()) > maxExportBytes {
			return nil, 0, c.Limit("round.export_too_big")
		}
		rows += len(results)
	}
	return file.Bytes(), rows, nil
}

// hostNames tells a teacher from a pupil who has taken their name.
func hostNames(say text.Language, chosen []Round) map[chat.Member]string {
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

func (h Handlers) csvRecord(say text.Language, r Round, result Result) []string {
	right := say.Text("round.csv_no")
	if result.Solved {
		right = say.Text("round.csv_yes")
	}
	// In English the column holds the command's name, which scripts may rely on.
	game := r.Game
	if say != text.English {
		game = say.Text(h.game(r).Info().Title)
	}
	return []string{
		sheet.Text(result.Player.ID), sheet.Text(result.Player.Name), game, sheet.Text(result.Task),
		right, strconv.Itoa(result.Tries), strconv.Itoa(result.Seconds), strconv.Itoa(result.Points),
	}
}
