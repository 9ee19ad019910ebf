package commands_test

import (
	"strings"
	"testing"

	"pondbot/commands/chat"
)

func TestATapAsksBeforeItDiscardsAGame(t *testing.T) {
	for name, tap := range map[string]func(p person, board seen) seen{
		"from the rules": func(p person, board seen) seen {
			return p.presses(p.presses(board, "Rules"), "Crack a code")
		},
		"a challenge": func(p person, _ seen) seen {
			return p.presses(p.member("rival").types("frogs duel"), "Accept")
		},
	} {
		t.Run(name, func(t *testing.T) {
			ann := typist(t)
			board := ann.guesses(ann.types("frogs crack"), "1 1 2 2")
			question := tap(ann, board).says("You have a game going")
			ann.presses(question, "Back to it").says("guess 2 of 20")
			ann.member("other").presses(question, "Leave it").refuses()
			ann.presses(question, "Leave it").omits("guess 2 of 20").isAnswered()
			ann.presses(board, "🔴1").refuses()
			ann.presses(question, "Leave it").refuses()
		})
	}
}

func TestGameShowBringsBackTheLastBoardOfAnyKind(t *testing.T) {
	r := newRoom(t, unlimited)
	pupil := r.pupil("pupil")
	pupil.types("stones start")
	pupil.types("game stop")
	for _, touch := range []func() seen{
		func() seen { return pupil.presses(pupil.types("kuru new"), "Answer") },
		func() seen { return pupil.presses(r.teacher().knownRound(), "Play") },
		func() seen { return pupil.types("daily") },
	} {
		board := touch()
		shown := pupil.types("game show")
		if shown.Plain().Text != board.Plain().Text || shown.Placement != chat.Private {
			t.Errorf("want in private:\n%s\ngot:\n%s", board.Plain().Text, shown.Plain().Text)
		}
	}
}

func altOf(s seen) string { return s.Plain().Files[0].Alt }

func TestTheWinningTeamHasTheTitleAndAnEmptyOneNoMedal(t *testing.T) {
	r := newRoom(t, unlimited)
	host := r.teacher()
	card := r.followUp(host.types("night start", "games:frogs", "difficulty:medium", "rounds:1", "teams:2"))
	// They join the two teams by turns. The best of all is a duck, but so is one who fails.
	star, turtle, weak := r.pupil("star"), r.pupil("turtle"), r.pupil("weak")
	star.solvesCard(card)
	turtle.guesses(turtle.presses(card, "Play"), "6 6 6 6")
	turtle.solvesCard(card)
	weak.presses(card, "Play")
	r.followUp(host.announces("night end")).says("Turtles", "star")
	turtle.types("profile").says("1 game night")
	star.types("profile").omits("game night")

	star.solvesCard(r.followUp(host.types("night start", "games:frogs", "rounds:1", "teams:4")))
	if alt := altOf(r.followUp(host.announces("night end"))); strings.Contains(alt, ";") {
		t.Errorf("the podium has: %s", alt)
	}
}

func TestAVoidAfterThePodiumCorrectsIt(t *testing.T) {
	r := newRoom(t, unlimited)
	host, cheat, fair := r.teacher(), r.pupil("cheat"), r.pupil("fair")
	host.types("season start", "name:Cup")
	card := r.followUp(host.types("night start", "games:frogs", "difficulty:medium", "rounds:1"))
	cheat.solvesCard(card)
	fair.guesses(fair.presses(card, "Play"), "6 6 6 6")
	fair.solvesCard(card)
	result := host.announces("night end")
	r.followUp(result).says("cheat wins")
	host.announces("season end").says("cheat is the champion")

	question := host.picks(host.presses(result, "Results"), "void", cheat.Member.ID)
	posts := host.presses(question, "Yes, void it").FollowUps
	if len(posts) != 3 {
		t.Fatalf("%d corrections, want the result, the night and the season", len(posts))
	}
	for _, post := range posts {
		r.public(post).says("voided", "fair").omits("cheat")
	}
	fair.types("profile").says("1 game night", "Champion of **Cup**")
	cheat.types("profile").omits("game night", "Champion")
}

func TestPickingATableChangesItOnlyForThePicker(t *testing.T) {
	r := newRoom(t, unlimited)
	r.teacher().types("season start", "name:Cup")
	ann := r.pupil("ann")
	own := ann.picks(ann.types("standings"), "standings", "here")
	again := ann.picks(own, "standings", "#1").says("Cup")
	if own.Placement != chat.Private || again.Placement != chat.Replace {
		t.Errorf("the first pick went to %v, and the second to %v", own.Placement, again.Placement)
	}
}
