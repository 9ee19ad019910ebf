package class

import (
	"database/sql"
	"slices"
	"strconv"
	"strings"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/class/roster"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/round"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
	"pondbot/engine/input/typed"
)

// This file sets a mark by hand.

const markOption = "mark"

// readMark returns a blank for "auto". It takes the words of every language.
func readMark(c *play.Call, written string) (Mark, error) {
	word := typed.Fold(text.OneLine(written))
	for _, say := range text.Languages {
		if slices.Contains(roster.Words(say.Text("class.words_excused")), word) {
			return Mark{Excused: true}, nil
		}
		if slices.Contains(roster.Words(say.Text("class.words_auto")), word) {
			return Mark{}, nil
		}
	}
	digits := strings.TrimSpace(strings.TrimSuffix(strings.TrimSuffix(word, "%"), "/100"))
	points, err := strconv.Atoi(digits)
	if err != nil || points < 0 || points > fullMark {
		return Mark{}, c.Refuse("class.bad_mark", text.Str("typed", text.Quote(written)))
	}
	return Mark{Points: points, Given: true}, nil
}

func suggestMarks(c *play.Call, written string) (items []chat.Item) {
	if mark, err := readMark(c, written); err == nil && mark.Given {
		items = append(items, chat.Item{Value: mark.Words(c.ToUser), Label: mark.Words(c.ToUser)})
	}
	return append(items,
		chat.Item{Value: "excused", Label: c.ToUser.Text("class.excused")},
		chat.Item{Value: "auto", Label: c.ToUser.Text("class.auto")})
}

func (h Handlers) markTyped(c *play.Call, r roster.Roster) (chat.Reply, error) {
	pupil, err := r.Named(c)
	if err != nil {
		return chat.Reply{}, err
	}
	assignment, err := h.namedAssignment(c, r)
	if err != nil {
		return chat.Reply{}, err
	}
	return h.setMark(c, Cell{assignment.ID, pupil.Number}, c.Text(markOption, ""))
}

func askMark(c *play.Call, cell Cell) (chat.Reply, error) {
	say := c.ToUser
	field := chat.Field{Label: say.Text("class.field_mark"), Placeholder: say.Text("class.field_mark_hint")}
	form := chat.Form{ID: markControl.ID(cell), Title: say.Text("class.button_set_mark"), Fields: []chat.Field{field}}
	return chat.Reply{Form: &form}, c.NeedModerator()
}

func (h Handlers) markSent(c *play.Call, cell Cell) (chat.Reply, error) {
	return h.setMark(c, cell, c.Value(0))
}

func (h Handlers) setMark(c *play.Call, cell Cell, written string) (chat.Reply, error) {
	if _, err := h.findWork(c, cell); err != nil {
		return chat.Reply{}, err
	}
	mark, err := readMark(c, written)
	if err != nil {
		return chat.Reply{}, err
	}
	err = c.Records.Write(func(tx *store.Tx) error {
		tx.Exec(`DELETE FROM marks WHERE line = ? AND assignment = ? AND by_hand`, cell.Line, cell.Assignment)
		if mark.Given || mark.Excused {
			points := sql.NullInt64{Int64: int64(mark.Points), Valid: mark.Given}
			tx.Exec(`INSERT INTO marks VALUES (?, ?, TRUE, ?, ?)`, cell.Line, cell.Assignment, points, time.Now())
		}
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return h.showCell(c, cell, round.FirstUnsolved)
}
