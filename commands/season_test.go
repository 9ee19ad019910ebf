package commands_test

import (
	"path/filepath"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"pondbot/commands"
)

func TestAWholeSeason(t *testing.T) {
	settings := commands.Settings{StateFile: filepath.Join(t.TempDir(), "state.db"), NoRateLimit: true}
	synctest.Test(t, func(t *testing.T) {
		r := newRoom(t, settings)
		host := r.moderator("host").in("pond", "1")
		ann, bob := r.member("ann").in("pond", "1"), r.member("bob").in("pond", "1")
		ann.types("season start", "name:Mine").refuses("Manage Messages")
		host.announces("season end").refuses("No season")
		ann.solves(host.knownRound(), 1)
		host.announces("round close")
		host.types("season start", "name: *Spring*\nCup ", "dailies:true").says(`\*Spring\* Cup has begun`)
		host.types("season start", "name:Another").refuses("still running")

		for month := range 11 {
			channel := strconv.Itoa(month)
			card := host.in("pond", channel).knownRound()
			ann.in("pond", channel).solves(card, 2)
			bob.in("pond", channel).solves(card, 1)
			host.in("pond", channel).announces("round close").says("bob leads on " + strconv.Itoa(10*(month+1)))
			r.stop()
			sleep(29 * oneDay)
			r.open(settings)
		}
		// Neither a member's round nor another server's counts.
		ann.solves(ann.knownRound(), 1)
		ann.announces("round close")
		ann.in("other server", "x").solves(host.in("other server", "x").knownRound(), 1)
		host.in("other server", "x").announces("round close")
		table := ann.types("standings").says("Spring", "🥇 bob · 110 points", "🥈 ann · 99 points")
		ann.in("other server", "x").picks(table, "standings", "#1").refuses("no longer have")
		ann.solvesDaily(1)
		sleep(oneDay)
		ann.solvesDaily(8)
		ann.types("standings").says("🥇 ann · 111 points")

		podium := host.announces("season end").says("ann is the champion")
		ann.presses(podium, "Table").says("final table", "111")
		ann.types("profile").says("Champion of **\\*Spring")
		bob.types("profile").omits("Champion")
		channel := ann.types("standings").says("Standings").omits("111")
		ann.picks(channel, "standings", "#1").says("🥇 ann · 111 points")
		host.types("season start", "name:Summer")
		summer := ann.types("standings").says("Summer", "No points")
		ann.picks(summer, "standings", "here").says("Rounds from the last 30 days")
	})
}

func TestASeasonEndsByItselfAfterAYearAndGoesAMonthLater(t *testing.T) {
	longPlay(t)
	settings := commands.Settings{StateFile: filepath.Join(t.TempDir(), "state.db")}
	synctest.Test(t, func(t *testing.T) {
		r, began := newRoom(t, settings), time.Now()
		host, ann := r.moderator("host").in("pond", "1"), r.member("ann").in("pond", "1")
		host.types("season start", "name:Marathon", "dailies:true")
		ann.solvesDaily(1)
		// The bot comes up now and then, and for long enough to believe its clock.
		skipTo := func(moment time.Time) {
			for time.Now().Before(moment) {
				r.stop()
				sleep(min(25*oneDay, time.Until(moment)))
				r.open(settings)
				sleep(13 * time.Hour)
			}
		}
		skipTo(began.AddDate(1, 0, -1))
		r.newPosts("1", 0)
		sleep(oneDay)
		podium := r.newPosts("1", 1)[0].says("ann is the champion")
		ann.presses(podium, "Table").says("ann")
		skipTo(began.AddDate(1, 1, 1))
		ann.presses(podium, "Table").refuses("no longer have")
		ann.types("profile").says("Champion of **Marathon**")
	})
}

func TestAHostVoidsOneResult(t *testing.T) {
	r := newRoom(t, commands.Settings{NoRateLimit: true})
	host := r.moderator("host").in("pond", "1")
	cheat, fair := r.member("cheat").in("pond", "1"), r.member("fair").in("pond", "1")
	host.types("season start", "name:Cup")
	card := host.knownRound()
	cheat.solves(card, 1)
	fair.solves(card, 2)
	result := host.announces("round close").says("cheat wins")
	if len(fair.presses(result, "Results").Plain().Rows) > 0 {
		t.Error("a guest is offered the host's menu")
	}
	question := host.picks(host.presses(result, "Results"), "void", cheat.Member.ID).says("cheat")
	fair.presses(question, "Yes, void it").refuses("Only the host")
	corrected := r.told(host.presses(question, "Yes, void it"))
	corrected.says("voided one result", "fair wins", "**+10**", "1 of 2 solved").omits("cheat")
	host.presses(question, "Yes, void it").refuses("already void")

	season := fair.types("standings").says("🥇 fair · 10 points").omits("cheat")
	fair.picks(season, "standings", "here").says("🥇 fair · 10 points").omits("cheat")
	cheat.presses(result, "My review").says("🚫 cheat")
	cheat.types("profile").says("**0** won of 1")
}

func TestStandingsShowYourOwnPlace(t *testing.T) {
	r := newRoom(t, commands.Settings{})
	host := r.moderator("host")
	card := host.knownRound()
	for i := range 20 {
		r.member("quick"+strconv.Itoa(i)).solves(card, 1)
	}
	r.member("slow").solves(card, 2)
	host.announces("round close")
	r.member("slow").types("standings").says("Page 1 of 2", "21) slow · 5 points")
}
