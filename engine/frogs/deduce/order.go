package deduce

import "slices"

// An order is that in which the solver looks at places and colours. It follows from the pattern
// of the rows and not from their names, so every disguise of a task is solved by the same steps.
type order struct{ places, colours []int }

// orderOf tries every order of the places, numbers the colours as they are met, and keeps the lowest reading.
func orderOf(t Task) (best order) {
	var lowest, reading []int
	places := make([]int, t.Size.Pegs)
	for place := range places {
		places[place] = place
	}
	colours := make([]int, 0, t.Size.Colours)
	permute(places, 0, func() {
		reading = reading[:0]
		colours = colours[:0]
		for _, row := range t.Rows {
			for _, place := range places {
				colour := row.Guess.At(place)
				if !slices.Contains(colours, colour) {
					colours = append(colours, colour)
				}
				reading = append(reading, slices.Index(colours, colour))
			}
			if lowest != nil && slices.Compare(reading, lowest[:len(reading)]) > 0 {
				return
			}
		}
		lowest = slices.Clone(reading)
		best = order{slices.Clone(places), slices.Clone(colours)}
	})
	for colour := 1; colour <= t.Size.Colours; colour++ {
		if !slices.Contains(best.colours, colour) {
			best.colours = append(best.colours, colour)
		}
	}
	return best
}

// permute calls visit with the items from index first on in each of their orders.
func permute(items []int, first int, visit func()) {
	if first == len(items) {
		visit()
	}
	for i := first; i < len(items); i++ {
		items[first], items[i] = items[i], items[first]
		permute(items, first+1, visit)
		items[first], items[i] = items[i], items[first]
	}
}
