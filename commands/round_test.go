package commands_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"pondbot/commands"
	"pondbot/commands/chat"
)

// knownRound starts a round whose answer is 1 2 3 4 for everybody, and returns its card.
func (p person) knownRound(options ...string) seen {
	p.t.Helper()
	return p.followUp(p.types("round start", append(options, "game:frogs", "task:1234", "variants:false")...))
}

// solves plays a known round in a number of guesses.
func (p person) solves(card seen, guesses int) {
	p.t.Helper()
	board := p.presses(card, "Play")
	for _, wasted := range []string{"6 6 6 6", "6 6 6 5", "6 6 5 5"}[:guesses-1] {
		board = p.guesses(board, wasted)
	}
	p.guesses(board, "1 2 3 4").says("Cracked")
}

func sleep(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func TestAHundredPlayersAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRoom(t, commands.Settings{})
		host := r.moderator("host")
		card := host.knownRound("minutes:30")
		var players sync.WaitGroup
		for i := range 100 {
			players.Go(func() {
				time.Sleep(time.Duration(i) * 10 * time.Millisecond)
				player := r.member(fmt.Sprintf("player%02d", i))
				var doubled sync.WaitGroup
				doubled.Go(func() { player.presses(card, "Play") })
				pad := player.taps(player.presses(card, "Play"), "1 2 3 4")
				doubled.Go(func() { player.presses(pad, "✓") })
				player.presses(pad, "✓").says("Cracked in 1 guess")
				doubled.Wait()
			})
		}
		players.Wait()
		sleep(29 * time.Minute)
		posts, edits := r.delivered()
		if len(posts) != 0 || len(edits) == 0 || len(edits) > 2 {
			t.Fatalf("%d posts and %d edits before the deadline", len(posts), len(edits))
		}
		r.public(edits[len(edits)-1]).says("100 of 100 done")

		sleep(2 * time.Minute)
		posts, edits = r.delivered()
		if len(posts) != 1 {
			t.Fatalf("%d results were posted", len(posts))
		}
		host.presses(r.public(posts[0]).says("100 of 100 solved", "and 95 more"), "Solution").says("🔴1🟠2🟡3🟢4")
		r.public(edits[len(edits)-1]).says("Closed")
		export := string(host.types("round export").Plain().Files[0].Data)
		if rows := strings.Count(export, ",yes,1,0,10,,host,\r\n"); rows != 100 {
			t.Errorf("the export has %d first places, want 100", rows)
		}

		everybody, page := "", host.types("standings")
		for range 8 {
			everybody, page = everybody+page.Plain().Text, host.presses(page, "More ▶")
		}
		if shown := strings.Count(everybody+page.says("Page 9 of 9").Plain().Text, "🥇 player"); shown != 100 {
			t.Errorf("the standings show %d players", shown)
		}
	})
}

func TestTimeRunsFromYourOwnStartAndOnlyBreaksTiesWhenTimed(t *testing.T) {
	for option, want := range map[string][]string{
		"minutes:9": {
			"🥇 late · 2 guesses · 0 s · **+10**",
			"🥈 slow · 2 guesses · 60 s · **+9**",
			"🥉 hasty · 3 guesses · 0 s",
		},
		"seed:1": {
			"🥇 late · 2 guesses · **+10**",
			"🥇 slow · 2 guesses · **+10**",
			"🥉 hasty · 3 guesses · **+8**",
		},
	} {
		synctest.Test(t, func(t *testing.T) {
			r := newRoom(t, commands.Settings{})
			card := r.member("host").knownRound(option)
			r.member("hasty").solves(card, 3)
			r.member("slow").presses(card, "Play")
			r.member("stuck").presses(card, "Play")
			sleep(time.Minute)
			r.member("slow").solves(card, 2)
			r.member("late").solves(card, 2)
			result := r.member("host").announces("round close").says(want...).omits("stuck")
			result.says("3 of 4 solved it. Those who did took 2.3 guesses")
			result.says("guess 1 had ruled out, and that told little new (1 player)")
		})
	}
}

func TestHomeworkStaysOpenForTwoWeeksAndResultsAreKeptForThirtyDays(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRoom(t, commands.Settings{})
		teacher := r.moderator("teacher")
		card := teacher.knownRound()
		const day = 24 * time.Hour

		r.stopTimers()
		sleep(14*day - time.Minute)
		r.member("pupil").solves(card, 1)
		sleep(time.Minute)
		r.member("late").presses(card, "Play").refuses("over")
		teacher.announces("round close")
		sleep(16*day - time.Minute)
		teacher.types("standings").says("pupil")
		sleep(time.Minute)
		teacher.types("round export").refuses("no rounds")
		teacher.types("standings").omits("pupil")
	})
}

func TestAResultThatCannotBePostedComesWithTheNextReply(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRoom(t, commands.Settings{})
		r.forbidden = true
		r.member("host").knownRound("minutes:20")
		sleep(21 * time.Minute)
		r.followUp(r.member("anyone").types("help")).says("Nobody played")
		if again := r.member("anyone").types("help"); len(again.FollowUps) != 0 {
			t.Error("the result came twice")
		}
	})
}

