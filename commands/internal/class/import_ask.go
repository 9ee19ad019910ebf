package class

import (
	"cmp"
	"slices"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/class/roster"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/round"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// This file asks the teacher, one by one, about the rows of an import that fit no pupil or several.

// importing is what is left to do of an import.
type importing struct {
	Assignment string  `json:"assignment"`
	Unmatched  []score `json:"unmatched"`
	Unjudged   int     `json:"unjudged"`
}

const imports = play.Pastes[importing]("class-import")

// matching is the question about one of the unmatched rows. Menu tells its menus apart.
type matching struct {
	Class, Paste string
	Row, Menu    int
}

func (m matching) Valid() bool { return m.Row >= 0 }

// askWho shows how the import stands, and the next question if there is one.
func (h Handlers) askWho(c *play.Call, r roster.Roster, state importing, question matching) (chat.Reply, error) {
	a, err := play.Read(c, func(tx *store.Tx) Assignment {
		return h.findAssignment(c, tx, r.ID, state.Assignment, round.EveryLine)
	})
	if err == nil && a.ID == "" {
		err = c.Refuse("general.note_gone")
	}
	if err != nil {
		return chat.Reply{}, err
	}
	say := c.Say
	unmarked := slices.DeleteFunc(r.Present(), func(p roster.Pupil) bool { return a.stored[p.Number].Given })
	status := append(show.Heading("🎓 "+text.Verbatim(a.Title)), show.Text(
		say.Text("class.imported", text.Int("marked", len(a.stored)), text.Int("pupils", len(r.Present()))))...)

	if question.Row >= len(state.Unmatched) || len(unmarked) == 0 {
		return c.Reply(show.Message(roster.Chalk, status, leftBlank(say, unmarked, state.Unjudged),
			show.Buttons(gradebookControl.Button(say.Text("class.button_gradebook"), r.ID))))
	}
	row := state.Unmatched[question.Row]
	number := text.Int("number", question.Row+1)
	who := say.Text("class.who_is", text.Str("name", text.Verbatim(row.Pupil)), text.Int("mark", row.Points))
	return c.Reply(show.Message(roster.Chalk,
		status,
		show.Divider(),
		show.Text(who),
		show.Small(say.Text("class.question_of", number, text.Int("all", len(state.Unmatched)))),
		candidateMenus(say, question, likeliestFirst(unmarked, row.Pupil)),
		show.Buttons(skipRowControl.Button(say.Text("class.button_nobody"), question)),
	))
}

func leftBlank(say text.Language, unmarked []roster.Pupil, unjudged int) show.Part {
	const mostNamed = 10
	var names, lines []string
	for _, pupil := range unmarked {
		names = append(names, text.Verbatim(pupil.Label()))
	}
	if names != nil {
		lines = append(lines, say.Text("class.left_blank", text.Str("names", say.ListSome(names, mostNamed))))
	}
	if unjudged > 0 {
		lines = append(lines, say.Text("class.unjudged", text.Int("rows", unjudged)))
	}
	return show.Small(lines...)
}

// likeliestFirst goes by how much of a pupil's words the name has.
func likeliestFirst(pupils []roster.Pupil, name string) []roster.Pupil {
	const stem = 4
	packed := strings.Join(roster.Words(name), "")
	shared := func(p roster.Pupil) (letters int) {
		for _, word := range roster.Words(p.Described()) {
			if strings.Contains(packed, word) {
				letters += len(word)
			} else if len(word) > stem && strings.Contains(packed, word[:stem]) {
				letters += stem
			}
		}
		return letters
	}
	slices.SortStableFunc(pupils, func(a, b roster.Pupil) int { return cmp.Compare(shared(b), shared(a)) })
	return pupils
}

func candidateMenus(say text.Language, question matching, pupils []roster.Pupil) (menus show.Part) {
	const perMenu, longestLabel = 25, 50
	for some := range slices.Chunk(pupils, perMenu) {
		question.Menu = len(menus)
		menu := &chat.Menu{ID: matchControl.ID(question), Placeholder: say.Text("class.pick_pupil")}
		if question.Menu > 0 {
			menu.Placeholder = say.Text("class.more_pupils")
		}
		for _, pupil := range some {
			label := text.Clip(pupil.Described(), longestLabel)
			menu.Items = append(menu.Items, chat.Item{Value: pupil.Value(), Label: label})
		}
		menus = append(menus, show.Menu(menu)...)
	}
	return menus
}

// answerWho takes a menu's choice, which it remembers for the next file, or with none skips the row.
func (h Handlers) answerWho(c *play.Call, question matching) (chat.Reply, error) {
	return withClass(c, question.Class, forTeacher(func(c *play.Call, r roster.Roster) (chat.Reply, error) {
		state, err := imports.Find(c, question.Paste)
		pupil, picked := r.WithValue(c.Value(0))
		if err == nil && picked && question.Row < len(state.Unmatched) {
			row := state.Unmatched[question.Row]
			err = c.Records.Write(func(tx *store.Tx) error {
				giveImported(tx, Cell{state.Assignment, pupil.Number}, row)
				tx.Exec(`DELETE FROM aliases WHERE name = ? AND line IN (SELECT number FROM roster WHERE class = ?)`,
					roster.Likeness(row.Pupil), r.ID)
				tx.Exec(`INSERT INTO aliases VALUES (?, ?)`, pupil.Number, roster.Likeness(row.Pupil))
				return nil
			})
		}
		if err != nil {
			return chat.Reply{}, err
		}
		return h.askWho(c, r, state, matching{Class: r.ID, Paste: question.Paste, Row: question.Row + 1})
	}))
}

// forgetAnswers is for an import that is being dropped, as a wrong answer would otherwise hold for every later file.
func forgetAnswers(tx *store.Tx, class, assignment string) {
	tx.Exec(`DELETE FROM aliases WHERE line IN (
		SELECT line FROM marks JOIN imports ON imports.id = assignment WHERE class = ? AND assignment = ?)`,
		class, assignment)
}
