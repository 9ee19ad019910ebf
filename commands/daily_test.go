package commands_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pondbot/commands"
	"pondbot/commands/chat"
	"pondbot/commands/internal/calendar"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/text"
	"pondbot/engine/frogs/deduce"
)

const oneDay = 24 * time.Hour

// dailyCode peeks at the answer to a frogs daily.
func (p person) dailyCode(board seen) string {
	community := play.OfServer(p.Server)
	if p.Server == "" || p.Invite != "" {
		community = play.OfMember(p.Member.ID)
	}
	_, code, _ := strings.Cut(p.bot.Board(string(community), boardOf(board)).Attempt.Task, ": ")
	return code
}

// solvesDaily cracks today's code in a number of guesses. No task repeats a colour so often as the wasted ones do.
func (p person) solvesDaily(guesses int) seen {
	p.t.Helper()
	board := p.types("daily")
	code := p.dailyCode(board)
	for i := range guesses - 1 {
		board = p.fills(board, "Type", fmt.Sprint(strings.Repeat(strconv.Itoa(1+i%6), 3), 1+(i+i/6)%6))
	}
	return p.fills(board, "Type", code).says("Cracked")
}

func (p person) givesUp(board seen) {
	p.t.Helper()
	p.presses(p.presses(board, "Give up"), "Give up")
}

// setsUp has the daily posted in the manager's channel.
func (p person) setsUp(zone string, hour int) seen {
	p.t.Helper()
	panel := p.fills(p.types("setup"), "Time zone", zone)
	return p.picks(p.picks(panel, "hour", strconv.Itoa(hour)), "channel", p.Channel)
}

func sleepUntil(moment time.Time) { sleep(time.Until(moment)) }

func checkDailyPost(post posted, zone *time.Location, hour, streak int, afterOutage bool) {
	due := calendar.DayOf(time.Now(), zone).At(hour, 0, zone)
	if late := post.at.Sub(due); late < 0 || (late > time.Second && !afterOutage) {
		post.t.Errorf("the post that was due at %v came %v later", due, late)
	}
	post.says(due.Format("2 January"))
	if streak > 1 {
		post.says(fmt.Sprintf("streak of **%d days**", streak))
	}
	if streak > 0 && !afterOutage {
		post.says("Yesterday", "**2 guesses** loyal")
	}
}

func TestSixtyDaysOfDailiesInTwoTimeZones(t *testing.T) {
	longPlay(t)
	settings := commands.Settings{StateFile: filepath.Join(t.TempDir(), "state.db"), NoRateLimit: true}
	synctest.Test(t, func(t *testing.T) {
		// The clocks changed on 26 March in Prague, where 2:00 was skipped, and on 2 April in New York.
		first := time.Date(2000, time.March, 1, 18, 0, 0, 0, time.UTC)
		sleepUntil(first)
		r, hours := newRoom(t, settings), map[string]int{"Europe/Prague": 2, "America/New_York": 9}
		for zone, hour := range hours {
			r.manager(zone, zone).setsUp(zone, hour)
		}
		const outageFrom, backOn, lazyDay = 10, 13, 40
		streak := 0
		for day := 1; day <= 60; day++ {
			if day == outageFrom {
				r.stop()
				day = backOn
				sleepUntil(first.AddDate(0, 0, day).Add(-time.Hour))
				r.open(settings)
			} else if day%7 == 0 {
				r.stop()
				sleep(time.Minute)
				r.open(settings)
			}
			sleepUntil(first.AddDate(0, 0, day))
			for zone, hour := range hours {
				checkDailyPost(r.newPosts(zone, 1)[0], calendar.Zone(zone), hour, streak, day == backOn)
				loyal, lazy := r.member("loyal").in(zone, "anywhere"), r.member("lazy").in(zone, zone)
				loyal.solvesDaily(2).says(fmt.Sprintf("streak of **%d day", streak+1))
				if day == lazyDay-1 || day == lazyDay+1 {
					lazy.solvesDaily(3).says("streak of **1 day**")
				}
			}
			streak++
		}
		profile := r.member("loyal").in("Europe/Prague", "1").types("profile")
		profile.says("streak: **57** · best **57**", "**57** won of 57")
	})
}

