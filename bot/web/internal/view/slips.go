package view

import (
	"slices"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"pondbot/bot/web/internal/seats"
	"pondbot/commands/chat"
)

// Slip is a pupil's personal code, and where to use it.
type Slip struct {
	Pupil seats.Slip
	Invitation
}

// SlipsPage is made to be printed and cut up. A room with no class has no title and no slips.
func (l *Language) SlipsPage(class chat.Localised, slips []Slip) string {
	alphabet := collate.New(language.Make(l.Tag), collate.Numeric)
	slices.SortStableFunc(slips, func(a, b Slip) int { return alphabet.CompareString(a.Pupil.Name, b.Pupil.Name) })
	return draw(l, "slips page", struct {
		Class chat.Localised
		Slips []Slip
	}{class, slips})
}
