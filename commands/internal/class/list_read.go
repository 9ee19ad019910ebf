package class

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"pondbot/commands/internal/class/roster"
	"pondbot/commands/internal/text"
)

// This file tells the ids from the names in a class list.

// classList is a pasted list, column by column.
type classList struct {
	// IDs has each column that could be the ids, the likeliest first. With none, pupils are known by their names.
	IDs   [][]string `json:"ids"`
	Names []string   `json:"names"`
}

// listed is one pupil of a list.
type listed struct{ id, name string }

func (l classList) pupils(idColumn int) (pupils []listed) {
	for i, name := range l.Names {
		if idColumn < len(l.IDs) {
			pupils = append(pupils, listed{l.IDs[idColumn][i], name})
		} else {
			pupils = append(pupils, listed{id: name})
		}
	}
	return pupils
}

func readList(rows [][]string) (list classList) {
	rows = withoutTitle(rows, func(cell string) bool { return isIDHeading(cell) || isNameHeading(cell) })
	var header []string
	if len(rows) > 0 && isHeader(rows) {
		header, rows = rows[0], rows[1:]
	}
	if len(rows) == 0 {
		return list
	}
	if len(rows[0]) == 1 {
		header, rows = nil, splitAtIDs(rows)
	}
	list.Names = make([]string, len(rows))
	hasNameHeadings := slices.ContainsFunc(header, isNameHeading)
	for i := range rows[0] {
		cells := columnOf(rows, i)
		var heading string
		if header != nil {
			heading = header[i]
		}
		switch {
		case isIDHeading(heading) && !isBlank(cells):
			list.IDs = slices.Insert(list.IDs, 0, cells)
		case isNameHeading(heading):
			list.addToNames(cells)
		case len(rows[0]) > 1 && (isNumbering(cells) || isSameThroughout(cells)):
		case mostLookLikeIDs(cells):
			list.IDs = append(list.IDs, cells)
		case !hasNameHeadings:
			list.addToNames(cells)
		}
	}
	return list
}

func (l *classList) addToNames(cells []string) {
	for i, cell := range cells {
		l.Names[i] = text.Join(" ", l.Names[i], cell)
	}
}

func columnOf(rows [][]string, i int) (cells []string) {
	for _, row := range rows {
		cells = append(cells, row[i])
	}
	return cells
}

// splitAtIDs is for a list whose tabs have become spaces, as in "1001 Jan Novák".
func splitAtIDs(rows [][]string) (split [][]string) {
	for _, row := range rows {
		words := strings.Fields(row[0])
		name := slices.DeleteFunc(slices.Clone(words), looksLikeID)
		id := slices.DeleteFunc(words, func(word string) bool { return !looksLikeID(word) })
		if len(id) != 1 || len(name) == 0 {
			return rows
		}
		split = append(split, []string{id[0], strings.Join(name, " ")})
	}
	return split
}

func isHeader(rows [][]string) bool {
	if slices.ContainsFunc(rows[0], isIDHeading) || slices.ContainsFunc(rows[0], isNameHeading) {
		return true
	}
	// A heading that is not known still stands out above a column of ids.
	for i, heading := range rows[0] {
		below := columnOf(rows[1:], i)
		isOdd := heading != "" && !looksLikeID(heading)
		areIDs := !slices.ContainsFunc(below, func(cell string) bool { return !looksLikeID(cell) })
		if isOdd && len(below) > 1 && areIDs {
			return true
		}
	}
	return false
}

func isIDHeading(cell string) bool {
	return isAmong(cell, func(say text.Language) string { return say.Text("class.headings_id") })
}

func isNameHeading(cell string) bool {
	return isAmong(cell, func(say text.Language) string { return say.Text("class.headings_name") })
}

func isAmong(cell string, headings func(text.Language) string) bool {
	for _, say := range text.Languages {
		for heading := range strings.SplitSeq(headings(say), ",") {
			if roster.Likeness(heading) == roster.Likeness(cell) {
				return true
			}
		}
	}
	return false
}

// looksLikeID takes a number, a username with a digit or a dot inside, or an e-mail address.
func looksLikeID(cell string) bool {
	hasSign := strings.ContainsFunc(cell, unicode.IsDigit) || strings.ContainsAny(strings.Trim(cell, "."), "@._")
	return hasSign && !strings.Contains(cell, " ")
}

func mostLookLikeIDs(cells []string) bool {
	others := slices.DeleteFunc(slices.Clone(cells), looksLikeID)
	return 2*len(others) < len(cells)
}

func isBlank(cells []string) bool { return strings.Join(cells, "") == "" }

// isNumbering reports whether the cells only count the rows.
func isNumbering(cells []string) bool {
	for i, cell := range cells {
		if strings.TrimSuffix(cell, ".") != strconv.Itoa(i+1) {
			return false
		}
	}
	return true
}

// isSameThroughout is for a column such as the class's name. Two or three pupils may well share a surname.
func isSameThroughout(cells []string) bool {
	isSame := len(slices.Compact(slices.Clone(cells))) == 1
	return isSame && (len(cells) > 3 || len(cells) > 1 && looksLikeID(cells[0]))
}
