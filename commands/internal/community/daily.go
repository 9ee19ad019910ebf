package community

import (
	"strconv"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/calendar"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// This file gives a member their board for the day.

// dailyGrace lets somebody who starts just before midnight finish.
const dailyGrace = time.Hour

func dailyButton(say text.Language) chat.Button {
	return show.Primary(dailyControl.Button(say.Text("game.button_play"), play.None{}))
}

func dailyTitle(say text.Language, day calendar.Day) string {
	return text.Facts(say.Text("daily.title"), day.Words(say))
}

var weekdayLevels = [...]puzzle.Difficulty{
	time.Monday:    puzzle.Hard,
	time.Tuesday:   puzzle.Expert,
	time.Wednesday: puzzle.Expert,
	time.Thursday:  puzzle.Expert,
	time.Friday:    puzzle.Master,
	time.Saturday:  puzzle.Master,
	time.Sunday:    puzzle.Legend,
}

// levelOn rises through the week. A game of guesses keeps its board, so that one day's count compares with another's.
func levelOn(game puzzle.Info, day calendar.Day) puzzle.Difficulty {
	if game.TriesAreGuesses {
		return puzzle.Medium
	}
	return weekdayLevels[day.Weekday()]
}

// levelName is empty where the level is the same every day, or is not known.
func levelName(say text.Language, game puzzle.Info, level puzzle.Difficulty) string {
	if game.TriesAreGuesses {
		return ""
	}
	return level.Name(say)
}

func attemptTitle(say text.Language, game puzzle.Info, a *puzzle.Attempt) string {
	return text.Facts(dailyTitle(say, a.Day), levelName(say, game, a.Level))
}

func dailyID(day calendar.Day, member string) string {
	return strconv.Itoa(int(day)) + dailyMark + play.Alias(member, day.String())
}

// dailyGames take turns.
func (h Handlers) dailyGames(s play.Settings) puzzle.Games {
	if len(s.Games) == 0 {
		return h.Games[:1]
	}
	return h.Games.Quick(s.Games...)
}

// gameOf keeps to the game that somebody has begun, even if the settings have changed since.
func (h Handlers) gameOf(s play.Settings, day calendar.Day, stored dayRecord) puzzle.Game {
	if game, found := h.Games.Named(stored.game); found {
		return game
	}
	games := h.dailyGames(s)
	return games[int(day)%len(games)]
}

func (h Handlers) playDaily(c *play.Call) (chat.Reply, error) {
	day := c.Settings.Day(time.Now())
	var stored dayRecord
	var b puzzle.Board
	var entered, finished bool
	err := c.Records.Read(func(tx *store.Tx) {
		stored = findDay(tx, c.Community, day)
		b, entered = puzzle.FindAttempt(tx, c.Member, string(c.Community), dailyID(day, c.Member.ID))
		finished = hasFinished(tx, c.Community, c.Member.ID, day)
	})
	game := h.gameOf(c.Settings, day, stored)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case entered:
		return c.Reply(game.Draw(c, b))
	case finished:
		return chat.Reply{}, c.Refuse("daily.done")
	}
	b, err = enterDaily(c, game, day, stored)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(game.Draw(c, b))
}

// enterDaily draws the day's task if the caller is the first to ask, so nothing known before tells what it is.
func enterDaily(c *play.Call, game puzzle.Game, day calendar.Day, stored dayRecord) (puzzle.Board, error) {
	task := stored.task
	level := stored.level
	if task == "" {
		level = levelOn(game.Info(), day)
		err := c.Work(play.Medium, func() error {
			task = game.Set(c.Rand.Uint64(), level)
			return nil
		})
		if err != nil {
			return puzzle.Board{}, err
		}
	}
	own := game.Disguise(task, c.Rand)
	until := c.Settings.EndOf(day).Add(dailyGrace)
	b := game.NewAttempt(c.Member, puzzle.Daily, dailyID(day, c.Member.ID), puzzle.Attempt{
		Home:      string(c.Community),
		Day:       day,
		Task:      own,
		Level:     level,
		BotTries:  game.BotTries(own),
		BarsUntil: until,
		Until:     until,
	})
	return b, c.Records.Write(func(tx *store.Tx) error {
		_, entered := puzzle.FindAttempt(tx, c.Member, b.Attempt.Home, b.ID)
		if entered || findDay(tx, c.Community, day).task != stored.task {
			return play.ErrConflict
		}
		c.Community.Add(tx)
		store.AddMember(tx, c.Member.ID)
		tx.Exec(`INSERT INTO days (community, day, game, task, level, until) VALUES (?, ?, ?, ?, ?, ?)
			ON CONFLICT DO UPDATE SET task = excluded.task, level = excluded.level`,
			c.Community, day, game.Info().Name, task, level, play.KeptFrom(time.Now()))
		puzzle.PutAttempt(tx, b)
		return nil
	})
}