func TestNothingGivesAwayAnOpenRound(t *testing.T) {
	for _, game := range []string{"frogs", "stones", "kuru", "cards"} {
		r := newRoom(t, commands.Settings{Seed: 1})
		host, pupil := r.moderator("host"), r.member("pupil")
		started := host.types("round start", "game:"+game, "seed:987654321").says("987654321")
		card := r.followUp(started)
		board := pupil.presses(card, "Play")
		first := card.Plain().Rows[0].Buttons[0]
		if started.Placement != chat.Private || board.Placement != chat.Private || first.Label != "Play" {
			t.Errorf("%s: the start and the board must be private, and Play first", game)
		}
		visible := fmt.Sprint(card.Message, board.Message)
		if strings.Contains(visible, "987654321") || strings.Contains(visible, "Hint") {
			t.Errorf("%s shows the seed or a hint: %s", game, visible)
		}
		if again := pupil.presses(card, "Play"); again.Plain().Text != board.Plain().Text {
			t.Errorf("%s: Play gave another board", game)
		}
		pupil.presses(started, "Export").refuses("Only the host")
		pupil.types("round export").refuses("Only the host")
	}
}

// tasks returns the task of each of five players in a round.
func tasks(t *testing.T, options ...string) []string {
	r := newRoom(t, commands.Settings{Seed: 1})
	card := r.followUp(r.member("host").types("round start", options...))
	for i := range 5 {
		r.member(strconv.Itoa(i)).presses(card, "Play")
	}
	var tasks []string
	for _, record := range readCSV(t, r.member("host").types("round export"), ',')[1:] {
		tasks = append(tasks, record[3])
	}
	return slices.Compact(slices.Sorted(slices.Values(tasks)))
}

func TestSeedsRepeatARoundAndVariantsDisguiseIt(t *testing.T) {
	for _, game := range []string{"game:frogs", "game:stones", "game:kuru", "game:cards"} {
		plain := tasks(t, game, "seed:Class 7B", "variants:false")
		if again := tasks(t, game, "variants:false", "seed:class 7b "); len(plain) != 1 || !slices.Equal(plain, again) {
			t.Errorf("%s: one seed gave %q and %q", game, plain, again)
		}
		if other := tasks(t, game, "seed:7", "variants:false"); slices.Equal(plain, other) {
			t.Errorf("%s: two seeds gave %q", game, plain)
		}
		if disguised := tasks(t, game, "seed:Class 7B"); len(disguised) < 5 || slices.Contains(disguised, plain[0]) {
			t.Errorf("%s: %q is disguised as %q", game, plain, disguised)
		}
	}
}

func TestACardPromisesVersionsOnlyIfThereAreAny(t *testing.T) {
	r := newRoom(t, commands.Settings{})
	r.followUp(r.member("host").types("round start", "game:stones", "task:7").says("just one version")).omits("version")
	varied := r.member("host").types("round start", "game:stones", "task:3 7").omits("one version")
	r.followUp(varied).says("several versions")
}

func TestARoundOfYourOwnIsNoSolver(t *testing.T) {
	r := newRoom(t, commands.Settings{})
	cheat := r.member("cheat")
	cheat.presses(r.followUp(r.moderator("host").types("round start", "game:stones", "minutes:5")), "Play")
	cheat = cheat.in("", "dm")
	refusal := cheat.types("round start", "game:stones", "task:3 7")
	refusal.refuses("timed round")
	cheat.presses(refusal, "Give up")
	cheat.types("round start", "game:stones", "task:3 7").says("is open")
	r.moderator("host").types("round progress").says("❌ cheat")
}

func TestWhoMayDoWhat(t *testing.T) {
	r := newRoom(t, commands.Settings{})
	teacher, pupil := r.moderator("teacher"), r.member("pupil")
	homework := teacher.knownRound()
	panel := teacher.presses(homework, "Host…")
	for _, label := range []string{"Close", "Who's done?", "Export"} {
		pupil.presses(panel, label).refuses("Only the host")
	}
	pupil.announces("round close").refuses("Only the host")

	pupil.solves(pupil.knownRound(), 1)
	pupil.types("round export").says("1 result")
	pupil.types("round export", "all:true").refuses("Manage Messages")
	pupil.announces("round close").says("1 of 1 solved")
	pupil.types("standings").says("No points")

	pupil.solves(homework, 2)
	teacher.presses(panel, "Who's done?").says("✅ pupil · 2 guesses")
	r.told(teacher.presses(panel, "Close")).says("pupil · 2 guesses · **+10**")
	teacher.presses(panel, "Close").refuses("already closed")

	table := pupil.types("standings").says("🥇 pupil · 10 points")
	pupil.presses(table, "Reset").refuses("Manage Messages")
	pupil.types("standings", "reset:true").refuses("Manage Messages")
	question := teacher.presses(table, "Reset")
	r.member("teacher").presses(question, "Yes, reset").refuses("Manage Messages") // the role was taken away meanwhile
	teacher.presses(question, "Yes, reset")
	pupil.types("standings").says("No points")
	teacher.types("round export", "all:true").says("2 results")
}

func TestOneHostCannotCrowdOutAnother(t *testing.T) {
	r := newRoom(t, commands.Settings{})
	r.moderator("teacher").knownRound()
	for range 10 {
		r.member("pupil").knownRound()
	}
	r.member("pupil").types("round start", "game:frogs").refuses("10 rounds open")
	r.member("other").types("round show").says("teacher")
	r.moderator("teacher").knownRound()
}

func TestClosingJustTooLateSparesTheHomework(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		teacher := newRoom(t, commands.Settings{}).moderator("teacher")
		teacher.knownRound()
		teacher.knownRound("minutes:1")
		sleep(61 * time.Second)
		question := teacher.announces("round close")
		question.refuses("older one")
		teacher.told(teacher.presses(question, "Close")).says("Nobody played")
	})
}
