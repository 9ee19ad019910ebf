package judge

import (
	"fmt"
	"slices"
	"strings"

	"pondbot/engine/kuru"
)

// KuruInput is the puzzles of one input file, each of at most kuru.MaxExplained doors.
type KuruInput []kuru.Puzzle

// String is the file, in the contest format.
func (in KuruInput) String() string {
	puzzles := make([]string, len(in))
	for i, puzzle := range in {
		puzzles[i] = strings.TrimPrefix(puzzle.String(), "1\n")
	}
	return fmt.Sprintf("%d\n%s", len(in), strings.Join(puzzles, "\n"))
}

// Answer is the right output.
func (in KuruInput) Answer() string {
	var text strings.Builder
	for _, puzzle := range in {
		fmt.Fprintln(&text, puzzle.Solve())
	}
	return text.String()
}

// The faults of a Kuru output. Each names the fields of KuruMistake that it sets.
const (
	WrongLength     Fault = "wrong_length"     // the order has Length animals, not one for each door
	NoSuchAnimal    Fault = "no_such_animal"   // Animal, at Place, is not one of the puzzle's
	RepeatedAnimal  Fault = "repeated_animal"  // Animal is at OtherPlace and again at Place
	BrokenStatement Fault = "broken_statement" // Animal, at Place, breaks Statement; Inverse
	NotTheOnlyOrder Fault = "not_only_order"   // the order fits, but so does Witness, which first differs at Place
	HasSolution     Fault = "has_solution"     // it says "Nema reseni", but Witness fits
	HasOneSolution  Fault = "has_one_solution" // it says "Vice reseni", but Proof.Steps force Witness
	HasNoSolution   Fault = "has_no_solution"  // it says "Vice reseni", but see Proof.Contradiction
)

// KuruMistake says why a Kuru output is wrong.
//
// Witness and Proof give that puzzle's answer away, so leave them out where the pupil may try again.
type KuruMistake struct {
	Mistake
	// Puzzle counts from 1, and is 0 for ExtraLine. Its "n m" is on InputLine of the input
	// file, and so its statement number s is on InputLine + s.
	Puzzle, InputLine int
	// Proof is the right verdict with its proof. It is set whenever Puzzle is.
	Proof kuru.Explanation

	Length, Animal, Place, OtherPlace int
	// Statement counts from 1 within the puzzle.
	Statement int
	// Inverse is true if the line is right when read as the place of each animal, not the animal at each place.
	Inverse bool
	Witness kuru.Order
}

// Check returns the first mistake in an output, or nil. It forgives a BOM, UTF-16,
// any line ends, blank lines, spacing, letter case and accents.
func (in KuruInput) Check(output []byte) *KuruMistake {
	text := Decode(output)
	lines := firstLines(text, len(in)+1)
	inputLine := 2
	for i, puzzle := range in {
		if i < len(lines) && lines[i].says(puzzle.Solve().String()) {
			inputLine += len(puzzle.Statements) + 2
			continue
		}
		m := &KuruMistake{Puzzle: i + 1, InputLine: inputLine}
		m.Proof, _ = puzzle.Explain() // no puzzle of a KuruInput is too large
		switch {
		case i == len(lines):
			m.Mistake = missingAfter(lines)
		case sameWords(text, in.Answer()):
			m.Mistake = lines[i].mistake(LineBreaks)
		case !m.refute(puzzle, lines[i]):
			inputLine += len(puzzle.Statements) + 2
			continue
		}
		return m
	}
	if len(lines) > len(in) {
		return &KuruMistake{Mistake: lines[len(in)].mistake(ExtraLine)}
	}
	return nil
}

// refute finds the fault of a line. There is none if it only spells the right numbers differently, as in "01".
func (m *KuruMistake) refute(puzzle kuru.Puzzle, got line) bool {
	order, strange := got.numbers()
	switch {
	case got.says(kuru.Solution{Verdict: kuru.None}.String()):
		m.Mistake = got.mistake(HasSolution)
		m.Witness = m.solutionOtherThan(nil)
	case got.says(kuru.Solution{Verdict: kuru.Several}.String()):
		m.Mistake = got.mistake(HasNoSolution)
		if m.Proof.Verdict == kuru.One {
			m.Fault = HasOneSolution
			m.Witness = m.Proof.Order
		}
	case strange != "":
		m.Mistake = got.strange(strange)
	case len(order) != puzzle.Doors:
		m.Mistake = got.mistake(WrongLength)
		m.Length = len(order)
	case slices.Equal(order, m.Proof.Order):
		return false
	default:
		m.Mistake = got.mistake(m.refuteOrder(puzzle, order))
	}
	return true
}

func (m *KuruMistake) refuteOrder(puzzle kuru.Puzzle, order kuru.Order) Fault {
	placeOf := make(kuru.Order, puzzle.Doors)
	for i, animal := range order {
		if animal < 1 || animal > puzzle.Doors {
			m.Animal, m.Place = animal, i+1
			return NoSuchAnimal
		}
		if earlier := placeOf[animal-1]; earlier != 0 {
			m.Animal, m.Place = animal, i+1
			m.OtherPlace = earlier
			return RepeatedAnimal
		}
		placeOf[animal-1] = i + 1
	}
	if broken := puzzle.Broken(order); len(broken) > 0 {
		m.Statement = broken[0]
		m.Place = puzzle.Statements[m.Statement-1].Place
		m.Animal = order[m.Place-1]
		m.Inverse = slices.Equal(placeOf, m.Proof.Order)
		return BrokenStatement
	}
	m.Witness = m.solutionOtherThan(order)
	m.Place = firstDifference(order, m.Witness) + 1
	return NotTheOnlyOrder
}

func (m *KuruMistake) solutionOtherThan(order kuru.Order) kuru.Order {
	switch freedom := m.Proof.Freedom; {
	case freedom == nil:
		return m.Proof.Order
	case slices.Equal(freedom.First, order):
		return freedom.Second
	default:
		return freedom.First
	}
}

// firstDifference is the length of the start that two lists share.
func firstDifference(a, b []int) int {
	i := 0
	for i < len(a) && i < len(b) && a[i] == b[i] {
		i++
	}
	return i
}
