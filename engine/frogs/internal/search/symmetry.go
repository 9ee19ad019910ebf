package search

import "pondbot/engine/frogs/internal/rules"

// dropSymmetric keeps the first guess of each family that the set's own symmetries turn into one
// another, since they all have the same total. It reuses the slice.
func (w *worker) dropSymmetric(set, guesses Set) Set {
	symmetries := w.symmetries(set)
	if len(symmetries) == 0 {
		return guesses
	}
	clear(w.seen)
	kept := guesses[:0]
	var family Set
	for _, guess := range guesses {
		if w.seen.has(guess) {
			continue
		}
		kept = append(kept, guess)
		w.seen.add(guess)
		family = append(family[:0], guess)
		for i := 0; i < len(family); i++ { // it grows as it is walked
			for s := range symmetries {
				if image := w.image(&symmetries[s], family[i]); !w.seen.has(image) {
					w.seen.add(image)
					family = append(family, image)
				}
			}
		}
		w.work += int64(8 * len(family) * len(symmetries))
	}
	return kept
}

func (w *worker) image(r *rules.Relabelling, code uint16) uint16 {
	return uint16(w.size.Index(r.Apply(w.codes[code].Code)))
}

// A profile counts how often a colour stands in each place.
type profile [rules.MaxPegs]uint16

// symmetries finds relabellings that map the set onto itself. The colours' profiles suggest them,
// and each is then checked on every code. Missing one costs only time.
func (w *worker) symmetries(set Set) []rules.Relabelling {
	profiles := make([]profile, w.size.Colours+1)
	for _, code := range set {
		for place := range w.size.Pegs {
			profiles[w.codes[code].Code.At(place)][place]++
		}
	}
	w.seen.fill(set)
	w.work += int64(8 * (len(set) + len(w.placeSwaps)*w.size.Colours))
	var found []rules.Relabelling
	keep := func(r rules.Relabelling) bool {
		for _, code := range set {
			if !w.seen.has(w.image(&r, code)) {
				return false
			}
		}
		found = append(found, r)
		return true
	}
	for a := 1; a < len(profiles); a++ {
		for b := a + 1; b < len(profiles) && profiles[a] != (profile{}); b++ {
			swap := rules.Identity()
			swap.Colour[a], swap.Colour[b] = uint8(b), uint8(a)
			if profiles[a] == profiles[b] && keep(swap) {
				break // b's own swaps reach the rest
			}
		}
	}
	for _, swap := range w.placeSwaps {
		if matchColours(&swap, profiles) {
			keep(swap)
		}
	}
	return found
}

// matchColours completes a relabelling of places, so that each colour's profile lands on an equal one.
func matchColours(r *rules.Relabelling, profiles []profile) bool {
	var taken [rules.MaxColours + 1]bool
	for colour := 1; colour < len(profiles); colour++ {
		var moved profile
		for place, count := range profiles[colour] {
			moved[r.Place[place]] = count
		}
		match := 1
		for taken[match] || profiles[match] != moved {
			match++
			if match == len(profiles) {
				return false
			}
		}
		r.Colour[colour] = uint8(match)
		taken[match] = true
	}
	return true
}

// placeSwaps lists the relabellings that swap one pair of places, or two.
func placeSwaps(pegs int) []rules.Relabelling {
	var swaps []rules.Relabelling
	for b := range uint8(pegs) {
		for a := range b {
			one := rules.Identity()
			one.Place[a], one.Place[b] = b, a
			swaps = append(swaps, one)
			for d := range b {
				for c := range d {
					if c != a && d != a {
						two := one
						two.Place[c], two.Place[d] = d, c
						swaps = append(swaps, two)
					}
				}
			}
		}
	}
	return swaps
}
