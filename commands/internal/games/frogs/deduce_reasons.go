package frogs

import (
	"pondbot/commands/internal/text"
	"pondbot/engine/frogs/deduce"
)

// This file words why a step holds.

func (t teller) reason(step deduce.Step) string {
	switch len(step.Rows) {
	case 0:
		return t.reasonFromNotes(step)
	case 1:
		return t.reasonFromRow(step)
	}
	return t.reasonFromTwoRows(step)
}

func (t teller) reasonFromNotes(step deduce.Step) string {
	say := t.say
	known := step.Before.Copies.Yes
	switch step.Idea {
	case deduce.CodeFull:
		return say.Text("deduce.why_code_full")
	case deduce.CodeNeeded:
		return say.Text("deduce.why_code_needed", text.Str("pegs", loose((known|step.Learnt.Copies.Yes).Colours())))
	case deduce.OnlyPlace:
		copies := known.InColoursOf(step.Learnt.Places.Yes)
		return say.Count("deduce.why_only_place", int64(copies.Len()), text.Str("pegs", loose(copies.Colours())))
	case deduce.UsedUp:
		copies := known.InColoursOf(step.Learnt.Places.No)
		return say.Count("deduce.why_used_up", int64(copies.Len()), text.Str("peg", loose(copies.Colours()[:1])))
	}
	return say.Text("deduce.why_try_all")
}

func (t teller) reasonFromRow(step deduce.Step) string {
	say := t.say
	row := text.Str("row", rowLetter(step.Rows[0]))
	if step.Idea == deduce.NoSnakes {
		return t.reasonFromNoSnakes(step)
	}
	answer := t.task.Rows[step.Rows[0]].Answer
	frogCount := int64(answer.Frogs)
	animalCount := int64(answer.Frogs + answer.Snakes)
	lacking := int64(t.task.Size.Pegs) - animalCount
	known := step.Tallies[0].Known
	left := known | step.Tallies[0].Open
	switch step.Idea {
	case deduce.Blank:
		return say.Text("deduce.why_blank", row)
	case deduce.NoFrogs:
		return say.Text("deduce.why_no_frogs", row)
	case deduce.FrogsFound:
		return say.Count("deduce.why_frogs_found", frogCount, row, text.Str("pegs", t.placed(known)))
	case deduce.FrogsNeeded:
		return say.Count("deduce.why_frogs_needed", frogCount, row)
	case deduce.ColoursFound:
		return say.Count("deduce.why_colours_found", animalCount, row, text.Str("pegs", loose(known.Colours())))
	case deduce.ColoursNeeded:
		if lacking == 0 {
			return say.Text("deduce.why_all_animals", row)
		}
		return say.Count("deduce.why_colours_needed", animalCount, row, text.Str("pegs", loose(left.Colours())))
	}
	all := text.Int("all", t.task.Size.Pegs)
	lacks := say.Count("deduce.why_outside", lacking, row, text.Int("animals", animalCount), all)
	if step.Idea == deduce.OutsideFound {
		return lacks + " " + say.Text("deduce.why_outside_found", text.Str("pegs", t.beyondRow(known)))
	}
	return lacks + " " + say.Text("deduce.why_outside_needed", text.Str("pegs", t.beyondRow(left)))
}

// beyondRow draws copies that a row lacks, and marks a colour of which the row has the first.
func (t teller) beyondRow(cells deduce.Set) string {
	var items []string
	for colour := 1; colour <= t.task.Size.Colours; colour++ {
		drawn := loose(cells.InColour(colour).Colours())
		switch {
		case drawn == "":
		case cells.FirstLine(colour) == 0:
			items = append(items, drawn)
		default:
			items = append(items, t.say.Text("deduce.another", text.Str("pegs", drawn)))
		}
	}
	return t.say.List(items)
}

func (t teller) reasonFromNoSnakes(step deduce.Step) string {
	say := t.say
	learnt := step.Learnt
	var mustBeFrogs, cannotBeFrogs string
	if known := step.Before.Copies.Yes.InColoursOf(learnt.Places.Yes); known != 0 {
		mustBeFrogs = say.Text("deduce.why_must_be_frogs", text.Str("pegs", loose(known.Colours())))
	}
	guess := deduce.PlacesOf(t.task.Rows[step.Rows[0]].Guess)
	if misplaced := (guess & step.Before.Places.No).InColoursOf(learnt.Copies.No); misplaced != 0 {
		cannotBeFrogs = say.Text("deduce.why_cannot_be_frogs", text.Str("pegs", t.placed(misplaced)))
	}
	rule := say.Text("deduce.why_no_snakes", text.Str("row", rowLetter(step.Rows[0])))
	return text.Join(" ", rule, mustBeFrogs, cannotBeFrogs)
}

