package kuru

import (
	"strconv"
	"strings"

	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/kuru"
)

var tacticKeys = [...]text.Key{
	kuru.Given:      "kuru.tactic_given",
	kuru.OnlyAnimal: "kuru.step_last",
	kuru.Listed:     "kuru.tactic_listed",
	kuru.RuledOut:   "kuru.tactic_ruled_out",
	kuru.Ends:       "kuru.tactic_ends",
	kuru.OnlyPlace:  "kuru.tactic_only_place",
	kuru.Beyond:     "kuru.tactic_one_clue",
	kuru.Neighbour:  "kuru.tactic_one_clue",
	kuru.PlacePair:  "kuru.tactic_place_pair",
	kuru.AnimalPair: "kuru.tactic_animal_pair",
	kuru.RightBy:    "kuru.tactic_right_by",
	kuru.Middle:     "kuru.tactic_middle",
	kuru.RowEnd:     "kuru.tactic_row_end",
	kuru.BeyondTwo:  "kuru.tactic_beyond_two",
	kuru.BeyondPair: "kuru.tactic_beyond_pair",
	kuru.TagAlong:   "kuru.tactic_tag_along",
	kuru.Covered:    "kuru.tactic_covered",
	kuru.NearAnchor: "kuru.tactic_near_anchor",
	kuru.SideAnchor: "kuru.tactic_side_anchor",
	kuru.Supposed:   "kuru.tactic_suppose",
	kuru.Searched:   "kuru.tactic_searched",
}

// sideKeys word a direction: as a comparison, as the very next door, and as a limit on another animal.
type sideKeys struct{ than, right, limit text.Key }

func keysOf(side kuru.Side) sideKeys {
	if side == kuru.Later {
		return sideKeys{than: "kuru.later_than", right: "kuru.right_after", limit: "kuru.at_the_earliest"}
	}
	return sideKeys{than: "kuru.earlier_than", right: "kuru.right_before", limit: "kuru.at_the_latest"}
}

// deduction is a step of an extended puzzle in a line, or for a supposition in several.
func (t teller) deduction(d kuru.Deduction) []string {
	lines := []string{t.reason(d, d.Before)}
	if d.Tactic != kuru.Supposed {
		return lines
	}
	last := kuru.Deduction{Before: d.Before, After: d.Supposing(d.Before)}
	for _, last = range d.Chain {
		lines = append(lines, "→ "+t.consequence(last, d.Before))
	}
	verdict := t.say.Text("kuru.impossible", text.Str("so", t.isNot(d.Animal, kuru.At(d.Place))))
	return append(lines, text.Join(" ", t.deadEnd(last, d.Before), verdict))
}

// consequence is a step under a supposition. The reader still sees the notes from before that,
// so where a last mark is left it recalls which marks there were.
func (t teller) consequence(d kuru.Deduction, seen kuru.Notes) string {
	if d.Tactic != kuru.OnlyAnimal && d.Tactic != kuru.OnlyPlace {
		return t.reason(d, seen)
	}
	place, animal := newlySettled(d)
	door, face := text.Str("door", t.door(place)), text.Str("animal", t.face(animal))
	if d.Tactic == kuru.OnlyAnimal {
		return t.say.Text("kuru.then_only_animal", door, face, text.Str("animals", t.faces(seen.Animals(place))))
	}
	return t.say.Text("kuru.then_only_place", door, face, text.Str("places", t.allOf(seen.Open[animal])))
}

// deadEnd says which animal or door a last step leaves with none of the marks that the reader sees.
func (t teller) deadEnd(last kuru.Deduction, seen kuru.Notes) string {
	animal, place := last.After.DeadEnd()
	if animal == 0 {
		had := t.faces(seen.Animals(place))
		return text.Sentence(t.say.Text("kuru.door_empty", text.Str("door", t.door(place)), text.Str("animals", had)))
	}
	face := text.Str("animal", t.face(animal))
	had := seen.Open[animal]
	if animal == last.Animal {
		return t.say.Text("kuru.leaves_no_place", face)
	}
	if had.Len() > fewPlaces+1 {
		had = last.Before.Open[animal]
	}
	return t.say.Text("kuru.no_place", face, text.Str("places", t.oneOf(had)))
}

