package kuru

import (
	"math/big"
	"strings"

	"pondbot/commands/internal/text"
	"pondbot/engine/kuru"
)

// claim is the verdict as the heading of its proof.
func (t teller) claim(e kuru.Explanation) string {
	switch {
	case e.Verdict != kuru.Several:
		return headline(t.say, e.Verdict)
	case short(e.Freedom.Count):
		return t.say.Count("kuru.count", e.Freedom.Count.Int64())
	}
	return t.say.Text("kuru.huge_count")
}

func (t teller) ways(count *big.Int) string {
	if short(count) {
		return t.say.Number(count.Int64())
	}
	digits := count.String()
	return t.say.Text("kuru.long_count", text.Int("digits", len(digits)), text.Str("start", digits[:6]))
}

// reasoning says where a count comes from.
func (t teller) reasoning(count *big.Int) (lines []string) {
	var factors []string
	for _, f := range t.Factors() {
		doors := text.Str("doors", t.numbers(f.Places))
		animals := text.Str("animals", t.say.List(each(f.Animals, t.face)))
		ways := text.Str("ways", t.ways(f.Ways))
		switch f.Kind {
		case kuru.Spare:
			lines = append(lines, t.say.Count("kuru.factor_spare", int64(min(len(f.Places), 2)), doors, animals, ways))
		case kuru.Ring:
			lines = append(lines, t.say.Text("kuru.factor_ring", doors, animals, ways))
		default:
			lines = append(lines, t.say.Text("kuru.factor_unnamed", text.Int("number", len(f.Places)), ways))
		}
		factors = append(factors, t.ways(f.Ways))
	}
	if len(factors) > 1 {
		product := text.Str("factors", strings.Join(factors, " × "))
		lines = append(lines, t.say.Text("kuru.product", product, text.Str("ways", t.ways(count))))
	}
	return lines
}

// short reports whether a count is written out in chat.
func short(count *big.Int) bool { return count.IsInt64() }

// proof is plain sentences, so that they can go in a file too.
func (t teller) proof(e kuru.Explanation) []string {
	switch e.Verdict {
	case kuru.None:
		return t.contradiction(e.Contradiction)
	case kuru.Several:
		return t.freedom(e.Freedom)
	}
	var lines []string
	for _, step := range e.Steps {
		lines = append(lines, t.numberedStep(step))
	}
	return lines
}

// numberedStep cites statements by their numbers.
func (t teller) numberedStep(s kuru.Step) string { return t.step(s, "("+t.numbers(s.Statements)+")") }

func (t teller) step(s kuru.Step, statements string) string {
	door, animal := text.Str("door", t.door(s.Place)), text.Str("animal", t.animal(s.Animal))
	cited := text.Str("statements", statements)
	switch s.Rule {
	case kuru.Told:
		return t.say.Text("kuru.step_told", cited, door, animal)
	case kuru.Overlap:
		return t.say.Text("kuru.step_overlap", cited, door, animal)
	case kuru.Taken:
		return text.Sentence(t.say.Text("kuru.step_taken", cited, door, animal,
			text.Str("other", t.animal(s.Other)), text.Str("other_door", t.door(s.OtherPlace))))
	default:
		return t.say.Text("kuru.step_last", door, animal)
	}
}

func (t teller) freedom(f *kuru.Freedom) []string {
	lines := []string{
		t.say.Text("kuru.one_order", text.Str("order", t.row(f.First))),
		t.say.Text("kuru.another_order", text.Str("order", t.row(f.Second))),
	}
	if len(f.Settled) == 0 {
		return lines
	}
	settled := each(f.Settled, func(place int) string { return t.slot(place, t.face(f.First[place-1])) })
	return append(lines, t.say.Text("kuru.settled", text.Str("doors", strings.Join(settled, ", "))))
}

// row is an order in faces, or else in numbers.
func (t teller) row(order kuru.Order) string {
	if t.names == nil {
		return order.String()
	}
	return t.faces(order)
}

func (t teller) contradiction(c *kuru.Contradiction) []string {
	cited := text.Str("statements", t.numbers(c.Statements))
	lines := []string{t.say.Text("kuru.clash", cited)}
	if len(t.Statements) > fewStatements { // otherwise they are all listed above the proof
		lines = append(lines, each(c.Statements, t.quote)...)
	}
	if t.Extended() {
		return append(lines, t.say.Text("kuru.minimal"))
	}
	if len(c.Animals) == 0 {
		door := text.Str("door", t.door(c.Choices[0].Place))
		return append(lines, t.say.Text("kuru.no_animal", door), t.say.Text("kuru.minimal"))
	}
	for _, choice := range c.Choices {
		if len(choice.Statements) > 1 {
			lines = append(lines, t.numberedStep(kuru.Step{
				Rule: kuru.Overlap, Place: choice.Place, Animal: choice.Animals[0], Statements: choice.Statements,
			}))
		}
	}
	crowded := t.say.Count("kuru.crowded", int64(len(c.Animals)),
		text.Str("doors", t.say.Count("paste.doors", int64(len(c.Choices)))),
		text.Str("animals", t.say.List(each(c.Animals, t.face))),
	)
	return append(lines, crowded, t.say.Text("kuru.minimal"))
}

// quote is a statement with its number.
func (t teller) quote(number int) string {
	return t.say.Text("kuru.quote", text.Int("number", number), text.Str("statement", t.clue(t.Statements[number-1])))
}
