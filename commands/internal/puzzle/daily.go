package puzzle

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/calendar"
	"pondbot/commands/internal/history"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/session"
)

const (
	// dailyMark is in the ID of every daily's board, and of no other.
	dailyMark = "~"
	// dailyGrace lets somebody who starts just before midnight finish.
	dailyGrace = time.Hour
	// A daily's worth in a season.
	pointsForDaily, pointsForMatchingBot = 5, 2
)

var (
	// DailyControl gives the caller their board for today.
	DailyControl = play.Control[play.None]{Name: "daily", Placement: chat.Private}
	shareControl = play.Control[press]{Name: "daily-share"}
)

// DailyButton is Play for today's puzzle.
func DailyButton(say text.Language) chat.Button {
	return show.Primary(DailyControl.Button(say.Text("daily.button_play"), play.None{}))
}

func isDaily(boardID string) bool { return strings.Contains(boardID, dailyMark) }

// home returns the call for the channel that holds a board. A daily is the same one in all of a community's channels.
func home(c *play.Call, boardID string) *play.Call {
	if isDaily(boardID) {
		return c.In(string(c.Community))
	}
	return c
}

type daily struct{ solo }

func (daily) terms() Terms { return Terms{Scored: true} }

func (daily) record(c *play.Call, tx *session.Tx, b *Board) error {
	if !b.Over {
		return nil
	}
	a, community, now := b.Attempt, history.Community(c.Channel), time.Now()
	finished := history.Daily{Member: b.Players[0], Day: a.Day, Game: b.Game, Solved: a.Solved, Tries: a.Tries}
	if a.Solved {
		finished.Points = pointsForDaily
	}
	if a.Solved && a.Tries <= a.BotTries {
		finished.Points += pointsForMatchingBot
	}
	tx.Write(func(sql *session.SQL) { history.RecordDaily(sql, community, finished, now) })
	return nil
}

func (daily) frame(c *play.Call, b Board, game framed, drawn chat.Message) chat.Message {
	say := c.Say
	drawn = frameAttempt(c, b, game, drawn, DailyTitle(say, b.Attempt.Day))
	if !b.Over {
		return drawn
	}
	nextOne := (b.Attempt.Day + 1).Start(c.Settings.Zone())
	return show.AboveSmallPrint(drawn, slices.Concat(
		show.Divider(), show.Text(streakLine(c, b), botLine(say, game.Info, b), say.Text("daily.next", text.Str("when", text.Countdown(nextOne)))),
		show.Buttons(show.Primary(shareControl.Button(say.Text("daily.button_share"), b.press(""))),
			reviewControl.Button(say.Text("game.button_review"), b.press("")), game.RulesButton(say))))
}

// DailyTitle names a day's puzzle.
func DailyTitle(say text.Language, day calendar.Day) string {
	return text.Facts(say.Text("daily.title"), day.Words(say))
}

func streakLine(c *play.Call, b Board) string {
	var streak int
	err := c.Read(func(sql *session.SQL) {
		streak = history.Streak(sql, c.Community, b.Players[0].ID, b.Attempt.Day, time.Now())
	})
	switch {
	case err != nil:
		return "" // the board matters more
	case streak == 0:
		return c.Say.Text("daily.no_streak")
	}
	return c.Say.Count("daily.streak", int64(streak))
}

func botLine(say text.Language, info Info, b Board) string {
	a := b.Attempt
	tries := text.Str("tries", info.Tries(say, a.BotTries))
	switch {
	case a.Solved && a.Tries < a.BotTries:
		return say.Text("daily.beat_bot", tries)
	case a.Solved && a.Tries == a.BotTries:
		return say.Text("daily.matched_bot", tries)
	}
	return say.Text("daily.bot_needed", tries)
}

// EnterDaily implements Playable.
func (r Runner[T, S, M]) EnterDaily(c *play.Call, task string, day calendar.Day) (chat.Reply, error) {
	id := strconv.Itoa(int(day)) + dailyMark + play.Alias(c.Member.ID, day.String())
	c = home(c, id)
	var b Board
	var entered, finished bool
	if c.Visit(func(tx *session.Tx) { b, entered = load(tx, id, c.Member.ID) }); entered {
		return r.Reply(c, b)
	}
	// A change of time zone can bring back a day whose boards have expired.
	if err := c.Read(func(sql *session.SQL) { finished = history.HasFinished(sql, c.Community, c.Member.ID, day) }); err != nil {
		return chat.Reply{}, err
	} else if finished {
		return chat.Reply{}, c.Refuse("daily.done")
	}

	own, until := r.puzzle.Disguise(r.puzzle.RestoreTask(task), c.Rand), (day + 1).Start(c.Settings.Zone()).Add(dailyGrace)
	b = Board{
		ID: id, Game: r.info.Name, Policy: Daily, Players: []chat.Member{c.Member}, Until: until.Unix(),
		Attempt: &Attempt{Day: day, Task: own.String(), BotTries: 1},
	}
	if sharer, shares := r.puzzle.(Sharer[T, S]); shares {
		b.Attempt.BotTries = sharer.BotTries(own)
	}
	r.setState(&b, r.puzzle.Begin(own))
	err := c.Update(func(tx *session.Tx) error {
		if _, entered := boards.Get(tx, id); entered {
			return play.ErrConflict
		}
		return put(tx, b)
	})
	if err == nil {
		err = r.info.engage(c, b, until)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return r.Reply(c, b)
}

func (r Runner[T, S, M]) grid(b Board) string {
	if sharer, shares := r.puzzle.(Sharer[T, S]); shares {
		return sharer.Grid(r.State(b))
	}
	if b.Attempt.Solved {
		return strings.Repeat("❌", max(0, b.Attempt.Tries-1)) + "✅"
	}
	return strings.Repeat("❌", b.Attempt.Tries)
}

func (games Games) share(c *play.Call, p press) (chat.Reply, error) {
	const onceIn = 10 * time.Minute
	game, known := games.Named(p.Game)
	if !known || !isDaily(p.Board) {
		return chat.Reply{}, c.Malformed()
	}
	info, say := game.Info(), c.Say
	b, err := info.viewed(c, p.Board)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case c.TooSoon("share/"+b.ID, onceIn):
		return chat.Reply{}, c.Refuse("daily.shared")
	}
	outcome, streak := say.Text("daily.unsolved"), ""
	if b.Attempt.Solved {
		outcome, streak = info.Tries(say, b.Attempt.Tries), streakLine(c, b)
	}
	return c.Reply(info.Message(
		info.Heading(text.Facts(play.Name(say, c.Member), outcome)), show.Small(DailyTitle(say, b.Attempt.Day)),
		show.Text(game.grid(b)), show.Text(streak), show.Buttons(DailyButton(say)),
	))
}
