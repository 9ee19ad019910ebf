package class

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"pondbot/commands/chat"
	"pondbot/commands/internal/class/roster"
	"pondbot/commands/internal/paste"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/sheet"
	"pondbot/commands/store"
)

// This file takes the teacher's list of the class: a form, a preview, and then the roster's new lines.

const lists = play.Pastes[classList]("class-list")

// pastedList is a list that waits to be saved, and which of its columns has the ids.
type pastedList struct {
	Class, Paste string
	IDColumn     int
}

func (p pastedList) Valid() bool { return p.IDColumn >= 0 }

func askList(c *play.Call, class string) (chat.Reply, error) {
	say := c.ToUser
	form := chat.Form{ID: listControl.ID(class), Title: say.Text("class.list_title"), Fields: []chat.Field{
		{
			Label: say.Text("class.field_list"), Placeholder: say.Text("class.field_list_hint"),
			Multiline: true, Optional: true,
		},
		{Label: say.Text("general.field_file"), Upload: paste.FileOption, Optional: true},
	}}
	return chat.Reply{Form: &form}, c.NeedModerator()
}

func receiveList(c *play.Call, r roster.Roster) (chat.Reply, error) {
	rows, err := receiveTable(c)
	if err != nil {
		return chat.Reply{}, err
	}
	list := readList(rows[:min(len(rows), 2*roster.MaxPupils)])
	switch {
	case len(list.Names) > roster.MaxPupils:
		return chat.Reply{}, c.Limit("class.list_too_long", text.Int("limit", roster.MaxPupils))
	case list.Names == nil:
		return chat.Reply{}, c.Refuse("class.list_empty")
	}
	id, kept := lists.Keep(c, list)
	if !kept {
		return chat.Reply{}, store.ErrUnwritable
	}
	return c.Reply(previewList(c.Say, r, list, pastedList{Class: r.ID, Paste: id}))
}

func pickIDColumn(c *play.Call, pasted pastedList) (chat.Reply, error) {
	return withList(c, pasted, func(r roster.Roster, list classList) (chat.Reply, error) {
		column, err := strconv.Atoi(c.Value(0))
		if err != nil || column < 0 {
			return chat.Reply{}, c.Malformed()
		}
		pasted.IDColumn = column
		return c.Reply(previewList(c.Say, r, list, pasted))
	})
}

func withList(c *play.Call, p pastedList, use func(roster.Roster, classList) (chat.Reply, error)) (chat.Reply, error) {
	return withClass(c, p.Class, forTeacher(func(c *play.Call, r roster.Roster) (chat.Reply, error) {
		list, err := lists.Find(c, p.Paste)
		if err != nil {
			return chat.Reply{}, err
		}
		return use(r, list)
	}))
}

func previewList(say text.Language, r roster.Roster, list classList, pasted pastedList) chat.Message {
	const mostShown, mostColumns = 5, 25
	pupils := list.pupils(pasted.IDColumn)
	var lines []string
	for _, p := range pupils[:min(len(pupils), mostShown)] {
		id := text.Bold(text.Verbatim(text.Clip(p.id, longestName)))
		lines = append(lines, text.Join(" ", id, text.Verbatim(text.Clip(p.name, longestName))))
	}
	if more := len(pupils) - mostShown; more > 0 {
		lines = append(lines, say.Count("round.and_more", int64(more)))
	}
	columns := &chat.Menu{ID: idColumnControl.ID(pasted)}
	for i, column := range list.IDs[:min(len(list.IDs), mostColumns)] {
		label := say.Text("class.ids_like", text.Str("id", text.Clip(column[0], longestName)))
		item := chat.Item{Value: strconv.Itoa(i), Label: label, Selected: i == pasted.IDColumn}
		columns.Items = append(columns.Items, item)
	}
	fault := faultOfList(say, pupils)
	return show.Message(roster.Chalk,
		r.Heading(say),
		show.Text(say.Count("class.list_read", int64(len(pupils)))),
		show.Text(lines...),
		show.If(len(list.IDs) > 1, show.Small(say.Text("class.which_ids")), show.Menu(columns)),
		show.If(fault == "", show.Small(listChanges(say, r, pupils)...)),
		show.Text(fault),
		show.Buttons(
			show.Only(fault == "", show.Primary(saveListControl.Button(say.Text("class.button_save_list"), pasted))),
			askListControl.Button(say.Text("class.button_paste_again"), r.ID)),
	)
}

// faultOfList is empty for a list that can be saved.
func faultOfList(say text.Language, pupils []listed) string {
	seen := map[string]bool{}
	for i, p := range pupils {
		id := text.Str("id", text.Quote(p.id))
		switch {
		case p.id == "":
			return say.Text("class.list_no_id", text.Int("row", i+1), text.Str("name", text.Quote(p.name)))
		case seen[strings.ToLower(p.id)]:
			return say.Text("class.list_twice", id)
		case sheet.Runs(p.id):
			return say.Text("class.list_formula", id)
		case max(utf8.RuneCountInString(p.id), utf8.RuneCountInString(p.name)) > longestName:
			return say.Text("class.list_long_row", text.Int("row", i+1), text.Int("limit", longestName))
		}
		seen[strings.ToLower(p.id)] = true
	}
	return ""
}

func saveList(c *play.Call, pasted pastedList) (chat.Reply, error) {
	return withList(c, pasted, func(_ roster.Roster, list classList) (chat.Reply, error) {
		pupils := list.pupils(pasted.IDColumn)
		if fault := faultOfList(c.ToUser, pupils); fault != "" {
			return chat.Reply{}, play.Refusal(fault)
		}
		err := c.Records.Write(func(tx *store.Tx) error {
			addListed(tx, roster.Find(c, tx), pupils)
			if len(roster.Find(c, tx).Present()) > roster.MaxPupils {
				return c.Limit("class.list_too_long", text.Int("limit", roster.MaxPupils))
			}
			return nil
		})
		if err != nil {
			return chat.Reply{}, err
		}
		return here(firstPage)(c)
	})
}
