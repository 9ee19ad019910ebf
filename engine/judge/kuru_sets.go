package judge

import (
	"slices"

	"pondbot/engine/internal/draw"
	"pondbot/engine/kuru"
)

// KuruSets makes the ten sets. All keep to the contest's limits, so no puzzle is without
// statements and no either-or names one animal twice. Trying every order is enough for the first six.
func KuruSets(seed uint64) []Set[KuruInput] {
	k := kuruMaker{draw.New(seed)}
	return []Set[KuruInput]{
		{"plain-statements", []KuruInput{{written(1, "111")}, k.plain()}},
		{"either-or", []KuruInput{{written(4, "112 243 324 214"), written(3, "122")}, k.eitherOr()}},
		{"statements-about-one-door", []KuruInput{k.aboutOneDoor(), k.everyPair()}},
		{"unnamed-doors", []KuruInput{k.unnamedDoors()}},
		{"cycles", []KuruInput{k.cycles(), twisted(k.random, 5, 6)}},
		{"many-small-puzzles", []KuruInput{k.small(300), k.small(300)}},
		{"up-to-100-doors", []KuruInput{
			twisted(k.random, 10, 20), twisted(k.random, 21, 50), twisted(k.random, 51, 99),
		}},
		{"long-chains", k.longChains()},
		{"too-many-orders-to-try", k.searchTraps()},
		{"largest", k.largest()},
	}
}

// KuruFile makes one pupil's input for a round: 140 puzzles of up to 1,000 doors, in about 80 KB.
// It has every verdict and every edge of the rules, within the contest's limits. Small puzzles
// come first, so that the first wrong line is one that can be checked by hand.
func KuruFile(seed uint64) KuruInput {
	k := kuruMaker{draw.New(seed)}
	return slices.Concat(
		shuffle(k.random, slices.Concat(k.aboutOneDoor(), k.unnamedDoors(), k.cycles(), twisted(k.random, 5, 7))),
		twisted(k.random, 8, 20), twisted(k.random, 21, 150),
		shuffle(k.random, KuruInput{
			k.draw(func(s *sketch) { s.overlapping(maxKuru-1, chain); s.unnamed(1) }),
			k.draw(func(s *sketch) { s.told(maxKuru, bush) }),
			k.draw(func(s *sketch) { s.pairs(400); s.theta(maxKuru - 801) }),
			k.draw(func(s *sketch) { s.told(maxKuru-2, chain); s.tree(2, chain) }),
		}),
		k.small(28),
	)
}

type kuruMaker struct{ random draw.Stream }

func (k kuruMaker) sketch(shape func(*sketch)) *sketch {
	s := &sketch{random: k.random}
	shape(s)
	return s
}

func (k kuruMaker) draw(shape func(*sketch)) kuru.Puzzle { return k.sketch(shape).shuffled() }

// written reads statements of three digits each: a place and its two animals.
func written(doors int, statements string) kuru.Puzzle {
	p := kuru.Puzzle{Doors: doors}
	for i := 0; i < len(statements); i += 4 {
		digit := func(n int) int { return int(statements[i+n] - '0') }
		p.Statements = append(p.Statements, kuru.Statement{Place: digit(0), Animal: digit(1), Other: digit(2)})
	}
	return p
}

// renamed gives written puzzles other places and animals. It keeps the order of
// their statements, which is often the point.
func (k kuruMaker) renamed(puzzles ...kuru.Puzzle) KuruInput {
	for _, p := range puzzles {
		places, animals := k.random.Order(p.Doors), k.random.Order(p.Doors)
		for i, s := range p.Statements {
			p.Statements[i] = kuru.Statement{
				Place:  places[s.Place-1],
				Animal: animals[s.Animal-1],
				Other:  animals[s.Other-1],
			}
		}
	}
	return puzzles
}

