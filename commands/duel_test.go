package commands_test

import (
	"fmt"
	"strings"
	"testing"

	"pondbot/commands/chat"
	"pondbot/engine/stones"
)

func TestWhoeverTakesAStonesChallengeChoosesWhoStarts(t *testing.T) {
	r := newRoom(t, unlimited)
	ann, bob, cyd := r.member("ann"), r.member("bob"), r.member("cyd")
	for _, whom := range []string{"opponent:bob", "open:true"} {
		for wish, offeredFirst := range map[string]string{"first:me": "I go second", "first:bot": "I go first"} {
			for choice, starter := range map[string]person{"I go first": bob, "I go second": ann} {
				challenge := ann.types("stones start", "position:3", whom, wish)
				if got := challenge.Plain().Rows[0].Buttons[0].Label; got != offeredFirst {
					t.Errorf("%s offers %q first", wish, got)
				}
				ann.presses(challenge, choice).refuses()
				board := bob.presses(challenge, choice).says(starter.Member.Name + ", your move")
				cyd.presses(challenge, choice).refuses("belongs to ann")
				starter.presses(board, "0").says(starter.Member.Name + " wins")
			}
		}
	}
	ann.types("stones start", "open:true", "opponent:bob").refuses("for anyone")
	ann.types("stones start", "open:true", "level:easy").refuses("only for games against me")
	ann.types("stones start", "open:false").says("ann, your move")
}

func TestGoingFirstIsNotAlwaysRightInADealtDuel(t *testing.T) {
	ann, firstWins := newRoom(t, unlimited).member("ann"), map[bool]int{}
	for range 20 {
		invitation := ann.types("stones start", "open:true").Plain().Text
		p, err := stones.ParsePosition(codeSpan.FindStringSubmatch(invitation)[1])
		if err != nil {
			t.Fatal(err)
		}
		firstWins[stones.Sliding.Value(p) != 0]++
	}
	if len(firstWins) != 2 {
		t.Errorf("the first player wins: %v", firstWins)
	}
}

func (p person) hides(board seen, code string) seen {
	p.t.Helper()
	return p.clicks(board, p.presses(board, "Hide a code").Form.ID, code)
}

// frogsDuel has ann crack 1 2 3 4, and bob 6 5 6 5.
func frogsDuel(t *testing.T) (ann, bob person, board seen) {
	r := newRoom(t, unlimited)
	ann, bob = r.inServer("ann", "1"), r.inServer("bob", "1")
	return ann, bob, ann.hides(bob.hides(bob.presses(ann.types("frogs duel"), "Accept"), "1234"), "6565")
}

func TestTheFewestGuessesWinAFrogsDuel(t *testing.T) {
	var misses []string
	for i := range 20 {
		misses = append(misses, fmt.Sprint(1, 1, 1+i/5, 1+i%5))
	}
	for _, test := range []struct {
		guesses []string
		heading string
		won     [2]bool
	}{
		{[]string{"1234", "1234"}, "ann wins in 1 guess", [2]bool{true, false}},
		{[]string{"6565", "1111", "1111", "6565"}, "bob wins in 2 guesses", [2]bool{false, true}},
		{[]string{"1234", "6565"}, "A tie, at 1 guess", [2]bool{}},
		{misses, "both codes held", [2]bool{}},
	} {
		ann, bob, board := frogsDuel(t)
		id, players := boardOf(board), []person{ann, bob}
		for i, guess := range test.guesses {
			players[1-i%2].types("frogs guess", "code:3333").refuses("Not yet")
			board = players[i%2].types("frogs guess", "code:"+guess)
		}
		board.says(test.heading, "🔴1🟠2🟡3🟢4", "🟣6🔵5🟣6🔵5")
		if b := ann.bot.Board(ann.Channel, id); !b.Over || b.Won != test.won {
			t.Errorf("%s: over is %v, and won %v", test.heading, b.Over, b.Won)
		}
	}
}

func TestAFrogsDuelKeepsItsCodesSecretUntilTheEnd(t *testing.T) {
	r := newRoom(t, unlimited)
	ann, bob, cyd := r.member("ann"), r.member("bob"), r.member("cyd")
	secret := func(s seen) seen {
		t.Helper()
		all := s.Plain().Text + fmt.Sprint(s.Plain().Rows)
		for _, form := range []string{"🔴1🟠2🟡3🟢4", "1 2 3 4", ",0123,", "🟣6🔵5🟣6🔵5", "6 5 6 5", ",5454,"} {
			if strings.Contains(all, form) {
				t.Errorf("%s is in %s", form, all)
			}
		}
		return s
	}
	challenge := ann.types("frogs duel", "opponent:bob")
	cyd.presses(challenge, "Accept").refuses("belongs to ann")
	board := bob.presses(challenge, "Accept").says("bob, your move")
	ann.presses(board, "Hide a code").refuses("Not yet")
	bob.types("frogs guess", "code:1111").refuses("both codes")
	bob.hides(board, "123").refuses("needs 4")
	board = secret(bob.hides(board, "1234"))
	board = secret(ann.hides(board, "6565")).says("ann, your move")
	board = secret(ann.guesses(board, "1 1 2 2")).says("🔴1🔴1🟠2🟠2\u2002🐸🐍")
	secret(bob.guesses(board, "1 1 2 2")).says("🔴1🔴1🟠2🟠2\u2002–")
	ann.types("frogs guess", "code:1122").refuses("guess 1 already")
	ann.types("frogs hint").refuses("only for games against me")
	ann.types("frogs reveal", "code:1111").refuses()
	secret(bob.types("game show")).says("Your guess 2 of 10")
	bob.types("game stop").says("bob left. ann wins", "🔴1🟠2🟡3🟢4", "🟣6🔵5🟣6🔵5")
}

func TestAfterAFrogsDuel(t *testing.T) {
	ann, bob, board := frogsDuel(t)
	cyd := ann.inServer("cyd", "1")
	over := bob.guesses(ann.guesses(board, "1 1 1 1"), "6 5 6 5")
	ann.presses(over, "Review").says("Review · ann", "The code was 🔴1🟠2🟡3🟢4")
	cyd.presses(over, "Review").says("Review · bob").omits("The code was")
	cyd.presses(over, "Rematch").refuses("belongs to ann")
	again := bob.presses(over, "Rematch").says("bob challenges ann")
	if again.Notify != ann.Member.ID || again.Placement != chat.Public {
		t.Errorf("the rematch alerts %q", again.Notify)
	}
	ann.types("frogs duel", "opponent:ann").refuses("another person")
}

func TestTheLargestFrogsDuelFitsAMessage(t *testing.T) {
	r := newRoom(t, unlimited)
	players := []person{r.member(strings.Repeat("_", 32)), r.member(strings.Repeat("*", 32))}
	board := players[1].presses(players[0].types("frogs duel", "pegs:8", "colours:10"), "Accept")
	players[0].hides(players[1].hides(board, "12345678"), "12345678")
	for i := range 20 {
		board = players[i%2].types("frogs guess", fmt.Sprint("code:10 10 10 4 3 2 1 ", 1+i/2))
	}
	board.says("both codes held")
	if len(board.Plain().Files) > 0 {
		t.Errorf("the rows spilled into %s", board.Plain().Files[0].Name)
	}
}
