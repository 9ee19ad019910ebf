package frogs

import (
	"slices"
	"strconv"
	"strings"

	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/frogs/deduce"
)

// A page is one hint: a step or, of a supposition, its start, one of its steps or its failure.
type page struct {
	deduce.Step
	// within is the supposition that the page belongs to, or nil.
	within *deduce.Trial
	// opens tells the start of a supposition from its failure. Both have a Trial.
	opens bool
}

func pagesOf(steps []deduce.Step) (pages []page) {
	for _, step := range steps {
		if trial := step.Trial; trial != nil {
			pages = append(pages, page{Step: step, within: trial, opens: true})
			for _, inner := range trial.Steps {
				pages = append(pages, page{Step: inner, within: trial})
			}
		}
		pages = append(pages, page{Step: step, within: step.Trial})
	}
	return pages
}

// notes are those that the page argues from.
func (p page) notes() deduce.Notes {
	if p.Trial != nil && !p.opens {
		return p.Trial.End
	}
	return p.Before
}

// A teller words the solution of one task.
type teller struct {
	say  text.Language
	task deduce.Task
}

// withNotes is a page that can be checked without those before it.
func (t teller) withNotes(p page) show.Part {
	var supposing string
	if p.within != nil && !p.opens {
		supposing = t.say.Text("deduce.supposing", text.Str("what", t.supposition(p.within.Supposed)))
	}
	return slices.Concat(show.Small(supposing, t.notes(p.notes())), show.Text(t.lines(p)...))
}

func (t teller) lines(p page) []string {
	switch {
	case p.opens:
		supposed := text.Str("what", t.supposition(p.Trial.Supposed))
		follows := t.sideEffects(p.Before, p.Trial.Supposed, p.Trial.Start)
		return append([]string{t.say.Text("deduce.suppose", supposed)}, follows...)
	case p.Trial != nil:
		failure := t.conflict(p.Trial.Conflict) + " " + t.say.Text("deduce.supposed_wrongly")
		return append([]string{failure}, t.conclusions(p.Step)...)
	}
	return append([]string{t.reason(p.Step)}, t.conclusions(p.Step)...)
}

// notes is empty while nothing is known.
func (t teller) notes(n deduce.Notes) string {
	if n == (deduce.Notes{}) {
		return ""
	}
	size := t.task.Size
	candidates := n.Candidates(size)
	var places []string
	for place := range size.Pegs {
		places = append(places, text.Code(digits(candidates.Line(place))))
	}
	var facts []string
	if n.Copies.Yes != 0 {
		facts = append(facts, t.say.Text("deduce.has", text.Str("pegs", loose(n.Copies.Yes.Colours()))))
	}
	// A limit that the places show anyway is left out.
	limits := t.limits(func(colour int) (int, bool) {
		most := n.Most(size, colour)
		return most, most > 0 && most < candidates.Count(colour)
	})
	return text.Lines(
		t.say.Text("deduce.notes_places", text.Str("places", strings.Join(places, " "))),
		text.Sentence(text.Facts(append(facts, limits...)...)),
	)
}

// limits words how many pegs some colours have at most, with a phrase for each number.
func (t teller) limits(limitOf func(colour int) (most int, told bool)) (phrases []string) {
	byLimit := make([][]int, t.task.Size.Pegs+1)
	for colour := 1; colour <= t.task.Size.Colours; colour++ {
		if most, told := limitOf(colour); told {
			byLimit[most] = append(byLimit[most], colour)
		}
	}
	for most, colours := range byLimit {
		pegs := text.Str("pegs", loose(colours))
		switch {
		case colours == nil:
		case most == 0:
			phrases = append(phrases, t.say.Text("deduce.has_none", pegs))
		case len(colours) == 1:
			phrases = append(phrases, t.say.Text("deduce.has_at_most", pegs, text.Int("most", most)))
		default:
			phrases = append(phrases, t.say.Text("deduce.each_at_most", pegs, text.Int("most", most)))
		}
	}
	return phrases
}

// ruledOut words the limits that some false cells of the grid of copies set.
func (t teller) ruledOut(cells deduce.Set) []string {
	return t.limits(func(colour int) (int, bool) { return cells.FirstLine(colour), cells.Count(colour) > 0 })
}

// ruledIn draws the pegs that some true cells of the grid of copies stand for. A second peg comes with the first.
func ruledIn(cells deduce.Set) string { return loose(cells.WithEarlierCopies().Colours()) }

func (t teller) conclusions(step deduce.Step) (lines []string) {
	learnt := step.Learnt
	if learnt.Copies.Yes != 0 {
		lines = append(lines, t.say.Text("deduce.so_has", text.Str("pegs", ruledIn(learnt.Copies.Yes))))
	}
	switch step.Idea {
	case deduce.RowsFill, deduce.OutsideFound, deduce.CodeFull:
		// These limit nearly every colour, so what is left is the shorter list.
		left := step.Before.Possible(t.task.Size) &^ learnt.Copies.No
		lines = append(lines, t.say.Text("deduce.so_only", text.Str("pegs", loose(left.Colours()))))
	default:
		if limits := t.ruledOut(learnt.Copies.No); limits != nil {
			lines = append(lines, "❌ "+text.Sentence(text.Facts(limits...)))
		}
	}
	if learnt.Places.Yes != 0 {
		lines = append(lines, t.say.Text("deduce.so_placed", text.Str("pegs", t.placed(learnt.Places.Yes))))
	}
	if learnt.Places.No != 0 {
		lines = append(lines, t.say.Text("deduce.so_crossed_out", text.Str("pegs", t.placed(learnt.Places.No))))
	}
	return append(lines, t.sideEffects(step.Before, learnt, step.After)...)
}

// sideEffects tells of places that are down to one colour, and of colours that have lost their last place.
func (t teller) sideEffects(before, learnt, after deduce.Notes) (lines []string) {
	size := t.task.Size
	if settled := after.Places.Yes &^ before.Places.Yes &^ learnt.Places.Yes; settled != 0 {
		lines = append(lines, t.say.Text("deduce.so_last_colour", text.Str("pegs", t.placed(settled))))
	}
	var homeless []int
	for colour := 1; colour <= size.Colours; colour++ {
		lost := before.Most(size, colour) > 0 && after.Most(size, colour) == 0
		if lost && learnt.Copies.No.Count(colour) == 0 {
			homeless = append(homeless, colour)
		}
	}
	if homeless != nil && after.Places.Yes.Len() < size.Pegs {
		lines = append(lines, t.say.Text("deduce.so_no_place", text.Str("pegs", loose(homeless))))
	}
	return lines
}

// placed draws cells of the grid of places, one a place at most, as a code with holes.
func (t teller) placed(cells deduce.Set) string {
	var out strings.Builder
	for place := range t.task.Size.Pegs {
		out.WriteString(pegsAndHoles(cells.Line(place), 1))
	}
	return out.String()
}

// loose draws pegs that stand in no place.
func loose(colours []int) string { return pegsAndHoles(colours, len(colours)) }

func digits(colours []int) string {
	if colours == nil {
		return "–"
	}
	var out strings.Builder
	for _, colour := range colours {
		out.WriteString(strconv.Itoa(colour))
	}
	return out.String()
}
