package kurucmd

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"pondbot/commands/chat"
	"pondbot/commands/internal/paste"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/kuru"
)

const (
	linesPerPage = 8
	mostPages    = 8
	pageLength   = 1700
	// quickProof bytes hold some 600 statements. The time to trim a contradiction grows with their square.
	quickProof = 8 << 10
)

// generated stands in a control's ID in place of a note, and is followed by a recipe.
const generated = "new"

// why shows a page of a proof. Its arguments are a note and a puzzle's number, or
// generated and a recipe, and then the page from 0.
func why(c *play.Call, private bool) (chat.Reply, error) {
	source, which := c.Arg(0), cmp.Or(c.Arg(1), c.Value(0))
	written, err := subject(c, source, which)
	if err != nil {
		return chat.Reply{}, err
	}
	var message chat.Message
	var page, pages int
	effort := play.Medium
	if len(written) > quickProof {
		effort = play.Heavy
	}
	err = c.Work(effort, func() error {
		puzzles, err := kuru.Parse(strings.NewReader(written))
		if err != nil {
			return err
		}
		explanation, err := puzzles[0].Explain()
		if err == nil {
			message, page, pages = proofPage(tell(c.Say, puzzles[0]), explanation, c.IntArg(2))
		}
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	button := func(control string, page int, key string, disabled bool) chat.Button {
		return chat.Button{ID: play.ID(control, source, which, strconv.Itoa(page)), Label: c.Say.Text(key), Disabled: disabled}
	}
	var buttons []chat.Button
	if pages > 1 {
		buttons = append(buttons,
			button(pageControl, page-1, "paste.button_back", page == 0),
			button(pageControl, page+1, "paste.button_next", page == pages-1))
	}
	if private {
		buttons = append(buttons, button(shareControl, page, "paste.button_share", false))
	}
	message.Rows = play.Rows(3, buttons...)
	return c.Reply(message)
}

// subject finds the puzzle that a control is about, in the contest format.
func subject(c *play.Call, source, which string) (string, error) {
	if source == generated {
		r, err := readRecipe(c, which)
		if err != nil {
			return "", err
		}
		return r.puzzle().String(), nil
	}
	kept, err := pasted.Find(c, source)
	if err != nil {
		return "", err
	}
	number, _ := strconv.Atoi(which)
	if number < 1 || number > len(kept) || kept[number-1] == "" {
		return "", c.Refuse("general.unknown")
	}
	return kept[number-1], nil
}

// proofPage draws the wanted page, or the nearest that there is. A long proof is one page with a file.
func proofPage(t teller, e kuru.Explanation, wanted int) (message chat.Message, page, pages int) {
	message.Text = t.claim(e)
	if t.names != nil {
		message.Text = text.Lines(message.Text, t.cast())
	}
	if len(t.Statements) <= fewStatements {
		message.Text = text.Paragraphs(message.Text, t.statements())
	}
	lines := t.proof(e)
	all := slices.Collect(slices.Chunk(lines, linesPerPage))
	room := pageLength - utf8.RuneCountInString(message.Text)
	tooLong := func(lines []string) bool { return utf8.RuneCountInString(text.Lines(lines...)) > room }
	if len(all) > mostPages || slices.ContainsFunc(all, tooLong) {
		all = [][]string{lines}
	}
	page, pages = max(0, min(wanted, len(all)-1)), len(all)
	paste.AddLines(t.say, &message, "why.txt", all[page], pageLength)
	if pages > 1 {
		message.Text = text.Paragraphs(message.Text, t.say.Text("kuru.page", text.Int("page", page+1), text.Int("pages", pages)))
		e.Steps = e.Steps[:min(len(e.Steps), (page+1)*linesPerPage)] // the doors fill in as the pages turn
	}
	if e.Verdict == kuru.Several && !short(e.Freedom.Count) {
		message.Files = append(message.Files, chat.File{Name: "count.txt", Data: []byte(e.Freedom.Count.String() + "\n")})
	}
	message.Files = append(message.Files, t.proofPictures(e)...)
	return message, page, pages
}
