package picture

import (
	"image"
	"testing"
)

func TestCardsShowEachPileInOrder(t *testing.T) {
	v := see(t, Cards{
		A:     Pile{"Ann", []int{3, 12, 7}, 1},
		Table: Pile{Label: "Table"},
		B:     Pile{"Bob", series(30, func(i int) int { return 20 + i }), 0},
		Face:  func(value int) string { return map[int]string{12: "Q", 3: "三"}[value] },
	})
	ann := v.row(v.text("Ann"), "Ann", "3")
	table := v.row(v.text("Table"), "Table", "0")
	bob := v.row(v.text("Bob"), "Bob", "30")
	if ann[0].Y > table[0].Y || table[0].Y > bob[0].Y || table[0].ground != deep || ann[1].ground != leaf {
		t.Errorf("the piles are headed %v, %v, %v", ann, table, bob)
	}
	under := func(label sighting) sighting { return sighting{Point: image.Pt(0, label.Y+60)} }
	hand := v.row(under(ann[0]), "3", "Q")
	fresh := v.text("7")
	if hand[1].ground != white || fresh.ground != amber || fresh.X < hand[1].X || fresh.Y >= hand[1].Y {
		t.Errorf("the hand is %v, and its fresh card %v", hand, fresh)
	}
	v.expect("the empty place", under(table[0]).near(40, 0, 60, 70), shallow, 300)
	v.row(under(bob[0]), "20", "21", "22", "23", "24", "25", "47", "48", "49")
	v.text("+21")
}

func TestChartPutsEachSampleOnItsAxes(t *testing.T) {
	v := see(t, Chart{
		Samples:   []Sample{{0, 5, 25}, {100, 20, 10}, {200, 15, 5}, {400, 10, 20}},
		A:         "Ann",
		B:         "Bob",
		Moves:     "moves",
		Loop:      "loop",
		LoopStart: 300,
	})
	at := func(move, cards string) sighting {
		ticks := v.find(cards, image.Rect(0, 0, 60, v.Rect.Max.Y))
		if len(ticks) == 0 {
			t.Fatalf("no tick says %s", cards)
		}
		return sighting{Point: image.Pt(v.text(move).X, ticks[len(ticks)-1].Y)} // 5 is also the end of 15
	}
	for _, sample := range [][3]string{{"100", "20", "10"}, {"200", "15", "5"}, {"400", "10", "20"}} {
		v.expect("A at move "+sample[0], at(sample[0], sample[1]).near(0, 0, 6, 6), white, 5)
		v.expect("B at move "+sample[0], at(sample[0], sample[2]).near(0, 0, 6, 6), amber, 20)
	}
	loop := at("300", "25")
	v.expect("the loop's start", loop.near(0, 20, 6, 40), coral, 30)
	v.expect("before the loop", loop.near(-20, 20, 10, 10), deep, 100)
	v.expect("the loop", loop.near(20, 20, 10, 10), slate, 100)
	v.expect("a grid line", loop.near(-30, 0, 20, 3), shallow, 20)
	v.expect("the axis", v.text("100").near(40, -25, 20, 4), mist, 40)
	v.expect("a tick", v.text("100").near(0, -21, 4, 4), mist, 8)
	v.text("moves")
	for label, colour := range map[string]ink{"Ann": white, "Bob": amber, "loop": coral} {
		v.expect(label+"'s key", v.sample(label), colour, 30)
	}
}

func TestChartWritesHugeMovesAsPowersOfTen(t *testing.T) {
	v := see(t, Chart{Samples: []Sample{{0, 1, 1}, {4e12, 1, 1}}})
	v.textIn("12", v.text("3×10").near(36, -8, 20, 6))
}
