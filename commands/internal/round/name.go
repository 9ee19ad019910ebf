package round

import (
	"strconv"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/search"

	"pondbot/commands/chat"
	"pondbot/commands/internal/class/roster"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
)

// This file finds the round that a typed command is about.

const roundOption = "round"

// onTyped makes a host's command for the round that they name, or else the open one that they mean.
func (h Handlers) onTyped(handle roundHandler) play.Handler { return h.typed(handle, false) }

// onTypedOpen is onTyped for what can only be done to an open round.
func (h Handlers) onTypedOpen(handle roundHandler) play.Handler { return h.typed(handle, true) }

func (h Handlers) typed(handle roundHandler, wantsOpen bool) play.Handler {
	return func(c *play.Call) (chat.Reply, error) {
		open, err := here(c, openRounds)
		if err != nil {
			return chat.Reply{}, err
		}
		r, found := meant(c, open)
		// One pupil can be given more time after the close too.
		forPupil := c.Has(roster.PupilOption)
		switch {
		case c.Has(roundOption):
			r, err = h.named(c, wantsOpen && !forPupil)
		case forPupil:
			err = c.Refuse("class.which_round")
		case !found:
			err = c.Refuse("round.none_open")
		}
		if err != nil {
			return chat.Reply{}, err
		}
		return forHost(handle)(c.StartedIn(r.Locale), r)
	}
}

// named takes a suggestion, a number or a whole title. It never guesses, as closing the wrong round cannot be undone.
func (h Handlers) named(c *play.Call, wantsOpen bool) (Round, error) {
	all, err := listed(c)
	if err != nil {
		return Round{}, err
	}
	written := text.OneLine(c.Text(roundOption, ""))
	matches := where(all, func(r Round) bool { return r.ID == written || "#"+strconv.Itoa(r.Number) == written })
	if len(matches) != 1 {
		loosely := looseMatcher()
		matches = where(all, func(r Round) bool {
			return strconv.Itoa(r.Number) == strings.TrimSuffix(written, ".") ||
				loosely.EqualString(h.Label(c.ToUser, r), written) ||
				(r.Title != "" && loosely.EqualString(r.Title, written))
		})
	}
	if usable := where(matches, usableBy(c, wantsOpen)); usable != nil {
		matches = usable
	}
	quoted := text.Str("typed", text.Quote(written))
	switch len(matches) {
	case 1:
		return matches[0], nil
	case 0:
		return Round{}, h.refuseWithRounds(c, c.ToUser.Text("round.no_such", quoted), h.containing(c, all, written))
	}
	return Round{}, h.refuseWithRounds(c, c.ToUser.Text("round.which", quoted), matches)
}

func (h Handlers) refuseWithRounds(c *play.Call, why string, likely []Round) error {
	const mostLines = 5
	lines := []string{why}
	for _, r := range likely[:min(len(likely), mostLines)] {
		lines = append(lines, text.Facts(text.Verbatim(h.Label(c.ToUser, r)), play.Name(c.ToUser, r.Host)))
	}
	return play.Refusal(lines...)
}

func isOpen(r Round) bool { return !r.Closed }

// canBeExtended includes a class's closed rounds, as the pupil is named only after the round.
func canBeExtended(r Round) bool { return !r.Closed || r.Class != "" }

func (h Handlers) suggestRounds(fits func(Round) bool) func(*play.Call, string) []chat.Item {
	const mostSuggestions = 25
	return func(c *play.Call, written string) (items []chat.Item) {
		all, _ := listed(c) // a suggestion has no way to say what went wrong
		usable := where(all, func(r Round) bool { return mayHost(c, r.Host) && fits(r) })
		found := h.containing(c, usable, text.OneLine(written))
		for _, r := range found[:min(len(found), mostSuggestions)] {
			var closed string
			if r.Closed {
				closed = c.ToUser.Text("round.closed")
			}
			items = append(items, chat.Item{Value: r.ID, Label: text.Facts(h.Label(c.ToUser, r), closed)})
		}
		return items
	}
}

func usableBy(c *play.Call, wantsOpen bool) func(Round) bool {
	return func(r Round) bool {
		return mayHost(c, r.Host) && (!wantsOpen || !r.Closed)
	}
}

func (h Handlers) containing(c *play.Call, among []Round, part string) []Round {
	pattern := looseMatcher().CompileString(text.Clip(part, 2*longestTitle))
	return where(among, func(r Round) bool {
		start, _ := pattern.IndexString(h.Label(c.ToUser, r))
		return part == "" || start >= 0
	})
}

// looseMatcher passes over letter case and accents.
func looseMatcher() *search.Matcher { return search.New(language.Und, search.Loose) }