// newlySettled is the door that a step gives its animal, or zeros.
func newlySettled(d kuru.Deduction) (place, animal int) {
	for _, place := range (d.After.Settled &^ d.Before.Settled).List() {
		return place, d.After.Order()[place-1]
	}
	return 0, 0
}

// reason words one step for a reader who sees some notes.
// Each tactic's message picks what it needs from the same parts.
func (t teller) reason(d kuru.Deduction, seen kuru.Notes) string {
	switch d.Tactic {
	case kuru.OnlyAnimal, kuru.OnlyPlace:
		d.Place, d.Animal = newlySettled(d)
	case kuru.PlacePair:
		pair := d.Before.Animals(d.Place)
		d.Animal = pair[0]
		d.Partner = pair[1]
	default:
	}
	fact := t.fact(d)
	if seen.Open[d.Partner] != d.Before.Open[d.Partner] {
		fact = t.say.Text("kuru.now", text.Str("fact", fact))
	}
	side := keysOf(d.Side)
	worded := t.say.Text(tacticKeys[d.Tactic],
		text.Str("clues", t.quoted(d.Statements[:])),
		text.Str("animal", t.faceIfAny(d.Animal)),
		text.Str("partner", t.faceIfAny(d.Partner)),
		text.Str("third", t.faceIfAny(d.Third)),
		text.Str("door", t.door(max(d.Place, 1))),
		text.Str("places", t.placesIn(d)),
		text.Str("than", t.say.Text(side.than)),
		text.Str("right", t.say.Text(side.right)),
		text.Str("limit", t.say.Text(side.limit)),
		text.Str("fact", fact),
		text.Str("so", t.conclusion(d)),
	)
	// A Czech or Slovak ordinal has a dot of its own.
	return text.Sentence(strings.ReplaceAll(worded, "..", "."))
}

func (t teller) faceIfAny(animal int) string {
	if animal == 0 {
		return ""
	}
	return t.face(animal)
}

// quoted repeats statements, so that the reader need not look them up. It skips zeros.
func (t teller) quoted(numbers []int) string {
	var clues []string
	for _, number := range numbers {
		if number != 0 {
			clues = append(clues, t.say.Text("kuru.quoted", text.Str("clue", t.clue(t.Statements[number-1]))))
		}
	}
	return t.say.List(clues)
}

// placesIn is the doors that a step's reason speaks of.
func (t teller) placesIn(d kuru.Deduction) string {
	switch d.Tactic {
	case kuru.PlacePair:
		return t.allOf(kuru.At(d.Place) | kuru.At(d.OtherPlace))
	case kuru.AnimalPair:
		return t.allOf(d.Before.Open[d.Animal])
	case kuru.BeyondTwo, kuru.BeyondPair:
		return t.allOf(d.BestTwo(&d.Before))
	case kuru.Covered:
		span := func(start int) string { return strconv.Itoa(start) + "–" + strconv.Itoa(start+1) }
		return t.anyOf(each(d.Before.Together(d.Animal, d.Partner).List(), span))
	default:
		return ""
	}
}

// notes has a row for each door and a column for each animal, and marks what was crossed out since before.
func (t teller) notes(before, after kuru.Notes) (rows []string) {
	for place := 1; place <= t.Doors; place++ {
		row := []string{show.Keycap(place, strconv.Itoa(place)), " "}
		for animal := 1; animal <= t.Doors; animal++ {
			switch {
			case after.Open[animal].Has(place):
				row = append(row, t.face(animal))
			case before.Open[animal].Has(place):
				row = append(row, "❌")
			default:
				row = append(row, "➖")
			}
		}
		rows = append(rows, strings.Join(row, ""))
	}
	return rows
}

// worked is some steps in a row, and the notes that they leave.
func (t teller) worked(steps ...kuru.Deduction) (lines []string) {
	for _, step := range steps {
		lines = append(lines, t.deduction(step)...)
	}
	before := steps[0].Before
	last := steps[len(steps)-1]
	if last.After.Impossible() {
		lines = append(lines, t.deadEnd(last, last.Before))
	}
	return append(lines, t.notes(before, last.After)...)
}
