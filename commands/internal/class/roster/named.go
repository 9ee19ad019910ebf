package roster

import (
	"slices"
	"strings"
	"unicode"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/input/typed"
)

// This file finds the pupil whom a teacher means.

// PupilOption is the option that names one.
const PupilOption = "pupil"

// MenuOf is one of the menus that a class's pupils are spread over, to pick whose work on an assignment to see.
type MenuOf struct {
	Assignment string
	Number     int
}

// PickWorkControl is such a menu.
var PickWorkControl = play.Control[MenuOf]{Name: "class-pick-work", Placement: chat.Private}

// Words lists a name's, in small letters and without accents.
func Words(name string) []string {
	separates := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return strings.FieldsFunc(typed.Fold(name), separates)
}

// Likeness is the same for "Jan Novák", "NOVAK, Jan" and "novak_jan".
func Likeness(name string) string {
	return strings.Join(slices.Sorted(slices.Values(Words(name))), " ")
}

// IsCalled reports whether a name is the pupil's id or their name at school.
func (p Pupil) IsCalled(name string) bool {
	like := Likeness(name)
	return like != "" && (like == Likeness(p.KnownAs) || like == Likeness(p.ListedName))
}

// Described has all of the pupil's names, as bare text.
func (p Pupil) Described() string { return text.Facts(p.ListedName, p.KnownAs, p.Name) }

// Named reads the option. It takes a suggestion, or a whole id or name, and never guesses.
func (r Roster) Named(c *play.Call) (Pupil, error) {
	const mostLines = 5
	written := text.OneLine(c.Text(PupilOption, ""))
	for _, fits := range []func(Pupil) bool{
		func(p Pupil) bool { return p.Value() == written },
		func(p Pupil) bool { return !p.Removed && p.KnownAs == written },
		func(p Pupil) bool { return !p.Removed && p.IsCalled(written) },
		func(p Pupil) bool { return !p.Removed && strings.EqualFold(p.Name, strings.TrimPrefix(written, "@")) },
		func(p Pupil) bool { return p.IsCalled(written) },
	} {
		switch found := r.Where(func(p Pupil) bool { return !p.Erased() && fits(p) }); {
		case len(found) == 1:
			return found[0], nil
		case len(found) > 1:
			lines := []string{c.ToUser.Text("class.which_pupil", text.Str("typed", text.Quote(written)))}
			for _, p := range found[:min(len(found), mostLines)] {
				lines = append(lines, text.Verbatim(p.Described()))
			}
			return Pupil{}, play.Refusal(lines...)
		}
	}
	return Pupil{}, c.Refuse("class.nobody_called", text.Str("typed", text.Quote(written)))
}

// Suggest completes the option, for a moderator alone.
func Suggest(c *play.Call, written string) (items []chat.Item) {
	const most, longestLabel = 25, 100
	if !c.Moderator {
		return nil
	}
	r, _ := Load(c) // a suggestion has no way to say what went wrong
	for _, p := range r.Present() {
		all := typed.Fold(p.Described())
		missing := slices.ContainsFunc(Words(written), func(word string) bool { return !strings.Contains(all, word) })
		if !missing && len(items) < most {
			items = append(items, chat.Item{Value: p.Value(), Label: text.Clip(p.Described(), longestLabel)})
		}
	}
	return items
}
