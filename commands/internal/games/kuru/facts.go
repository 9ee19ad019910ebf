package kuru

// This file words where animals can and cannot be, for the steps of an extended puzzle.

import (
	"strings"

	"pondbot/commands/internal/text"
	"pondbot/engine/kuru"
)

// fewPlaces are listed where an animal can be. With more, it is shorter to say where it cannot.
const fewPlaces = 3

// fact is what the notes say of the other animal in a step.
func (t teller) fact(d kuru.Deduction) string {
	open := d.Before.Open[d.Partner]
	switch d.Tactic {
	case kuru.Beyond:
		return t.limit(d.Partner, open, d.Side)
	case kuru.TagAlong:
		return t.limit(d.Third, d.Before.Open[d.Third], d.Side)
	case kuru.Neighbour:
		if open.Len() > fewPlaces { // then it is the gaps among them that matter
			return t.isNot(d.Partner, crossedOut(d).Beside()&t.everywhere())
		}
		return t.is(d.Partner, open)
	case kuru.RightBy:
		return t.is(d.Partner, open)
	default:
		return ""
	}
}

// limit says how early an animal can be, or for the other side how late.
func (t teller) limit(animal int, open kuru.Places, side kuru.Side) string {
	if open.Len() == 1 {
		return t.is(animal, open)
	}
	return t.say.Text("kuru.is_limited", text.Str("animal", t.face(animal)),
		text.Str("place", t.allOf(open.Roomiest(side))), text.Str("limit", t.say.Text(keysOf(side).limit)))
}

func crossedOut(d kuru.Deduction) kuru.Places {
	return d.Before.Open[d.Animal] &^ d.After.Open[d.Animal]
}

// conclusion is what a step shows about its animal.
func (t teller) conclusion(d kuru.Deduction) string {
	if d.Animal == 0 {
		return ""
	}
	animal := text.Str("animal", t.face(d.Animal))
	left, crossed := d.After.Open[d.Animal], crossedOut(d)
	needed := d.Allowed(&d.Before) & t.everywhere()
	switch {
	case d.Tactic == kuru.Supposed:
		return t.is(d.Animal, crossed)
	case left == 0 && needed != 0 && needed.Len() <= fewPlaces:
		return t.say.Text("kuru.would_be", animal, text.Str("places", t.oneOf(needed)))
	case left.Len() == 1 && needed != left && crossed.Len() <= fewPlaces:
		so := text.Str("so", t.isNot(d.Animal, crossed))
		return t.say.Text("kuru.which_leaves", so, text.Str("place", t.oneOf(left)))
	case left.Len() == 1, left != 0 && left.Len() < crossed.Len() && left.Len() <= fewPlaces:
		return t.say.Text("kuru.is_only", animal, text.Str("places", t.oneOf(left)))
	}
	return t.isNot(d.Animal, crossed)
}

// everywhere is all the doors, which is where any animal can be at first.
func (t teller) everywhere() kuru.Places { return kuru.BlankNotes(t.Doors).Open[1] }

// is words "🦁 is 2nd or 4th".
func (t teller) is(animal int, places kuru.Places) string {
	return t.say.Text("kuru.is", text.Str("animal", t.face(animal)), text.Str("places", t.oneOf(places)))
}

// oneOf words "2nd or 4th".
func (t teller) oneOf(places kuru.Places) string { return t.anyOf(each(places.List(), t.shortOrdinal)) }

// isNot words "🦁 is not 2nd or 4th".
func (t teller) isNot(animal int, places kuru.Places) string {
	where := t.joined(each(places.List(), t.shortOrdinal), "kuru.neither")
	return t.say.Text("kuru.is_not", text.Str("animal", t.face(animal)), text.Str("places", where))
}

// allOf words "2nd and 4th".
func (t teller) allOf(places kuru.Places) string {
	return t.say.List(each(places.List(), t.shortOrdinal))
}

func (t teller) anyOf(words []string) string { return t.joined(words, "kuru.either") }

// joined puts commas between some words, and a conjunction before the last.
func (t teller) joined(words []string, conjunction text.Key) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return t.say.Text(conjunction, text.Str("one", strings.Join(words[:last], ", ")), text.Str("other", words[last]))
}
