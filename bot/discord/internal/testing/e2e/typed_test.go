package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"pondbot/bot/discord/internal/testing/loopback"
)

func TestTypedTimesAreReadByTheServersClock(t *testing.T) {
	s := playing(t)
	host := moderator
	host.Manager = true
	setZone := func(typed string) loopback.Message {
		panel := s.slash(host, "setup")
		return s.fill(s.discord.Use(host, panel, s.control(panel, "Time zone")), typed)
	}
	s.expectPrivate(setZone("Europe/Pargue"), "Europe/Prague")
	s.expectPrivate(setZone("UTC+5:30"), "UTC+5:30")
	zone := time.FixedZone("", 5*60*60+30*60)
	s.startRound("due:in 5 days")

	onDay := func(daysAhead, hour, minute int) func(time.Time) time.Time {
		return func(now time.Time) time.Time {
			year, month, day := now.In(zone).Date()
			return time.Date(year, month, day+daysAhead, hour, minute, 0, 0, zone)
		}
	}
	for typed, meant := range map[string]func(now time.Time) time.Time{
		"tomorrow 8.05":      onDay(1, 8, 5),
		"zítra v 8 večer":    onDay(1, 20, 0),
		"tomorrow 12:00 UTC": onDay(1, 17, 30),
		"o týždeň":           onDay(7, 23, 59),
	} {
		before := time.Now()
		reply := s.slash(host, "round extend", "due:"+typed)
		// Midnight may have passed meanwhile.
		if !showsMoment(reply, meant(before)) && !showsMoment(reply, meant(time.Now())) {
			t.Errorf("%q should be %v, but gave:\n%s", typed, meant(before), reply.Text)
		}
	}
	s.expectPrivate(s.slash(host, "round extend", "due:in 2 days at 3:00"), "Which do you mean", " 03:00", " 15:00")
	s.expectPrivate(s.slash(host, "round extend", "due:tomorrow 8.05 maybe"), "“maybe”")
}

func showsMoment(message loopback.Message, moment time.Time) bool {
	return strings.Contains(message.Text, fmt.Sprintf("<t:%d:", moment.Unix()))
}

func TestDealsAsPeopleTypeAndSaveThem(t *testing.T) {
	s := playing(t)
	const outcome = "6 7\n9 5\n5 8"
	upload := func(who loopback.Member, saved string) loopback.Message {
		file := loopback.File{Name: "joc7.in", Data: []byte(saved)}
		return s.await(s.discord.Slash(who, "cards play", loopback.Option{Name: "file", File: file}))
	}
	s.expectPublic(s.slash(player1, "cards play", "deal:2⏎5♠ 6♥ 7♦⏎8♣ 9♠ 5♥"), outcome)
	s.expectPublic(s.slash(player1, "cards play", "deal:moves: 2 A: 5 6 7 B: 8 9 5"), outcome)

	// These two are in Windows-1250.
	s.expectPublic(upload(player2, "\xdaloha 3\r\n2\r\n5 6 7 0\r\n8 9 5 0\r\n"), outcome)
	czech := player2
	czech.Locale = "cs"
	s.expectPrivate(upload(czech, "hr\xe1\xe8 A: 5 6 7\r\nhr\xe1\xe8 B: 8 9 5\r\n"), "UTF-8", "Uložit jako")
}
