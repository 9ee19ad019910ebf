package community

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/community/scores"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/internal/train"
	"pondbot/commands/store"
)

func (h Handlers) profileTyped(c *play.Call) (chat.Reply, error) {
	if option, given := c.Option("member"); given {
		return h.profile(c, option.Member)
	}
	return h.profile(c, c.Member)
}

func (h Handlers) showOff(c *play.Call) (chat.Reply, error) {
	if c.Recent.TooSoon("profile/"+c.Channel+"/"+c.Member.ID, time.Minute) {
		return chat.Reply{}, c.Refuse("daily.shared")
	}
	return h.profile(c, c.Member)
}

// profile shows failures and low ratings to their member alone.
func (h Handlers) profile(c *play.Call, member chat.Member) (chat.Reply, error) {
	say := c.Say
	isOwn := member.ID == c.Member.ID && c.Private()
	trainer := train.Handlers{Games: h.Games}
	var ratings, progress show.Part
	var outcomes []scores.Score
	var titles scores.Titles
	var days, bestDays int
	err := c.Records.Read(func(tx *store.Tx) {
		outcomes = scores.Of(tx, c.Community, member.ID)
		titles = scores.TitlesOf(tx, c.Community, member.ID)
		days = streak(tx, c.Community, member.ID, c.Settings.Day(time.Now()))
		const best = `SELECT coalesce(max(streak), 0) FROM dailies WHERE community = ? AND member = ?`
		tx.Query(best, c.Community, member.ID).First(&bestDays)
		if isOwn {
			ratings, progress = trainer.OwnRatings(c, tx)
		} else {
			ratings = trainer.HighRatings(c, tx, member.ID)
		}
	})
	if err != nil {
		return chat.Reply{}, err
	}
	if !isOwn {
		outcomes = slices.DeleteFunc(outcomes, func(s scores.Score) bool { return !s.Won })
	}
	heading := show.Heading("🪷 " + play.Name(say, member))
	if len(outcomes)+len(titles.Seasons)+titles.Nights+len(ratings) == 0 {
		return c.Reply(show.Message(colour, heading, show.Text(say.Text("profile.empty"))))
	}
	var streaks string
	if bestDays > 0 {
		streaks = say.Text("profile.streaks", text.Int("streak", days), text.Int("best", bestDays))
	}
	lines := slices.Concat(titleLines(say, titles), h.gameLines(say, outcomes, isOwn))
	// A phone has room for so many lines of results and bars.
	room := 18
	if progress != nil {
		room = 9
	}
	chart := h.guessChart(outcomes, room-len(lines))
	share := show.Buttons(showOffControl.Button(say.Text("paste.button_share"), play.None{}))
	return c.Reply(show.Message(colour,
		heading,
		show.Text(streaks),
		show.Text(lines...),
		show.If(chart != nil, show.Divider(), show.Small(say.Text("profile.chart")), show.Text(chart...)),
		ratings,
		show.If(isOwn, progress, share, show.Small(say.Text("profile.only_wins"))),
	))
}

func titleLines(say text.Language, p scores.Titles) (lines []string) {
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
func (h Handlers) gameLines(say text.Language, outcomes []scores.Score, withFailures bool) (lines []string) {
	add := func(label string, counts func(scores.Score) bool) {
		var won, played int
		for _, s := range outcomes {
			if !counts(s) {
				continue
			}
			played += s.Times
			if s.Won {
				won += s.Times
			}
		}
		if played == 0 {
			return
		}
		what := text.Str("what", label)
		line := say.Count("profile.won", int64(won), what)
		if withFailures {
			line = say.Text("profile.won_of", what, text.Int("won", won), text.Int("played", played))
		}
		lines = append(lines, line)
	}
	for _, game := range h.Games {
		info := game.Info()
		add(info.Label(say), func(s scores.Score) bool { return !s.Duel && s.Game == info.Name })
	}
	add(say.Text("profile.duels"), func(s scores.Score) bool { return s.Duel })
	return lines
}

// guessChart has a bar for each number of guesses in which a code was cracked, from the fewest to the most.
// If that takes too many lines, it has one with the numbers alone.
func (h Handlers) guessChart(outcomes []scores.Score, mostLines int) (bars []string) {
	const (
		mostGuesses = 9
		longestBar  = 8
	)
	var times [mostGuesses + 1]int
	first := mostGuesses
	last := 0
	for _, s := range outcomes {
		game, _ := h.Games.Named(s.Game)
		if s.Won && !s.Duel && game.Info().TriesAreGuesses {
			guesses := min(s.Tries, mostGuesses)
			times[guesses] += s.Times
			first = min(first, guesses)
			last = max(last, guesses)
		}
	}
	most := max(longestBar, slices.Max(times[:]))
	var counts []string
	for guesses := first; guesses <= last; guesses++ {
		label := show.Keycap(guesses, "")
		if guesses == mostGuesses {
			label = "➕"
		}
		length := (times[guesses]*longestBar + most - 1) / most
		bars = append(bars, label+" "+strings.Repeat("🟩", length)+" "+strconv.Itoa(times[guesses]))
		counts = append(counts, label+"\u00a0"+strconv.Itoa(times[guesses])+"×")
	}
	if len(bars) > max(1, mostLines) {
		return []string{text.Facts(counts...)}
	}
	return bars
}
