package storage

import (
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pondbot/commands"
	"pondbot/commands/chat"
	"pondbot/commands/store"
)

func TestAResultOutlastsAnOutageAtTheDeadline(t *testing.T) {
	for _, restart := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			p := newPond(t).start()
			p.member("pupil", "1").wins(p.host("1").opensRound("minutes:1"))
			p.failPosts(errUnavailable)
			sleep(time.Minute + 40*time.Second)
			if restart {
				p.restartAfter(time.Minute)
				sleep(time.Second)
			}
			p.wantPosts("1", "card")
			p.failPosts(nil)
			sleep(35 * time.Second)
			p.wantPosts("1", "card", "result")
			p.restartAfter(time.Minute)
			sleep(time.Hour)
			p.wantPosts("1", "card", "result")
		})
	}
}

func TestNextRoundOutlastsAnOutageInOrder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPond(t).start()
		host := p.host("1")
		host.types("night start")
		p.failPosts(errUnavailable)
		host.types("night next")
		sleep(4 * time.Second)
		p.failPosts(nil)
		sleep(time.Minute)
		p.wantPosts("1", "card", "result", "card")
	})
}

func TestNoPostOvertakesOneThatWaitsForAnotherTry(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPond(t).start()
		p.host("1").opensRound("minutes:1")
		p.failPosts(errUnavailable)
		p.host("1").opensRound()
		sleep(50 * time.Second)
		p.failPosts(nil)
		sleep(time.Minute)
		p.wantPosts("1", "card", "card", "result")
	})
}

func TestARefusedPostHoldsUpNoOtherAndGoesWithTheNextReply(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPond(t).start()
		p.host("1").types("night start", "rounds:1", "minutes:1")
		refusals := 0
		p.set(func() {
			p.failure = func(owed string) error {
				if !strings.HasPrefix(owed, "post-result") {
					return nil
				}
				refusals++
				return chat.ErrRefused
			}
		})
		sleep(time.Hour)
		p.wantPosts("1", "card", "podium")
		p.failPosts(nil)
		if refusals != 1 {
			t.Errorf("it was tried %d times", refusals)
		}
		p.host("1").types("standings")
		p.host("1").types("standings")
		sleep(time.Hour)
		p.wantPosts("1", "card", "podium", "result")
	})
}

func TestAReplyThatWasNeverReportedIsPostedAfterARestart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPond(t).start()
		host := p.host("1")
		host.opensRound()
		host.Command = "round close"
		p.bot.Handle(t.Context(), host.Request)
		sleep(time.Minute)
		p.wantPosts("1", "card")
		p.restartAfter(time.Second)
		sleep(time.Second)
		p.wantPosts("1", "card", "result")
	})
}

func TestRoundsThatAreDueTogetherAreAllPostedOnce(t *testing.T) {
	rounds := sized(1500, 40)
	synctest.Test(t, func(t *testing.T) {
		p := newPond(t).start()
		for n := range rounds {
			p.host(strconv.Itoa(n)).types("round start", "game:frogs", "task:1234", "minutes:180")
		}
		// Discord takes half of them, and the bot is restarted before it takes the others.
		room := rounds / 2
		p.set(func() {
			p.failure = func(string) error {
				room--
				if room < 0 {
					return errUnavailable
				}
				return nil
			}
		})
		p.restartAfter(3 * time.Hour)
		sleep(time.Second)
		p.failPosts(nil)
		p.restartAfter(time.Second)
		sleep(time.Minute)
		for n := range rounds {
			p.wantPosts(strconv.Itoa(n), "card", "result")
		}
	})
}

func TestACopiedFileOnOtherShardsPostsNothingTwice(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		first, second := newPond(t).start(), pondOn(t, filepath.Join(t.TempDir(), "copy.db"))
		for _, server := range []string{"1", "2"} {
			first.host(server).opensRound("minutes:5")
			first.host(server).opensRound("minutes:180")
		}
		first.failPosts(errUnavailable)
		first.host("1").opensRound()
		first.host("2").opensRound()
		first.stop()
		first.check(commands.Backup(commands.Settings{StateFile: first.path}, second.path, ""))

		first.posts, first.failure = map[string][]string{}, nil
		first.unreached = func(server string) bool { return server == "2" }
		second.unreached = func(server string) bool { return server == "1" }
		first.start()
		second.start()
		sleep(4 * time.Hour)
		first.wantPosts("1", "card", "result", "result")
		first.wantPosts("2")
		second.wantPosts("1")
		second.wantPosts("2", "card", "result", "result")
	})
}

func TestARoundClosesInAChannelThatIsFull(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := pondOn(t, "").start()
		card := p.host("1").opensRound("minutes:1")
		for n := range store.MaxChannelGames {
			p.member(numbered("pupil", n), "1").types("frogs crack")
		}
		late := p.member("late", "1")
		if reply := late.triesTyping("frogs crack"); reply.Outcome != chat.Limited {
			t.Fatalf("one game too many was %s", reply.Outcome)
		}
		late.wins(card)
		sleep(2 * time.Minute)
		p.wantPosts("1", "card", "result")
	})
}