func (k kuruMaker) plain() KuruInput {
	return slices.Concat(KuruInput{written(3, "122 233 311")}, k.renamed(
		written(2, "111 211"), written(5, "111 222 333 444 555"), written(4, "111 222"),
		written(3, "111 222 322"), written(6, "111 222 333 444 555 666"), written(6, "111"),
	))
}

func (k kuruMaker) eitherOr() KuruInput {
	return k.renamed(
		written(2, "111 212"), written(2, "212 111"), written(2, "221 111"), written(3, "111 222 312"),
		written(4, "434 323 212 111"), written(2, "112 221"), written(5, "111 221 313 441 545"),
		written(6, "665 554 443 332 221 111"), written(4, "111 212 323 433"), written(4, "111 212 334 443"),
	)
}

func (k kuruMaker) aboutOneDoor() KuruInput {
	return k.renamed(
		written(1, "111 111"), written(2, "111 122 222"), written(2, "111 111 222"),
		written(3, "112 113 222 333"), written(3, "112 131 223 232 333"), written(3, "112 121 221 212 333"),
		written(2, "112 111 212"), written(2, "111 112 212"), written(2, "121 111 212"), written(2, "111 121 212"),
		written(3, "111 123 222 333"), written(3, "123 111 222 333"), written(4, "112 134 222 333 444"),
		written(3, "112 123 113 222 333"), written(4, "112 113 114 222 333 444"), written(3, "112 113 112 223 323"),
		written(3, "111 122 111 222 333"), written(4, "112 134 112 222 333 444"), written(3, "112 112 112 212 333"),
	)
}

// everyPair has every two statements about the first of three doors.
func (k kuruMaker) everyPair() KuruInput {
	var in KuruInput
	for pair := range 3 * 3 * 3 * 3 {
		in = append(in, kuru.Puzzle{Doors: 3, Statements: []kuru.Statement{
			{Place: 1, Animal: 1 + pair%3, Other: 1 + pair/3%3},
			{Place: 2, Animal: 2, Other: 3},
			{Place: 1, Animal: 1 + pair/9%3, Other: 1 + pair/27},
			{Place: 3, Animal: 3, Other: 3},
		}})
	}
	return in
}

func (k kuruMaker) unnamedDoors() KuruInput {
	return slices.Concat(KuruInput{written(2, "211"), written(2, "111"), written(3, "133 311")}, k.renamed(
		written(2, "112"), written(3, "111"), written(4, "111 212 323"), written(3, "112 223"),
		written(4, "111 222 334"), written(4, "111 211"), written(3, "112 113 221"), written(5, "112 212 312"),
		written(5, "112 213 314 415"), written(3, "111 122"), written(6, "111 221 332 443 554"),
		written(4, "111 111 111 222"), written(3, "112 121 211"),
	))
}

func (k kuruMaker) cycles() KuruInput {
	return k.renamed(
		written(2, "112 212"), written(3, "112 223 331"), written(3, "112 212 312"), written(3, "112 212 323"),
		written(3, "112 223 331 311"), written(4, "112 223 331 412"), written(4, "112 223 331 411"),
		written(4, "112 212 334 434"), written(5, "112 212 334 434 534"), written(5, "112 223 334 441 513"),
		written(5, "112 212 323 434 534"), written(6, "112 223 331 434 545 653"), written(3, "112 212"),
		written(6, "112 212 333 434 545 655"), written(5, "112 223 334 445 551 513"), written(6, "112 212 312 445 556"),
	)
}

// small makes random puzzles, a third of them with each verdict.
func (k kuruMaker) small(count int) KuruInput {
	var in KuruInput
	for len(in) < count {
		for verdict := kuru.Verdict(k.random.Below(3)); ; {
			if p := k.aroundAnOrder(between(k.random, 2, 6)); p.Solve().Verdict == verdict {
				in = append(in, p)
				break
			}
		}
	}
	return in
}

