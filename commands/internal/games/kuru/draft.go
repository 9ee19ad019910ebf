package kuru

import (
	"slices"
	"strconv"

	"pondbot/engine/kuru"
)

// arrangement is an answer being put together, in any order of doors.
type arrangement struct {
	// order has 0 for a door with no animal yet.
	order kuru.Order
	// place is the door that the next animal goes on.
	place int
}

// draft is an arrangement as one base-36 digit for the place and one for each door, or empty for a blank one.
type draft string

func (a arrangement) draft() draft {
	var digits []byte
	for _, number := range append([]int{a.place}, a.order...) {
		digits = strconv.AppendInt(digits, int64(number), 36)
	}
	return draft(digits)
}

// read gives a blank arrangement, and false, for anything that draft could not have written.
func (d draft) read(doors int) (arrangement, bool) {
	blank := arrangement{order: make(kuru.Order, doors), place: 1}
	var numbers []int
	for i, digit := range d {
		number, err := strconv.ParseInt(string(digit), 36, 0)
		repeated := i > 0 && number > 0 && slices.Contains(numbers[1:], int(number))
		if err != nil || int(number) > doors || repeated {
			return blank, false
		}
		numbers = append(numbers, int(number))
	}
	if len(numbers) != 1+doors || numbers[0] == 0 {
		return blank, d == ""
	}
	return arrangement{order: numbers[1:], place: numbers[0]}, true
}

func (a arrangement) full() bool { return !slices.Contains(a.order, 0) }

// with puts an animal on the current door, and moves on.
func (a arrangement) with(animal int) arrangement {
	a.order = slices.Clone(a.order)
	a.order[a.place-1] = animal
	return a.skipped()
}

// skipped moves on to the next empty door, if there is one.
func (a arrangement) skipped() arrangement {
	for step := range a.order {
		if i := (a.place + step) % len(a.order); a.order[i] == 0 {
			return arrangement{a.order, i + 1}
		}
	}
	return a
}

// erased empties the current door or, if that is empty, the nearest before it that is not.
func (a arrangement) erased() arrangement {
	for step := range a.order {
		if i := (a.place - 1 - step + len(a.order)) % len(a.order); a.order[i] != 0 {
			a.order = slices.Clone(a.order)
			a.place = i + 1
			a.order[i] = 0
			break
		}
	}
	return a
}
