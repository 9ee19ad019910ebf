package commands_test

import (
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"pondbot/commands"
	"pondbot/commands/chat"
)

func TestNoPublicScreenNamesWhoFailed(t *testing.T) {
	r := newRoom(t, unlimited)
	teacher, ann, dora := r.teacher(), r.pupil("ann"), r.pupil("dora")
	teacher.types("season start", "name:Term")
	for _, start := range []func() seen{
		func() seen { return teacher.knownRound() },
		func() seen { return r.followUp(teacher.types("night start", "games:frogs", "rounds:1")) },
		func() seen { return r.followUp(teacher.types("night start", "games:frogs", "rounds:1", "teams:2")) },
	} {
		card := start()
		ann.solvesCard(card)
		dora.givesUp(dora.presses(card, "Play"))
		ending := teacher.announces("round close")
		for _, post := range append(ending.FollowUps, ending.Message) {
			shown := r.public(post).omits("dora")
			for _, label := range []string{"Table", "Results"} {
				if shown.offers(label) {
					ann.presses(shown, label).says("ann").omits("dora")
				}
			}
		}
		table := ann.types("standings").says("ann").omits("dora")
		ann.picks(table, "standings", "here").says("ann").omits("dora")
	}
}

// TestNoRoundOfOnesOwnGivesAwayARaceWithTheSameSeed tries every way from a round to its task, in every game.
func TestNoRoundOfOnesOwnGivesAwayARaceWithTheSameSeed(t *testing.T) {
	const refusal = "could give"
	for _, game := range everyGame(t) {
		options := []string{"game:" + game.Info().Name, "seed:pond", "difficulty:easy", "variants:false"}
		places := map[string]func(person) person{
			"in the channel": func(p person) person { return p },
			"in a DM": func(p person) person {
				p.Moderator = true
				return p.in("", "dm")
			},
		}
		for place, goThere := range places {
			t.Run(game.Info().Name+" "+place, func(t *testing.T) {
				r := newRoom(t, unlimited)
				teacher, pupil := r.teacher(), r.pupil("pupil")
				host := goThere(pupil)
				host.presses(r.followUp(host.types("round start", options...)), "Play")
				played := host.announces("round close")
				race := r.followUp(teacher.types("round start", append(options, "minutes:5")...))

				tryEveryWay := func() {
					for _, label := range []string{"Solution", "My review"} {
						host.presses(played, label).refuses(refusal)
					}
					host.presses(r.followUp(host.types("round start", options...)), "Play").refuses(refusal)
					host.types("round export").refuses(refusal)
					host.presses(host.announces("round close"), "Solution").refuses(refusal)
				}
				tryEveryWay()
				pupil.presses(race, "Play").isAnswered()
				tryEveryWay()

				teacher.announces("round close")
				host.presses(played, "Solution").isAnswered()
			})
		}
	}
}

func TestAGuessedSeedOpensNoSolverBeforePlayIsPressed(t *testing.T) {
	for game, paths := range solverPaths() {
		for name, path := range paths {
			t.Run(game+" "+name, func(t *testing.T) {
				r := newRoom(t, unlimited)
				ask := path(r.pupil("pupil").in("school", "2"))
				r.teacher().types("round start", "game:"+game, "seed:pond", "minutes:5")
				ask().refuses("could give")
			})
		}
	}
}

func TestAGuessedSeedOpensNoSolverToAPupilInADM(t *testing.T) {
	for game, paths := range solverPaths() {
		for name, path := range paths {
			t.Run(game+" "+name, func(t *testing.T) {
				r := newRoom(t, unlimited)
				teacher, eva, _ := r.joinedClass()
				ask := path(eva.in("", "dm"))
				teacher.types("round start", "game:"+game, "seed:pond", "minutes:5")
				ask().refuses("could give")
			})
		}
	}
}

func TestAGuessedSeedBarsNoStrangerInADM(t *testing.T) {
	r := newRoom(t, unlimited)
	teacher, _, _ := r.joinedClass()
	teacher.types("round start", "game:stones", "seed:pond", "minutes:5")
	r.pupil("stranger").in("", "dm").types("stones analyse", "position:5 9").isAnswered()
}

func TestAnotherSchoolsRaceWithTheSameSeedBarsNobody(t *testing.T) {
	r := newRoom(t, unlimited)
	options := []string{"game:kuru", "seed:pond", "minutes:5"}
	r.moderator("stranger").in("other school", "9").types("round start", options...)
	r.pupil("pupil").presses(r.followUp(r.teacher().types("round start", options...)), "Play").isAnswered()
	r.pupil("pupil").presses(r.teacher().announces("round close"), "Solution").isAnswered()
}

func (p person) duelsAtStones(rival person) {
	p.t.Helper()
	challenge := p.types("stones start", "position:5 9", "opponent:"+rival.Member.Name, "first:me")
	rival.presses(challenge, "I go second")
}

func TestADuelBarsTheSolversUntilItEnds(t *testing.T) {
	r := newRoom(t, unlimited)
	ann, bob := r.pupil("ann"), r.pupil("bob")
	ann.duelsAtStones(bob)
	for _, player := range []person{ann, bob, bob.in("", "dm")} {
		player.types("stones analyse", "position:5 9").refuses("in a duel")
	}
	r.pupil("cyd").types("stones analyse", "position:5 9").isAnswered()
	bob.types("game stop")
	ann.types("stones analyse", "position:5 9").isAnswered()
}

func TestLeavingADuelLosesItAndTheRivalIsTold(t *testing.T) {
	for name, leave := range map[string]func(person) chat.Message{
		"stopping it":      func(p person) chat.Message { return p.types("game stop").Message },
		"starting another": func(p person) chat.Message { return p.followUp(p.types("stones start")).Message },
		"accepting another": func(p person) chat.Message {
			challenge := p.pupil("cyd").types("stones start", "opponent:bob")
			question := p.presses(challenge, "I go first").says("you lose it")
			return p.followUp(p.presses(question, "Leave it")).Message
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRoom(t, unlimited)
			ann, bob := r.pupil("ann"), r.pupil("bob")
			ann.duelsAtStones(bob)
			if ended := r.public(leave(bob)).says("bob left. ann wins"); ended.Notify != ann.Member.ID {
				t.Errorf("%q is told", ended.Notify)
			}
			ann.types("profile").says("**1** won of 1")
			bob.types("profile").says("**0** won of 1")
		})
	}
}

func TestAChangeOfZoneBreaksNoStreakAndGivesNoSecondAttempt(t *testing.T) {
	longPlay(t)
	for _, zones := range [][2]string{
		{"Prague", "Los Angeles"}, {"Los Angeles", "Prague"}, {"UTC+14", "UTC-12"}, {"UTC-12", "UTC+14"},
	} {
		for _, hour := range []time.Duration{1, 12, 23} {
			synctest.Test(t, func(t *testing.T) {
				r := newRoom(t, commands.Settings{NoRateLimit: true})
				admin, ann := r.manager("pond", "1"), r.member("ann").in("pond", "1")
				setZone := func(zone string) { admin.fills(admin.types("setup"), "Time zone", zone).isAnswered() }
				setZone(zones[0])
				sleep(hour * time.Hour)
				ann.solvesDaily(1)
				setZone(zones[1])
				ann.types("daily").says("Cracked", "streak of **1 day")

				// She looks in once a day, and solves whatever is new.
				solved := 1
				for range 3 {
					sleep(oneDay)
					if ann.types("daily").offers("Type") {
						ann.solvesDaily(1)
						solved++
					}
				}
				ann.types("profile").says("streak: **" + strconv.Itoa(solved) + "**")
			})
		}
	}
}