// aroundAnOrder makes statements that are mostly true of one order.
func (k kuruMaker) aroundAnOrder(doors int) kuru.Puzzle {
	p := kuru.Puzzle{Doors: doors}
	order := k.random.Order(doors)
	for range between(k.random, 1, 2*doors) {
		place := between(k.random, 1, doors)
		animals := [2]int{between(k.random, 1, doors), between(k.random, 1, doors)}
		if k.random.Below(6) > 0 {
			animals[k.random.Below(2)] = order[place-1]
		}
		p.Statements = append(p.Statements, kuru.Statement{Place: place, Animal: animals[0], Other: animals[1]})
	}
	return p
}

// A large input has one or two puzzles, so that a quadratic solution in a slow language is in time.

func (k kuruMaker) longChains() []KuruInput {
	forced := func(s *sketch) { s.told(maxKuru, chain) }
	return []KuruInput{
		{k.sketch(forced).inOrder()},
		{k.sketch(forced).backwards()},
		{k.draw(func(s *sketch) { s.overlapping(maxKuru-1, chain); s.unnamed(1) })},
		{k.draw(func(s *sketch) { s.toldTwice(maxKuru - 1) })},
		{k.draw(func(s *sketch) { s.cycle(maxKuru, 0) })},
		{k.draw(func(s *sketch) { s.tree(maxKuru, chain) })},
		{k.draw(func(s *sketch) { s.lasso(maxKuru - 1) })},
	}
}

// pairs adds components that each double the number of solutions.
func (s *sketch) pairs(count int) {
	for range count {
		s.cycle(2, 0)
	}
}

// searchTraps hide a contradiction behind free choices, and have counts that overflow to 0.
func (k kuruMaker) searchTraps() []KuruInput {
	hidden := func(s *sketch) { s.pairs(248); s.theta(7); s.pairs(248) }
	return []KuruInput{
		{k.sketch(hidden).inOrder()},
		{k.draw(hidden)},
		{k.draw(func(s *sketch) { s.pairs(maxKuru / 2) })},
		{k.sketch(func(s *sketch) { s.told(900, bush); s.dumbbell(30); s.unnamed(69) }).backwards()},
		{k.draw(func(s *sketch) { s.told(900, bush); s.unnamed(100) })},
		{k.draw(func(s *sketch) { s.theta(maxKuru - 1) })},
		{k.draw(func(s *sketch) { s.dumbbell(maxKuru - 1) })},
		{k.draw(func(s *sketch) {
			for range maxKuru / 4 {
				s.told(4, chain)
			}
		})},
	}
}

func (k kuruMaker) largest() []KuruInput {
	lastWord := k.sketch(func(s *sketch) { s.told(maxKuru-1, bush); s.unnamed(1) }).inOrder()
	lastWord.Statements = append(lastWord.Statements, lastWord.Statements[maxKuru-2])
	lastWord.Statements[maxKuru-1].Place = maxKuru
	return []KuruInput{
		{k.draw(func(s *sketch) { s.told(maxKuru, star) }), written(3, "122 233")},
		{
			k.draw(func(s *sketch) { s.told(maxKuru, bush) }),
			k.draw(func(s *sketch) { s.told(1, chain); s.unnamed(maxKuru - 1) }),
		},
		{lastWord, written(2, "112")},
		{k.draw(func(s *sketch) { s.told(maxKuru-2, bush); s.cycle(2, 0) })},
		{k.draw(func(s *sketch) { s.told(maxKuru-2, star); s.tree(2, chain) })},
		{k.draw(func(s *sketch) { s.told(maxKuru-257, bush); s.tree(257, star) })},
		{
			k.draw(func(s *sketch) { s.told(1, chain); s.repeat(maxKuru - 1) }),
			k.draw(func(s *sketch) { s.told(3, chain); s.repeat(maxKuru - 3) }),
		},
		{k.draw(func(s *sketch) { s.overlapping(257, star); s.told(243, bush); s.repeat(499) })},
		{k.draw(func(s *sketch) {
			for range maxKuru - 1 {
				s.told(1, chain)
			}
			s.unnamed(1)
		})},
	}
}
