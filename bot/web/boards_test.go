package web

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"pondbot/bot/web/internal/posts"
)

// duel returns the players of a game of stones in which the first is to move.
func (c *classroom) duel(position string) (first, second *browser) {
	c.tb.Helper()
	first, second = c.pupil("ann").connect(), c.pupil("bob").connect()
	first.types("/stones start opponent:bob position:" + position)
	second.sees("calls", "A challenge", "ann")
	second.goes(found(c.tb, `href="([^"]*)"`, second.parts["calls"]))
	second.taps("I go second")
	first.sees("view", "ann</bdi>, your move")
	return first, second
}

func TestADuelIsOneBoardWhereverItsMovesComeFrom(t *testing.T) {
	c := openClassroom(t, Options{})
	ann, bob := c.duel("1 4")
	board := ann.at
	ann.types("/game show")
	bob.goes("/")
	ann.types("/stones move from:4 to:2")
	contains(t, ann.view(), "Waiting for <bdi>bob")
	bob.sees("calls", "Your turn", "ann")

	bob.types("/game show")
	bob.types("/stones move from:1 to:0")
	ann.sees("view", "ann</bdi>, your move")
	ann.types("/stones move from:2 to:1")
	for _, player := range []*browser{ann, bob} {
		player.sees("view", "ann</bdi> wins")
		if player.at != board || player.parts["calls"] != "" {
			t.Errorf("a player is at %s, not %s, or is still called: %s", player.at, board, player.parts["calls"])
		}
	}
}

func TestEachSeesOnlyTheirOwnControls(t *testing.T) {
	c := openClassroom(t, Options{})
	ann, bob, eva := c.pupil("ann"), c.pupil("bob"), c.pupil("eva")
	ann.types("/frogs duel opponent:bob")
	bob.goes(ann.at)
	eva.goes(ann.at)
	contains(t, ann.view(), "Withdraw")
	contains(t, bob.view(), "Accept", "Decline")
	lacks(t, ann.view()+eva.view(), "Accept", "Decline")

	bob.taps("Accept")
	ann.sees("view", "Waiting for <bdi>bob", "Give up")
	eva.sees("view", "Waiting for <bdi>bob")
	lacks(t, ann.view()+eva.view(), "board-")
	lacks(t, eva.view(), "Give up")
	ann.presses(bob.control("Hide")).is(http.StatusNotFound)

	bob.taps("Give up", "Give up")
	ann.sees("view", "bob</bdi> left", "Rematch")
	eva.sees("view", "bob</bdi> left")
	lacks(t, eva.view(), "Rematch")
}

func TestOnlyTheHostIsOfferedToResetTheTable(t *testing.T) {
	c := openClassroom(t, Options{})
	pupil := c.enterRound("pupil1")[0]
	pupil.guess("1 2 3 4").ok()
	c.host.taps("Show the results")
	c.host.types("/standings")
	pupil.goes(c.host.at)
	contains(t, c.host.view(), "pupil1", "Reset")
	contains(t, pupil.view(), "pupil1")
	lacks(t, pupil.view(), "Reset")
}

func TestAGameForEverybodyIsLiveAndKeepsEachDraft(t *testing.T) {
	c := openClassroom(t, Options{})
	ann, bob := c.pupil("ann").connect(), c.pupil("bob").connect()
	ann.types("/frogs crack mode:together")
	bob.sees("around", "Join in", "ann")
	bob.goes(ann.at)
	bob.taps("purple 6")
	drafted := bob.control("blue 5")
	ann.taps("red 1", "red 1", "orange 2", "orange 2", "✓")
	contains(t, ann.view(), "Guess 2 of")
	bob.sees("view", "Guess 2 of")
	if now := bob.control("blue 5"); now[strings.LastIndex(now, ":"):] != drafted[strings.LastIndex(drafted, ":"):] {
		t.Errorf("another's guess changed a draft from %s to %s", drafted, now)
	}
}

