package picture

import (
	"bytes"
	"strconv"
	"testing"
)

func TestPodiumPutsEachPlayerOnTheirStep(t *testing.T) {
	v := see(t, Podium{
		Standings: []Standing{{1, "Ann", "9 up"}, {2, "Bob", "8 up"}, {3, "Cyril", "7 up"}, {4, "Dana", "6 up"}},
	})
	for i, want := range []struct {
		name, score string
		metal       ink
	}{{"Ann", "9 up", amber}, {"Bob", "8 up", pebble}, {"Cyril", "7 up", wood}} {
		place := v.textIn(strconv.Itoa(i+1), v.text(want.name).near(0, 50, 6, 20))
		score := v.textIn(want.score, place.near(0, 38, 6, 10))
		if place.ground != want.metal || score.ground != want.metal {
			t.Errorf("%s stands on the wrong metal", want.name)
		}
	}
	ann := v.text("Ann")
	bob := v.text("Bob")
	cyril := v.text("Cyril")
	if bob.X > ann.X || ann.X > cyril.X || ann.Y >= bob.Y || bob.Y >= cyril.Y {
		t.Errorf("the winners stand at %v, %v and %v", ann, bob, cyril)
	}
	v.expect("the mascot", ann.near(0, -42, 44, 44), leaf, 700)
	v.expect("its rays", ann.near(0, -52, 110, 50), amber, 150)
	v.expect("the bank", ann.near(0, 166, 200, 20), leaf, 2000)
	if row := v.row(v.text("4."), "Dana", "6 up"); row[0].ground != deep {
		t.Errorf("the runner-up is on %v", row[0].ground)
	}
}

func TestCrowdedPodiumCountsTheRest(t *testing.T) {
	v := see(t, Podium{
		Standings: series(50, func(i int) Standing { return Standing{Place: 1 + i/20*20, Name: "Ann"} }),
	})
	v.text("+16")
	v.text("+25")
}

func TestANameChangesNothingButItsOwnPlace(t *testing.T) {
	podium := func(name string) Podium {
		return Podium{Standings: []Standing{{1, name, "12 points"}, {4, name, "3 points"}}}
	}
	likes := map[string]string{"さくら": "", "علي": "", "\u202eעלי 7": "", "🔥": "", "🔥Max🔥": "Max", "\u202eMax": "Max"}
	for name, like := range likes {
		if !bytes.Equal(podium(name).PNG(), podium(like).PNG()) {
			t.Errorf("%q is not drawn as %q", name, like)
		}
	}
	v := see(t, podium("علي"))
	v.row(v.text("4."), "• • •", "3 points")
}
