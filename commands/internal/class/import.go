package class

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/class/roster"
	"pondbot/commands/internal/paste"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// This file makes a column of the gradebook from the judge's CSV.

const (
	// fullScore is what the judge gives at most.
	fullScore  = 10
	maxImports = 100
)

// score is a row of the file that has one.
type score struct {
	Pupil  string `json:"pupil"`
	Points int    `json:"points"`
}

// readScores counts the rows that were not judged, which get no mark.
func readScores(c *play.Call, rows [][]string) (scores []score, unjudged int, err error) {
	rows = withoutTitle(rows, func(cell string) bool {
		return strings.EqualFold(cell, "pupil") || strings.EqualFold(cell, "score")
	})
	if len(rows) < 2 {
		return nil, 0, c.Refuse("class.not_judges")
	}
	column := func(heading string) int {
		return slices.IndexFunc(rows[0], func(cell string) bool { return strings.EqualFold(cell, heading) })
	}
	pupils, points := column("pupil"), column("score")
	switch {
	case pupils < 0 || points < 0:
		return nil, 0, c.Refuse("class.not_judges")
	case len(rows)-1 > 2*roster.MaxPupils:
		return nil, 0, c.Limit("class.list_too_long", text.Int("limit", 2*roster.MaxPupils))
	}
	for _, row := range rows[1:] {
		if row[points] == "" {
			unjudged++
			continue
		}
		// A teacher may have given half a point more.
		n, err := strconv.ParseFloat(strings.Replace(row[points], ",", ".", 1), 64)
		if inRange := n >= 0 && n <= fullScore; err != nil || !inRange {
			typed := text.Str("typed", text.Quote(row[points]))
			return nil, 0, c.Refuse("class.bad_score", text.Str("name", text.Quote(row[pupils])), typed)
		}
		scores = append(scores, score{text.Clip(row[pupils], longestName), int(n*fullMark/fullScore + 0.5)})
	}
	return scores, unjudged, nil
}

func (h Handlers) importFile(c *play.Call, r roster.Roster) (chat.Reply, error) {
	title, err := importTitle(c)
	if err != nil {
		return chat.Reply{}, err
	}
	rows, err := receiveTable(c)
	if err != nil {
		return chat.Reply{}, err
	}
	scores, unjudged, err := readScores(c, rows)
	if err != nil {
		return chat.Reply{}, err
	}
	state := importing{Assignment: play.NewSortedID(), Unjudged: unjudged}
	err = c.Records.Write(func(tx *store.Tx) error {
		taken := store.Column[string](tx.Query(`SELECT title FROM imports WHERE class = ?`, r.ID))
		if len(taken) >= maxImports {
			return c.Limit("class.too_many_imports", text.Int("limit", maxImports))
		}
		tx.Exec(`INSERT INTO imports VALUES (?, ?, ?)`, r.ID, state.Assignment, freeTitle(title, taken))
		r.NoteWork(tx, c.Member.ID)
		state.Unmatched = giveMatched(tx, roster.Find(c, tx), state.Assignment, scores)
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	question := matching{Class: r.ID}
	if state.Unmatched != nil {
		question.Paste, _ = imports.Keep(c, state) // if that fails, the first answer is refused
	}
	return h.askWho(c, r, state, question)
}

// importTitle is the option, or else the file's name without what the judge adds.
func importTitle(c *play.Call) (string, error) {
	file, _ := c.Option(paste.FileOption)
	stem := strings.TrimSuffix(strings.TrimSuffix(file.File.Name, path.Ext(file.File.Name)), "-marks")
	title, err := readName(c, c.Text("title", text.Clip(stem, longestName)))
	return cmp.Or(title, c.ToUser.Text("class.import_title")), err
}

// freeTitle numbers a title that is taken. The judge's file has the same name each week, and must replace nothing.
func freeTitle(title string, taken []string) string {
	free := title
	for n := 2; slices.Contains(taken, free); n++ {
		free = title + " (" + strconv.Itoa(n) + ")"
	}
	return free
}

// giveMatched marks each pupil who fits one row, and whom that row alone fits. It returns the other rows.
func giveMatched(tx *store.Tx, r roster.Roster, assignment string, scores []score) (unmatched []score) {
	fitting := make([][]roster.Pupil, len(scores))
	rowsOf := map[int64]int{}
	for i, s := range scores {
		fitting[i] = pupilsCalled(tx, r, s.Pupil)
		for _, pupil := range fitting[i] {
			rowsOf[pupil.Number]++
		}
	}
	for i, s := range scores {
		if len(fitting[i]) == 1 && rowsOf[fitting[i][0].Number] == 1 {
			giveImported(tx, Cell{assignment, fitting[i][0].Number}, s)
		} else {
			unmatched = append(unmatched, s)
		}
	}
	return unmatched
}

// moodlesNumber is what the judge tells namesakes apart by. It is no school id, though it may equal one.
var moodlesNumber = regexp.MustCompile(`\(\d+\)$`)

// pupilsCalled goes by ids, names at school and earlier answers. A nickname proves nothing, as pupils choose theirs.
func pupilsCalled(tx *store.Tx, r roster.Roster, name string) []roster.Pupil {
	const byAlias = `SELECT line FROM roster JOIN aliases ON line = number WHERE class = ? AND aliases.name = ?`
	answered := store.Column[int64](tx.Query(byAlias, r.ID, roster.Likeness(name)))
	words := roster.Words(moodlesNumber.ReplaceAllString(name, ""))
	return r.Where(func(p roster.Pupil) bool {
		mailbox, _, _ := strings.Cut(p.KnownAs, "@")
		isLongID := looksLikeID(p.KnownAs) && len(p.KnownAs) > 2
		hasID := isLongID && slices.Contains(words, roster.Likeness(p.KnownAs))
		fits := p.IsCalled(name) || hasID || roster.Likeness(mailbox) == roster.Likeness(name)
		return !p.Removed && !p.Erased() && (fits || slices.Contains(answered, p.Number))
	})
}

func giveImported(tx *store.Tx, cell Cell, s score) {
	tx.Exec(`INSERT OR REPLACE INTO marks VALUES (?, ?, FALSE, ?, ?)`, cell.Line, cell.Assignment, s.Points, time.Now())
}
