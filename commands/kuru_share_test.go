package commands_test

import (
	"strings"
	"testing"

	"pondbot/commands/chat"
	"pondbot/engine/kuru"
)

func TestOnlyItsPosterOrAModeratorShowsEveryoneASolution(t *testing.T) {
	r := newRoom(t, unlimited)
	poster, passerBy, moderator := r.member("ann"), r.member("bob"), r.moderator("cyd")
	post := poster.types("kuru new", "doors:3", "seed:7")
	order := kuru.Generate(3, kuru.Medium, 7).Solve().String()

	for way, solution := range map[string]func(person) seen{
		"Solution": func(p person) seen { return p.presses(post, "Solution") },
		"Why? after solving": func(p person) seen {
			board := p.presses(post, "Answer")
			return p.presses(p.clicks(board, p.presses(board, "Type").Form.ID, order), "Why?")
		},
		"the message menu": func(p person) seen {
			menu := p
			for _, offered := range choices(post) {
				menu.Target.Controls = append(menu.Target.Controls, offered.id)
			}
			return p.presses(menu.types("Solve Kuru puzzle"), "Why?")
		},
	} {
		seen := solution(passerBy)
		if seen.Placement != chat.Private || seen.Outcome != chat.Answered || seen.offers("Show everyone") {
			t.Errorf("%s: a passer-by got %+v under %s", way, seen.Plain().Rows, seen.Plain().Text)
		}
		for _, p := range []person{poster, moderator} {
			own := solution(p)
			passerBy.presses(own, "Show everyone").refuses("only whoever posted")
			shown := p.presses(own, "Show everyone")
			if shown.Placement != chat.Public || shown.Outcome != chat.Answered {
				t.Errorf("%s: %s got %s", way, p.Member.Name, shown.Plain().Text)
			}
		}
	}

	const released = "kuru-share:new:3-1-7:0"
	passerBy.clicks(post, released).refuses("only whoever posted")
	moderator.clicks(post, released).isAnswered()
}

func TestTheLongestSeedLeavesRoomForThePoster(t *testing.T) {
	ann := newRoom(t, unlimited).member("ann")
	post := ann.types("kuru new", "doors:20", "seed:"+strings.Repeat("ž", 40))
	ann.presses(post, "Answer").isAnswered()
	ann.presses(ann.presses(post, "Solution"), "Show everyone").isAnswered()
}