func TestManyServersPostsHoldUpNoRound(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const servers = 100
		r := newRoom(t, commands.Settings{NoRateLimit: true})
		r.postTakes = time.Second
		for i := range servers {
			admin := r.manager(strconv.Itoa(i), strconv.Itoa(i))
			admin.picks(admin.types("setup"), "channel", admin.Channel)
		}
		sleep(9*time.Hour - time.Minute + 2*time.Second)
		r.moderator("host").in("0", "live").knownRound("minutes:1")
		sleep(time.Minute + 3*time.Second)
		r.newPosts("live", 1)
		if posts, _ := r.delivered(); len(posts) > servers/2 {
			t.Errorf("%d posts are out already, so the result had nothing to overtake", len(posts))
		}
		sleep(10 * time.Second)
		for i := range servers {
			r.newPosts(strconv.Itoa(i), 1)
		}
	})
}

func TestOneAttemptADayInAllOfAServersChannels(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRoom(t, commands.Settings{NoRateLimit: true})
		ann := r.member("ann").in("pond", "1")
		board := ann.types("daily")
		if board.Placement != chat.Private || board.offers("Hint") {
			t.Errorf("want a private board with no hints:\n%s", board.Plain().Text)
		}
		board = ann.fills(board, "Type", "1111")
		r.member("bob").in("pond", "1").presses(board, "🔴1").refuses()
		elsewhere := ann.in("pond", "2")
		elsewhere.types("frogs guess", "code:2222").refuses("on your own board", "Guess 2")
		again := elsewhere.types("daily").says("Guess 2")
		elsewhere.fills(again, "Type", ann.dailyCode(board)).says("Cracked in 2", "I needed")
		ann.types("daily").says("Cracked in 2")
		ann.in("other server", "3").types("daily").says("Guess 1")

		sleep(oneDay + time.Hour)
		ann.presses(ann.presses(board, "🔴1").says("a new one"), "Play").says("Guess 1", "2 January")
	})
}

func TestADailyIsEachPlayersOwnAndCannotBeForetold(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		byPlayer, byBot := map[string]bool{}, map[string]bool{}
		r := newRoom(t, commands.Settings{})
		for i := range 8 {
			player := r.member(strconv.Itoa(i)).in("pond", "1")
			same := newRoom(t, commands.Settings{}).member("ann").in("pond", "1")
			byPlayer[player.dailyCode(player.types("daily"))], byBot[same.dailyCode(same.types("daily"))] = true, true
		}
		if len(byPlayer) < 4 || len(byBot) < 4 {
			t.Errorf("eight players got %v, and eight bots gave one player %v", byPlayer, byBot)
		}
	})
}

func TestAStreakOutsideServersFollowsItsMember(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRoom(t, commands.Settings{})
		inDM, visiting := r.member("ann").in("", "dm"), r.member("ann").in("foreign", "1")
		visiting.Invite = "https://invite.test"
		inDM.solvesDaily(1)
		visiting.types("daily").says("Cracked")
		sleep(oneDay)
		visiting.solvesDaily(1).says("**2 days**")
		sleep(oneDay)
		inDM.types("daily")
		inDM.presses(inDM.types("game stop"), "Give up").says("gave up", "A new streak")
		sleep(oneDay)
		inDM.solvesDaily(1).says("**1 day**")
	})
}

func TestAPuzzleBegunBeforeMidnightCountsForItsDay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ann := newRoom(t, commands.Settings{}).member("ann").in("pond", "1")
		sleep(oneDay - time.Minute)
		late := ann.types("daily")
		sleep(2 * time.Minute)
		ann.solvesDaily(1).says("**1 day**")
		ann.fills(late, "Type", ann.dailyCode(late))
		ann.types("daily").says("**2 days**")
	})
}

