package deduce

// A rule is an idea with what it is applied to.
type rule struct {
	idea Idea
	// learn returns the new marks, if any, that follow from the notes.
	learn func(Notes) Notes
	// rows has the indexes of those that it reads, and tallies their counts that it uses.
	rows    []int
	tallies func(Notes) []Tally
}

// allRules lists every way to apply an idea short of a supposition, in the order of Ideas.
func (s *solver) allRules() []rule {
	rules := make([]rule, 0, len(Ideas)*len(s.clues))
	for _, idea := range Ideas {
		switch {
		case idea == CodeFull:
			rules = append(rules, copiesRule(idea, nil, s.wholeCode(), Tally.met))
		case idea == CodeNeeded:
			rules = append(rules, copiesRule(idea, nil, s.wholeCode(), Tally.needed))
		case idea == OnlyPlace || idea == UsedUp:
			for _, colour := range s.order.colours {
				rules = append(rules, s.colourRule(idea, colour))
			}
		case idea.usesTwoRows():
			rules = s.appendPairRules(rules, idea)
		default:
			for row := range s.clues {
				if r, applies := s.rowRule(idea, row); applies {
					rules = append(rules, r)
				}
			}
		}
	}
	return rules
}

// wholeCode says that the code has as many pegs as places.
func (s *solver) wholeCode() count { return count{s.grid, s.size.Pegs} }

func placesRule(idea Idea, rows []int, c count, conclude func(Tally) Marks) rule {
	return rule{
		idea: idea, rows: rows,
		learn:   func(n Notes) Notes { return Notes{Places: conclude(c.tally(n.Places))} },
		tallies: func(n Notes) []Tally { return []Tally{c.tally(n.Places)} },
	}
}

func copiesRule(idea Idea, rows []int, c count, conclude func(Tally) Marks) rule {
	return rule{
		idea: idea, rows: rows,
		learn:   func(n Notes) Notes { return Notes{Copies: conclude(c.tally(n.Copies))} },
		tallies: func(n Notes) []Tally { return []Tally{c.tally(n.Copies)} },
	}
}

func (s *solver) rowRule(idea Idea, row int) (r rule, applies bool) {
	rows := []int{row}
	frogs, animals := s.clues[row].frogs, s.clues[row].animals
	outside := count{s.grid &^ animals.cells, s.size.Pegs - animals.n}
	switch {
	case idea == Blank && animals.n == 0, idea == ColoursFound && animals.n > 0:
		return copiesRule(idea, rows, animals, Tally.met), true
	case idea == NoFrogs && frogs.n == 0 && animals.n > 0, idea == FrogsFound && frogs.n > 0:
		return placesRule(idea, rows, frogs, Tally.met), true
	case idea == ColoursNeeded && animals.n > 0:
		return copiesRule(idea, rows, animals, Tally.needed), true
	case idea == FrogsNeeded && frogs.n > 0:
		return placesRule(idea, rows, frogs, Tally.needed), true
	case idea == OutsideFound && animals.n > 0 && outside.n > 0:
		return copiesRule(idea, rows, outside, Tally.met), true
	case idea == OutsideNeeded && animals.n > 0 && outside.n > 0:
		return copiesRule(idea, rows, outside, Tally.needed), true
	case idea == NoSnakes && frogs.n > 0 && frogs.n == animals.n:
		learn := func(n Notes) Notes { return s.withoutSnakes(frogs.cells, n) }
		return rule{idea: idea, rows: rows, learn: learn}, true
	}
	return rule{}, false
}

// withoutSnakes is for a guess that has, of each colour, as many frogs as animals.
func (s *solver) withoutSnakes(guess Set, n Notes) (learnt Notes) {
	for colour := 1; colour <= s.size.Colours; colour++ {
		guessed := guess & wholeColumn(colour)
		mayBeFrogs := (guessed &^ n.Places.No).Len()
		if mayBeFrogs < guessed.Len() {
			learnt.Copies.No |= n.Copies.open(cell(mayBeFrogs, colour))
		}
		if n.Least(colour) >= mayBeFrogs {
			learnt.Places.Yes |= n.Places.open(guessed)
		}
	}
	return learnt
}

// colourRule places a colour whose number of pegs is known well enough.
func (s *solver) colourRule(idea Idea, colour int) rule {
	places := s.grid & wholeColumn(colour)
	if idea == OnlyPlace {
		return rule{idea: idea, learn: func(n Notes) Notes {
			return Notes{Places: count{places, n.Least(colour)}.tally(n.Places).needed()}
		}}
	}
	return rule{idea: idea, learn: func(n Notes) Notes {
		return Notes{Places: count{places, n.Most(s.size, colour)}.tally(n.Places).met()}
	}}
}

func (s *solver) appendPairRules(rules []rule, idea Idea) []rule {
	for a := range s.clues {
		for b := range s.clues {
			if a < b || (a > b && idea != RowsFill) {
				rules = append(rules, s.pairRule(idea, a, b))
			}
		}
	}
	return rules
}

func (s *solver) pairRule(idea Idea, a, b int) rule {
	first, second := &s.clues[a], &s.clues[b]
	r := rule{idea: idea, rows: []int{a, b}}
	r.tallies = func(n Notes) []Tally {
		if idea == CompareFrogs {
			return []Tally{first.frogs.tally(n.Places), second.frogs.tally(n.Places)}
		}
		return []Tally{first.animals.tally(n.Copies), second.animals.tally(n.Copies)}
	}
	r.learn = func(n Notes) (learnt Notes) {
		if idea == CompareFrogs {
			return Notes{Places: first.frogs.tally(n.Places).exceeds(second.frogs.tally(n.Places))}
		}
		one, other := first.animals.tally(n.Copies), second.animals.tally(n.Copies)
		if idea == CompareColours {
			return Notes{Copies: one.exceeds(other)}
		}
		code := s.wholeCode().tally(n.Copies)
		if one.Open&other.Open == 0 && one.Missing+other.Missing == code.Missing {
			learnt.Copies.No = code.Open &^ (one.Open | other.Open)
		}
		return learnt
	}
	return r
}
