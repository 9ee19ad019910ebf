package class

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"pondbot/commands/internal/class/roster"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// This file lays a list over the roster. It takes nobody off, and whoever is there by id or by name keeps their line.

// linesOf has the line of each pupil of a list, or the zero Pupil for one who is new.
func linesOf(r roster.Roster, pupils []listed) []roster.Pupil {
	lines := make([]roster.Pupil, len(pupils))
	holders := map[string]int{}
	for i, p := range pupils {
		lines[i] = lineWithID(r, p.id)
		holders[roster.Likeness(p.label())]++
	}
	for i, p := range pupils {
		if lines[i].Number != 0 || holders[roster.Likeness(p.label())] > 1 {
			continue
		}
		namesakes := r.Where(func(line roster.Pupil) bool {
			return !line.Removed && line.IsCalled(p.label()) && !slices.Contains(lines, line)
		})
		if len(namesakes) == 1 {
			lines[i] = namesakes[0]
		}
	}
	return lines
}

func lineWithID(r roster.Roster, id string) roster.Pupil {
	line, found := r.First(func(p roster.Pupil) bool { return !p.Removed && strings.EqualFold(p.KnownAs, id) })
	if !found {
		line, _ = r.First(func(p roster.Pupil) bool { return p.Listed && strings.EqualFold(p.KnownAs, id) })
	}
	return line
}

func (p listed) label() string { return cmp.Or(p.name, p.id) }

// over is what a line becomes. A list of only ids, or of only names, leaves a line that has both as it is.
func (p listed) over(line roster.Pupil) listed {
	if p.name == "" && line.ListedName != "" {
		return listed{line.KnownAs, line.ListedName}
	}
	return p
}

// listChanges words what saving would do to a roster that has pupils already.
func listChanges(say text.Language, r roster.Roster, pupils []listed) (notes []string) {
	const mostNamed, longestShown = 3, 30
	var added, changed []string
	for i, line := range linesOf(r, pupils) {
		name := text.Verbatim(text.Clip(pupils[i].label(), longestShown))
		if line.Number == 0 || line.Removed {
			added = append(added, name)
		} else if line.Listed && !strings.EqualFold(pupils[i].over(line).id, line.KnownAs) {
			changed = append(changed, name)
		}
	}
	if added != nil && len(r.Present()) > 0 {
		notes = append(notes, say.Text("class.list_adds", text.Str("names", say.ListSome(added, mostNamed))))
	}
	if changed != nil {
		notes = append(notes, say.Text("class.list_new_ids", text.Str("names", say.ListSome(changed, mostNamed))))
	}
	return notes
}

func addListed(tx *store.Tx, r roster.Roster, pupils []listed) {
	for i, line := range linesOf(r, pupils) {
		p := pupils[i].over(line)
		if line.Number == 0 {
			tx.Exec(`INSERT INTO roster (class, known_as, name, listed, joined) VALUES (?, ?, ?, TRUE, ?)`,
				r.ID, p.id, p.name, time.Now())
			continue
		}
		tx.Exec(`UPDATE roster SET known_as = ?, name = ?, listed = TRUE, removed = FALSE WHERE number = ?`,
			p.id, p.name, line.Number)
	}
}