func TestAHintStaysUntilTheNextMove(t *testing.T) {
	c := openClassroom(t, Options{})
	pupil := c.pupil("pupil1").connect()
	pupil.types("/frogs crack")
	pupil.guess("1 1 2 2").ok()
	plain := pupil.view()
	pupil.taps("Hint")
	hinted := pupil.view()
	pupil.newTab("/").types("/help")
	c.host.post(c.memberPath("pupil1")+"/name", "name", "renamed").ok()
	pupil.sees("view", "renamed")
	if got := strings.ReplaceAll(pupil.view(), "renamed", "pupil1"); got != hinted || len(hinted) <= len(plain) {
		t.Errorf("with the hint: %s\nlater: %s", hinted, got)
	}
}

func TestATapAsTheRoundClosesHidesNothing(t *testing.T) {
	c := openClassroom(t, Options{})
	c.host.types("/night start rounds:2 games:frogs")
	c.host.taps("Start the clock")
	pupil, rival := c.pupil("pupil1"), c.pupil("rival")
	pupil.goes(c.host.at)
	pupil.taps("Play")
	board := pupil.at
	peg := pupil.control("red 1")
	rival.types("/stones start opponent:pupil1")
	c.host.taps("Show the results", "Next round", "Start the clock")

	pupil.post("/press", "from", board, "control", peg).ok()
	contains(t, pupil.note, "This round is over")
	lacks(t, pupil.note, "<button")
	contains(t, pupil.view(), "Round 2 of 2", "Play")
	pupil.sees("calls", "A challenge")
}

func TestARequestThatIsSentAgainIsDoneOnce(t *testing.T) {
	c := openClassroom(t, Options{})
	c.host.types("/round start game:frogs")
	first := c.host.view()
	c.host.step--
	c.host.parts["view"] = ""
	c.host.types("/round start game:frogs")
	if c.host.view() != first || !strings.Contains(c.host.note, "Its seed is") {
		t.Errorf("the second answer has %s", c.host.all())
	}
	lacks(t, c.host.opens("/").parts["going"], "#2")
}

func TestOneMemberUsesUpOnlyTheirOwnShare(t *testing.T) {
	c := openClassroom(t, Options{})
	c.host.types("/class open name:4B")
	ann, spammer := c.pupil("ann"), c.pupil("spammer")
	ann.types("/cards deal")
	dealt := ann.at
	ann.types("/frogs crack")
	for range 3 * posts.MaxPublic {
		spammer.types("/kuru new")
		spammer.post("/line", "line", "/round start game:stones")
	}

	ann.taps("red 1")
	contains(t, ann.opens(dealt).view(), "Reveal")
	home := ann.opens("/")
	contains(t, home.parts["going"], "4B", "Carry on")
	home.sees("around", "vault")
	if rows := strings.Count(home.parts["around"], "spammer"); rows != 2 {
		t.Errorf("the spammer has %d rows, want a round and a puzzle: %s", rows, home.parts["around"])
	}
}

func TestASoloTapCostsTheSameInAnyRoom(t *testing.T) {
	const taps, mostBytes = 40, 5000
	c := openClassroom(t, Options{})
	c.host.connect()
	c.host.opens("/projector")
	for i := range 40 {
		other := c.pupil(fmt.Sprint("pupil", i)).connect()
		if i%2 == 0 {
			other.types("/frogs crack")
		}
	}
	player := c.pupil("player").connect()
	player.types("/frogs crack pegs:8 colours:8")
	c.host.until(func() bool { return strings.Count(c.host.parts["around"], "Watch") == mostListed })
	c.settle()

	before := c.traffic.Load()
	for range taps {
		player.presses(player.nextTap()).ok()
	}
	c.settle()
	if each := (c.traffic.Load() - before) / taps; each > mostBytes {
		t.Errorf("a tap took %d bytes", each)
	}
}
