package search

// counters are 64 numbers side by side: word i holds bit i of each.
type counters [6]uint64

// addSeven adds one for each of the seven words that has the number's bit set.
func (c *counters) addSeven(a0, a1, a2, a3, a4, a5, a6 uint64) {
	a0, a1 = add(a0, a1, a2)
	a3, a4 = add(a3, a4, a5)
	a0, a6 = add(a0, a3, a6)
	twos, fours := add(a1, a4, a6)
	var carry uint64
	c[0], carry = add(c[0], a0, 0)
	c[1], carry = add(c[1], twos, carry)
	c[2], carry = add(c[2], fours, carry)
	c[3], carry = c[3]^carry, c[3]&carry
	c[4], carry = c[4]^carry, c[4]&carry
	c[5] |= carry
}

// add is 64 full adders.
func add(a, b, c uint64) (sum, carry uint64) { return a ^ b ^ c, a&b | (a^b)&c }

// highest returns the largest of the chosen counters, and those that hold it.
func (c *counters) highest(chosen uint64) (value int, holders uint64) {
	for bit := len(c) - 1; bit >= 0; bit-- {
		value *= 2
		if with := chosen & c[bit]; with != 0 {
			value++
			chosen = with
		}
	}
	return value, chosen
}

func (c *counters) atLeast(value int) uint64 {
	reach := ^uint64(0)
	for bit, word := range c {
		if value>>bit&1 == 1 {
			reach &= word
		} else {
			reach |= word
		}
	}
	return reach
}
