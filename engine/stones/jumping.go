package stones

import (
	"cmp"
	"math/bits"
	"slices"
)

// Jumping is Welter's game. Its value is the XOR of all squares and of the bond
// between every two stones.

// bond has a 1 for the lowest bit in which two squares differ, and for each bit below it.
func bond(left, right int) int {
	distance := right - left
	return distance ^ (distance - 1)
}

func jumpingValue(p Position) int {
	value, _ := jumpingShares(p)
	return value
}

// jumpingShares returns the value, and what each stone and its bonds add to it.
func jumpingShares(p Position) (value int, shares [MaxStones]int) {
	for i, square := range p {
		share := square
		for j, left := range p[:i] {
			b := bond(left, square)
			share ^= b
			shares[j] ^= b
		}
		shares[i] = share
		value ^= share
	}
	return value, shares
}

// appendJumpingWins lifts each stone, works out the one square on which it
// would make the value 0, and keeps the move if that square lies to the left.
func appendJumpingWins(wins []Move, p Position) []Move {
	value, shares := jumpingShares(p)
	byBit := bitPlanes(p)
	for i, from := range p {
		to := byBit.squareWithShare(uint32(value^shares[i]), allBut(i, len(p)))
		if to < uint32(from) {
			wins = append(wins, Move{From: from, To: int(to)})
		}
	}
	return wins
}

// stoneSet has bit i set for stone i.
type stoneSet uint32

func allBut(i, stones int) stoneSet { return (1<<stones - 1) &^ (1 << i) }

// planes holds, for each bit, the stones whose square has that bit set.
type planes [32]stoneSet

func bitPlanes(p Position) *planes {
	var byBit planes
	for i, square := range p {
		for rest := uint32(square); rest != 0; rest &= rest - 1 {
			byBit[bits.TrailingZeros32(rest)] |= 1 << i
		}
	}
	return &byBit
}

// squareWithShare finds where a stone adds the given share to the value of the others.
// A bond sets a bit exactly when its two squares agree in all lower bits, so the square
// follows bit by bit from the lowest. If it would be taken, bit 31 ends up set.
func (byBit *planes) squareWithShare(share uint32, others stoneSet) uint32 {
	square := share
	agreeing := others
	for bit := 0; bit < len(byBit) && agreeing != 0; bit++ {
		square ^= uint32(bits.OnesCount32(uint32(agreeing))%2) << bit
		if square>>bit&1 == 1 {
			agreeing &= byBit[bit]
		} else {
			agreeing &^= byBit[bit]
		}
	}
	return square
}

// jumpingPairs is Conway's mating method: the two stones whose squares end in the most
// equal bits have the same bond to every other stone, so those bonds cancel. Repeat.
func jumpingPairs(p Position) []Pair {
	var pairs []Pair
	single := slices.Clone(p)
	for len(single) >= 2 {
		left, right := closestMates(single)
		pairs = append(pairs, Pair{Left: left, Right: right, Value: (left ^ right) - 1})
		single = slices.DeleteFunc(single, func(square int) bool { return square == left || square == right })
	}
	if len(single) == 1 {
		pairs = append(pairs, Pair{Left: -1, Right: single[0], Value: single[0]})
	}
	slices.SortFunc(pairs, func(a, b Pair) int { return cmp.Compare(a.Left, b.Left) })
	return pairs
}

func closestMates(p Position) (left, right int) {
	strongest := 0
	for i, b := range p {
		for _, a := range p[:i] {
			if strength := bond(a, b); strength > strongest {
				strongest = strength
				left = a
				right = b
			}
		}
	}
	return left, right
}