// reasonFromTwoRows first says what each row has left to explain.
func (t teller) reasonFromTwoRows(step deduce.Step) string {
	say := t.say
	draw := func(cells deduce.Set) string { return loose(cells.Colours()) }
	if step.Idea == deduce.CompareFrogs {
		draw = t.placed
	}
	var lines []string
	for i, tally := range step.Tallies {
		row := text.Str("row", rowLetter(step.Rows[i]))
		open := text.Str("pegs", draw(tally.Open))
		missing := int64(tally.Missing)
		switch {
		case step.Idea == deduce.CompareFrogs:
			lines = append(lines, say.Count("deduce.tally_frogs", missing, row, open))
		case tally.Known == 0:
			lines = append(lines, say.Count("deduce.tally_animals", missing, row, open))
		default:
			known := text.Str("known", draw(tally.Known))
			lines = append(lines, say.Count("deduce.tally_more_animals", missing, row, open, known))
		}
	}

	first, second := step.Tallies[0], step.Tallies[1]
	row := text.Str("row", rowLetter(step.Rows[0]))
	other := text.Str("other", rowLetter(step.Rows[1]))
	shared := text.Str("shared", draw(first.Open&second.Open))
	own := first.Open &^ second.Open
	others := second.Open &^ first.Open
	var inference, rest string
	switch {
	case step.Idea == deduce.RowsFill:
		inference = say.Text("deduce.why_rows_fill", text.Int("missing", first.Missing+second.Missing))
	case own == 0:
		inference = say.Text("deduce.why_contained", shared, other, text.Str("pegs", draw(others)))
	default:
		lead := text.Int("more", own.Len())
		inference = say.Text("deduce.why_difference", shared, row, lead, text.Str("pegs", draw(own)))
		if others != 0 {
			rest = say.Text("deduce.why_rest_shared", other, text.Str("pegs", draw(others)))
		}
	}
	return text.Lines(append(lines, text.Join(" ", inference, rest))...)
}

// supposition words the one mark that is supposed.
func (t teller) supposition(supposed deduce.Notes) string {
	switch {
	case supposed.Copies.Yes != 0:
		return t.say.Text("deduce.has", text.Str("pegs", ruledIn(supposed.Copies.Yes)))
	case supposed.Copies.No != 0:
		return t.ruledOut(supposed.Copies.No)[0]
	}
	return t.say.Text("deduce.supposed_placed", text.Str("pegs", t.placed(supposed.Places.Yes)))
}

func (t teller) conflict(c deduce.Conflict) string {
	if c.Fault.OfRow() {
		return t.brokenRow(c)
	}
	pegs := text.Str("pegs", loose(c.Cells.Colours()))
	switch c.Fault {
	case deduce.EmptyPlace:
		return t.say.Text("deduce.but_empty_place", text.Int("place", c.At+1))
	case deduce.NoRoom:
		return t.say.Text("deduce.but_no_room", pegs)
	case deduce.TooOften:
		return t.say.Text("deduce.but_too_often", pegs)
	}
	return t.say.Text("deduce.but_too_many_pegs", pegs)
}

func (t teller) brokenRow(c deduce.Conflict) string {
	say := t.say
	answer := t.task.Rows[c.At].Answer
	row := text.Str("row", rowLetter(c.At))
	frogCount := int64(answer.Frogs)
	animalCount := int64(answer.Frogs + answer.Snakes)
	switch {
	case c.Fault == deduce.TooManyFrogs:
		return say.Count("deduce.but_too_many_frogs", frogCount, row, text.Str("pegs", t.placed(c.Cells)))
	case c.Fault == deduce.TooManyAnimals:
		return say.Count("deduce.but_too_many_animals", animalCount, row, text.Str("pegs", loose(c.Cells.Colours())))
	case c.Cells == 0 && c.Fault == deduce.TooFewFrogs:
		return say.Text("deduce.but_no_frogs", row)
	case c.Cells == 0:
		return say.Text("deduce.but_no_animals", row)
	case c.Fault == deduce.TooFewFrogs:
		return say.Count("deduce.but_too_few_frogs", frogCount, row, text.Str("pegs", t.placed(c.Cells)))
	}
	return say.Count("deduce.but_too_few_animals", animalCount, row, text.Str("pegs", loose(c.Cells.Colours())))
}
