package scores

import (
	"cmp"
	"slices"

	"pondbot/commands/chat"
	"pondbot/commands/store"
)

// Standing is a line of a table.
type Standing struct {
	Member        chat.Member
	Place, Points int
}

// Standings takes a query for members, names and points. It leaves out those who have not scored,
// so that no table tells who failed. Equal points share a place, and stand in the order of their names.
func Standings(query store.Query) (table []Standing) {
	for row := range query.Rows() {
		var s Standing
		row.Scan(&s.Member.ID, &s.Member.Name, &s.Points)
		if s.Points > 0 {
			table = append(table, s)
		}
	}
	slices.SortFunc(table, func(a, b Standing) int {
		return cmp.Or(
			cmp.Compare(b.Points, a.Points),
			cmp.Compare(a.Member.Name, b.Member.Name), cmp.Compare(a.Member.ID, b.Member.ID))
	})
	for i := range table {
		table[i].Place = i + 1
		if i > 0 && table[i].Points == table[i-1].Points {
			table[i].Place = table[i-1].Place
		}
	}
	return table
}

// Leaders has the IDs of those who stand first.
func Leaders(table []Standing) (members []string) {
	for _, row := range table {
		if row.Place == 1 {
			members = append(members, row.Member.ID)
		}
	}
	return members
}
