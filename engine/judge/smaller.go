package judge

import (
	"cmp"
	"iter"
	"slices"

	"pondbot/engine/cards"
	"pondbot/engine/kuru"
)

// Smaller yields inputs that are a step smaller and still within the contest's limits, boldest step first.
func (in KuruInput) Smaller() iter.Seq[KuruInput] {
	return func(yield func(KuruInput) bool) {
		for from, to := range cuts(len(in)) {
			if !yield(without(in, from, to)) {
				return
			}
		}
		for i, puzzle := range in {
			for smaller := range smallerPuzzles(puzzle) {
				if !yield(slices.Concat(in[:i], KuruInput{smaller}, in[i+1:])) {
					return
				}
			}
		}
	}
}

func smallerPuzzles(p kuru.Puzzle) iter.Seq[kuru.Puzzle] {
	return func(yield func(kuru.Puzzle) bool) {
		animalAt := pairing(p)
		for from, to := range cuts(p.Doors) {
			if smaller := withoutDoors(p, animalAt, from, to); len(smaller.Statements) > 0 && !yield(smaller) {
				return
			}
		}
		for from, to := range cuts(len(p.Statements)) {
			if !yield(kuru.Puzzle{Doors: p.Doors, Statements: without(p.Statements, from, to)}) {
				return
			}
		}
	}
}

// pairing gives each place an animal to leave with: a solution, or else one for as many statements as can hold.
func pairing(p kuru.Puzzle) kuru.Order {
	possible := kuru.Puzzle{Doors: p.Doors}
	for _, statement := range p.Statements {
		with := kuru.Puzzle{Doors: p.Doors, Statements: append(possible.Statements, statement)}
		if with.Solve().Verdict != kuru.None {
			possible = with
		}
	}
	proof, _ := possible.Explain() // no puzzle of a KuruInput is too large
	if proof.Freedom != nil {
		return proof.Freedom.First
	}
	return proof.Order
}

// withoutDoors drops a stretch of places with their animals. A statement keeps those of its animals that are left.
func withoutDoors(p kuru.Puzzle, animalAt kuru.Order, from, to int) kuru.Puzzle {
	names := make([]int, p.Doors+1)
	for i, animal := range slices.Sorted(slices.Values(without(animalAt, from, to))) {
		names[animal] = i + 1
	}
	smaller := kuru.Puzzle{Doors: p.Doors - (to - from)}
	for _, s := range p.Statements {
		one, other := names[s.Animal], names[s.Other]
		if from < s.Place && s.Place <= to || one+other == 0 {
			continue
		}
		if s.Place > to {
			s.Place -= to - from
		}
		s.Animal = cmp.Or(one, other)
		s.Other = cmp.Or(other, one)
		smaller.Statements = append(smaller.Statements, s)
	}
	return smaller
}

// Smaller yields deals that are a step smaller and still within the contest's limits, boldest step first.
func (in CardsInput) Smaller() iter.Seq[CardsInput] {
	return func(yield func(CardsInput) bool) {
		for fewer := in.Moves - 1; fewer > 0; fewer /= 2 {
			if !yield(CardsInput{Moves: in.Moves - fewer, Hands: in.Hands}) {
				return
			}
		}
		for from, to := range cuts(len(in.Hands[cards.A])) {
			hands := [2]cards.Pile{without(in.Hands[cards.A], from, to), without(in.Hands[cards.B], from, to)}
			if !yield(CardsInput{Moves: in.Moves, Hands: hands}) {
				return
			}
			if moves := in.Moves - 2*(to-from); moves > 0 && !yield(CardsInput{Moves: moves, Hands: hands}) {
				return
			}
		}
	}
}
