package communitycmd

import (
	"slices"
	"strconv"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/calendar"
	"pondbot/commands/internal/history"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/scheduler"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/round"
	"pondbot/engine/session"
)

// dayPuzzle is drawn at random when the first player asks for it, so nothing known before tells what it is.
type dayPuzzle struct {
	Game string `json:"game"`
	Task string `json:"task"`
}

// dayPuzzles are in the community's own channel, by date.
const dayPuzzles = session.Shelf[dayPuzzle]("daily-puzzle")

// dailyGames take turns.
func (h Handlers) dailyGames(s history.Settings) puzzle.Games {
	if len(s.Games) == 0 {
		return h.Games[:1]
	}
	return h.Games.Quick(s.Games...)
}

// puzzleOf has no Task until somebody has played.
func (h Handlers) puzzleOf(c *play.Call, day calendar.Day) (game puzzle.Game, task string) {
	var drawn dayPuzzle
	c.In(string(c.Community)).Visit(func(tx *session.Tx) { drawn, _ = dayPuzzles.Get(tx, day.String()) })
	if game, found := h.Games.Named(drawn.Game); found {
		return game, drawn.Task
	}
	games := h.dailyGames(c.Settings)
	return games[int(day)%len(games)], ""
}

func (h Handlers) playDaily(c *play.Call) (chat.Reply, error) {
	day := c.Settings.Day(time.Now())
	game, task := h.puzzleOf(c, day)
	if task != "" {
		return game.EnterDaily(c, task, day)
	}
	task = game.Set(c.Rand.Uint64(), round.Medium)
	err := c.In(string(c.Community)).Update(func(tx *session.Tx) error {
		if _, drawn := dayPuzzles.Get(tx, day.String()); drawn {
			return play.ErrConflict
		}
		return dayPuzzles.Put(tx, day.String(), dayPuzzle{game.Info().Name, task}, session.Terms{Until: (day + 2).Start(time.UTC)})
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return game.EnterDaily(c, task, day)
}

// dailyPost words one day's post. That of a day which passed while the bot was down is left out.
func (h Handlers) dailyPost(c *play.Call, subject string) (chat.Message, error) {
	const mostNamed = 12
	number, _ := strconv.Atoi(subject) // the history wrote it
	day, now, s, community := calendar.Day(number), time.Now(), c.Settings, c.Community
	if s.Channel != c.Channel {
		return chat.Message{}, scheduler.ErrGone
	} else if due := s.PostTime(day); now.Before(due) && day <= s.Day(now)+2 {
		return chat.Message{}, scheduler.NotYet{Due: due}
	}
	c.Write(func(sql *session.SQL) { history.NoteDailyPost(sql, community, day, now) })
	if day != s.Day(now) {
		return chat.Message{}, scheduler.ErrGone
	}

	var yesterday history.DayResults
	var best []history.Daily
	var streak int
	err := c.Read(func(sql *session.SQL) {
		yesterday, best = history.FindDay(sql, community, day-1), history.BestOfDay(sql, community, day-1, mostNamed)
		streak = history.Streak(sql, community, "", day, now)
	})
	game, _ := h.puzzleOf(c, day)
	say, info := c.StartedIn(s.Locale).ToChannel, game.Info()
	var ping string
	if s.PingRole != "" {
		ping = text.Role(s.PingRole)
	}
	message := info.Message(
		info.Heading(puzzle.DailyTitle(say, day)), show.Text(text.Join(" ", ping, say.Text(game.Goal))),
		show.If(yesterday.Players > 0, show.Divider(), show.Text(h.resultLines(say, yesterday, best)...)),
		show.If(streak > 0, show.Text(say.Count("daily.server_streak", int64(streak)))),
		show.Buttons(puzzle.DailyButton(say), info.RulesButton(say)),
	)
	message.NotifyRole = s.PingRole
	return message, err
}

// resultLines names those who did best, a line for each number of tries.
func (h Handlers) resultLines(say text.Language, results history.DayResults, best []history.Daily) []string {
	game, _ := h.Games.Named(results.Game) // no release drops a game
	lines := []string{say.Text("daily.yesterday", text.Int("solved", results.Solved), text.Int("players", results.Players))}
	var members []chat.Member
	for _, d := range best {
		members = append(members, d.Member)
	}
	names, unnamed := play.Names(say, members, history.NameLength), results.Solved
	for _, medal := range []string{"🥇", "🥈", "🥉"} {
		if len(best) == 0 {
			break
		}
		equal := slices.IndexFunc(best, func(d history.Daily) bool { return d.Tries != best[0].Tries })
		if equal < 0 {
			equal = len(best)
		}
		lines = append(lines, medal+" "+text.Bold(game.Info().Tries(say, best[0].Tries))+" "+say.List(names[:equal]))
		best, names, unnamed = best[equal:], names[equal:], unnamed-equal
	}
	if unnamed > 0 {
		lines = append(lines, say.Count("round.and_more", int64(unnamed)))
	}
	return lines
}