func TestSharingSpoilsNothing(t *testing.T) {
	r := newRoom(t, commands.Settings{})
	ann := r.member("ann").in("pond", "1")
	finished := ann.solvesDaily(3)
	r.member("bob").in("pond", "1").presses(finished, "Share").refuses()
	shared := ann.presses(finished, "Share").says("ann · 3 guesses", "1 day").omits(colourLabels...).omits("`")
	if shared.Placement != chat.Public || strings.Contains(fmt.Sprint(shared.Plain().Rows), ":") {
		t.Errorf("want a public message whose button carries nothing: %+v", shared.Plain().Rows)
	}
	ann.presses(finished, "Share").refuses("just shared")
	r.member("bob").in("pond", "1").presses(shared, "Play").says("Guess 1")
	ann.presses(finished, "Review").says("Review")
}

func TestSetup(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRoom(t, commands.Settings{NoRateLimit: true})
		admin := r.manager("pond", "games")
		r.moderator("moderator").in("pond", "1").types("setup").refuses("Manage Server")
		r.manager("", "dm").types("setup").refuses("for a server")
		panel := admin.setsUp("utc+3", 12).says("<#games>", "12:00", "UTC+3")
		r.member("ann").in("pond", "1").picks(panel, "hour", "1").refuses("Manage Server")
		admin.fills(panel, "Time zone", "Atlantis").refuses("Atlantis")
		admin.picks(panel, "games", "chess").refuses()
		admin.picks(admin.picks(panel, "ping", "77"), "games", "stones", "kuru")

		sleep(9*time.Hour + time.Second)
		if post := r.newPosts("games", 1)[0].says("<@&77>", "🚪"); post.NotifyRole != "77" {
			t.Errorf("the post alerts %q", post.NotifyRole)
		}
		// Moving the post does not repeat it.
		admin.picks(admin.picks(panel, "hour", "20"), "channel", "lobby")
		sleep(oneDay + 8*time.Hour)
		r.newPosts("games", 0)
		r.newPosts("lobby", 1)[0].says("2 January", "🪨")
		admin.in("pond", "lobby").presses(admin.types("forget channel"), "Yes, erase")
		sleep(oneDay)
		r.newPosts("lobby", 1)
		admin.picks(panel, "channel").says("Pick a channel")
		sleep(2 * oneDay)
		r.newPosts("lobby", 0)

		server := admin.presses(panel, "Language, hosts")
		guest := r.member("guest").in("pond", "1")
		admin.picks(server, "hosts", "88")
		guest.types("night start").refuses("<@&88>")
		guest.types("round start", "game:frogs").refuses("<@&88>")
		guest.Roles = []string{"5", "88"}
		guest.types("night start").says("is on")
		admin.picks(server, "language", "cs").says("Jazyk")
		guest.types("help").says("Ahoj")
		guest.in("other server", "2").types("help").says("Hi")
	})
}

func TestAProfileShowsFailuresOnlyToItsMember(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRoom(t, commands.Settings{NoRateLimit: true})
		ann, bob := r.member("ann").in("pond", "1"), r.member("bob").in("pond", "1")
		bob.types("profile", "member:ann").says("Nothing to show")
		ann.givesUp(ann.types("daily"))
		bob.types("profile", "member:ann").says("Nothing to show")
		for _, guesses := range []int{3, 3, 5} {
			sleep(oneDay)
			ann.solvesDaily(guesses)
		}
		for winner, loser := range map[*person]*person{&ann: &bob, &bob: &ann} {
			winner.presses(loser.types("stones start", "position:1", "opponent:"+winner.Member.Name), "I go first")
			winner.types("stones move", "from:1", "to:0")
		}
		own := ann.types("profile").says("streak: **3**", "snakes: **3** won of 4")
		own.says("Duels: **1** won of 2", "3️⃣ 🟩🟩 2\n4️⃣  0\n5️⃣ 🟩 1")
		for _, public := range []seen{bob.types("profile", "member:ann"), ann.presses(own, "Show everyone")} {
			public.says("snakes: **3** wins", "Duels: **1** win").omits(" of 4", " of 2")
		}
		ann.in("other server", "2").types("profile").says("Nothing to show")
	})
}

