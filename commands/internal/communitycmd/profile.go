package communitycmd

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/history"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/session"
)

func (h Handlers) profileTyped(c *play.Call) (chat.Reply, error) {
	if option, given := c.Option("member"); given {
		return h.profile(c, option.Member)
	}
	return h.profile(c, c.Member)
}

func (h Handlers) showOff(c *play.Call) (chat.Reply, error) {
	if c.TooSoon("profile/"+play.Alias(c.Member.ID, "profile"), time.Minute) {
		return chat.Reply{}, c.Refuse("daily.shared")
	}
	return h.profile(c, c.Member)
}

// profile shows failures to their member alone.
func (h Handlers) profile(c *play.Call, member chat.Member) (chat.Reply, error) {
	var p history.Profile
	now := time.Now()
	if err := c.Read(func(sql *session.SQL) { p = history.FindProfile(sql, c.Community, member.ID, c.Settings.Day(now), now) }); err != nil {
		return chat.Reply{}, err
	}
	say, own := c.Say, member.ID == c.Member.ID && c.Private()
	if !own {
		p.Scores = slices.DeleteFunc(p.Scores, func(s history.Score) bool { return !s.Won })
	}
	heading := show.Heading("🪷 " + play.Name(say, member))
	if len(p.Scores)+len(p.Seasons)+p.Nights == 0 {
		return c.Reply(show.Message(colour, heading, show.Text(say.Text("profile.empty"))))
	}
	var streaks string
	if p.BestStreak > 0 {
		streaks = say.Text("profile.streaks", text.Int("streak", p.Streak), text.Int("best", p.BestStreak))
	}
	chart := h.guessChart(p.Scores)
	return c.Reply(show.Message(colour,
		heading, show.Text(streaks), show.Text(titleLines(say, p)...), show.Text(h.gameLines(say, p.Scores, own)...),
		show.If(chart != nil, show.Divider(), show.Small(say.Text("profile.chart")), show.Text(chart...)),
		show.If(own, show.Buttons(showOffControl.Button(say.Text("paste.button_share"), play.None{})), show.Small(say.Text("profile.only_wins"))),
	))
}

func titleLines(say text.Language, p history.Profile) (lines []string) {
	const mostSeasons = 3
	var seasons []string
	for _, name := range p.Seasons {
		seasons = append(seasons, text.Bold(text.Verbatim(name)))
	}
	if seasons != nil {
		lines = append(lines, say.Text("profile.champion", text.Str("seasons", say.ListSome(seasons, mostSeasons))))
	}
	if p.Nights > 0 {
		lines = append(lines, say.Count("profile.nights", int64(p.Nights)))
	}
	return lines
}

// gameLines has a line for each game that was played in rounds and dailies, and one for all duels.
func (h Handlers) gameLines(say text.Language, scores []history.Score, withFailures bool) (lines []string) {
	add := func(label string, counts func(history.Score) bool) {
		won, played := 0, 0
		for _, s := range scores {
			if counts(s) && s.Won {
				won += s.Times
			}
			if counts(s) {
				played += s.Times
			}
		}
		if played > 0 && withFailures {
			lines = append(lines, say.Text("profile.won_of", text.Str("what", label), text.Int("won", won), text.Int("played", played)))
		} else if played > 0 {
			lines = append(lines, say.Count("profile.won", int64(won), text.Str("what", label)))
		}
	}
	for _, game := range h.Games {
		info := game.Info()
		add(info.Icon+" "+say.Text(info.Title), func(s history.Score) bool { return !s.Duel && s.Game == info.Name })
	}
	add(say.Text("profile.duels"), func(s history.Score) bool { return s.Duel })
	return lines
}

// guessChart has a bar for each number of guesses in which a code was cracked, from the fewest to the most.
func (h Handlers) guessChart(scores []history.Score) (bars []string) {
	const mostGuesses, longestBar = 9, 8
	var times [mostGuesses + 1]int
	first, last := mostGuesses, 0
	for _, s := range scores {
		if game, _ := h.Games.Named(s.Game); s.Won && !s.Duel && game.Info().TriesAreGuesses {
			guesses := min(s.Tries, mostGuesses)
			times[guesses], first, last = times[guesses]+s.Times, min(first, guesses), max(last, guesses)
		}
	}
	most := max(longestBar, slices.Max(times[:]))
	for guesses := first; guesses <= last; guesses++ {
		label := show.Keycap(guesses, "")
		if guesses == mostGuesses {
			label = "➕"
		}
		bar := label + " " + strings.Repeat("🟩", (times[guesses]*longestBar+most-1)/most) + " " + strconv.Itoa(times[guesses])
		bars = append(bars, bar)
	}
	return bars
}