func TestForgetReachesDailiesSeasonsAndProfiles(t *testing.T) {
	for command, erased := range map[string]string{"forget me": "secretive", "forget server": "Winter Cup"} {
		path := filepath.Join(t.TempDir(), "state.db")
		r := newRoom(t, commands.Settings{StateFile: path, NoRateLimit: true})
		admin, player := r.manager("pond", "1"), r.member("secretive").in("pond", "1")
		admin.types("season start", "name:Winter Cup", "dailies:true")
		player.solvesDaily(1)
		admin.announces("season end").says("secretive is the champion")
		eraser := admin
		if command == "forget me" {
			eraser = player
			player.in("", "dm").solvesDaily(1)
			player.in("other server", "2").types("daily")
			player.in("pond", "3").types("night start", "at:in 2 hours")
			player.presses(r.followUp(admin.types("night start", "teams:2")), "Play")
		}
		eraser.presses(eraser.types(command), "Yes, erase").says("Done")
		if fileHolds(t, path, erased) || fileHolds(t, path, "secretive") {
			t.Errorf("/%s left a trace", command)
		}
		player.types("profile").says("Nothing to show")
	}
}

// dailyTask peeks at the task of a server's daily.
func (p person) dailyTask(board seen) string {
	return p.bot.Board(string(play.OfServer(p.Server)), boardOf(board)).Attempt.Task
}

func TestDailiesRiseThroughTheWeek(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRoom(t, commands.Settings{NoRateLimit: true, Seed: 1})
		admin := r.manager("stones", "1")
		admin.picks(admin.setsUp("Auckland", 9), "games", "stones")
		// Each level has an idea that no lower one needs.
		week := []struct{ level, idea string }{
			{"hard", "balance"}, {"expert", "long_balance"}, {"expert", "long_balance"}, {"expert", "long_balance"},
			{"master", "widen"}, {"master", "widen"}, {"legend", "mate"},
		}
		stones, _ := commands.Games().Named("stones")
		// It is still Sunday by UTC.
		monday := time.Date(2000, time.January, 3, 10, 0, 0, 0, calendar.Zone("Pacific/Auckland"))
		sleepUntil(monday.Add(-oneDay))
		r.newPosts("1", 1)
		for day, want := range week {
			sleepUntil(monday.AddDate(0, 0, day))
			r.newPosts("1", 1)[0].says(text.Sentence(want.level))
			for _, name := range []string{"first", "second"} {
				player := r.member(name).in("stones", "1")
				ideas := stones.Ideas(player.dailyTask(player.types("daily").says(want.level)))
				if !slices.ContainsFunc(ideas, func(idea puzzle.Idea) bool { return idea.Name == want.idea }) {
					t.Errorf("a task for %s needs only %v", want.level, ideas)
				}
			}
			frog := r.member("frog").in("frogs", "2")
			if task := frog.dailyTask(frog.types("daily").omits("medium")); !strings.HasPrefix(task, "4x6:") {
				t.Errorf("the code of day %d is %s", day, task)
			}
		}
	})
}

func TestADailysShareShowsHowEachTryWent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRoom(t, commands.Settings{NoRateLimit: true, Seed: 1})
		admin := r.manager("pond", "1")
		admin.picks(admin.types("setup"), "games", "deduce")
		board := admin.types("daily")
		code := deduce.Restore(admin.dailyTask(board)).Code()
		board = admin.fills(board, "Type", strings.Repeat("1", len(code.Colours())))
		board = admin.fills(board, "Type", code.String())
		admin.presses(board, "Share").says("2 tries", "1 January · master", "🟥", "🟩🟩🐸").omits("✅", code.String())
	})
}
