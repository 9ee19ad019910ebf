package community

import (
	"slices"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// contest is what being a daily means for a board. It is the same one in all of a community's channels.
type contest struct{}

func init() { puzzle.AddContest(puzzle.Daily, contest{}) }

const dailyMark = "~"

func (contest) Mark() string                            { return dailyMark }
func (contest) Terms() puzzle.Terms                     { return puzzle.Terms{Scored: true} }
func (contest) Home(c *play.Call) string                { return string(c.Community) }
func (contest) Bar(*play.Call, *store.Tx, string) error { return nil }

// Admit has nothing to refuse, as a daily's board expires with its day.
func (contest) Admit(*play.Call, *store.Tx, puzzle.Board) error { return nil }

func (contest) Gone(c *play.Call, _ string) error {
	say := c.ToUser
	return play.RefusalWith(show.Message(0, show.Text(say.Text("daily.gone")), show.Buttons(dailyButton(say))))
}

func (contest) MayLook(c *play.Call, b puzzle.Board) error {
	if !b.Over {
		return c.Refuse("round.still_open")
	}
	return nil
}

func (contest) Record(_ *play.Call, tx *store.Tx, b *puzzle.Board) {
	if b.Over {
		recordDaily(tx, *b)
	}
}

func (contest) Frame(c *play.Call, b puzzle.Board, game puzzle.Framed, drawn chat.Message) chat.Message {
	say := c.Say
	drawn = puzzle.FrameAttempt(c, b, game, drawn, attemptTitle(say, game.Info, b.Attempt))
	if !b.Over {
		return drawn
	}
	nextOne := say.Text("daily.next", text.Str("when", text.Countdown(c.Settings.EndOf(b.Attempt.Day))))
	share := shareControl.Button(say.Text("daily.button_share"), b.ID)
	return show.AboveSmallPrint(drawn, slices.Concat(
		show.Divider(),
		show.Text(streakLine(c, b), botLine(say, game.Info, b.Attempt), nextOne),
		show.Buttons(show.Primary(share), b.ReviewButton(say), game.RulesButton(say)),
	))
}

func streakLine(c *play.Call, b puzzle.Board) string {
	days, err := play.Read(c, func(tx *store.Tx) int {
		return streak(tx, c.Community, b.Players[0].ID, b.Attempt.Day)
	})
	switch {
	case err != nil:
		return "" // the board matters more
	case days == 0:
		return c.Say.Text("daily.no_streak")
	}
	return c.Say.Count("daily.streak", int64(days))
}

func botLine(say text.Language, info puzzle.Info, a *puzzle.Attempt) string {
	tries := text.Str("tries", info.Tries(say, a.BotTries))
	switch {
	case a.Solved && a.Tries < a.BotTries:
		return say.Text("daily.beat_bot", tries)
	case a.Solved && a.Tries == a.BotTries:
		return say.Text("daily.matched_bot", tries)
	}
	return say.Text("daily.bot_needed", tries)
}

func (h Handlers) share(c *play.Call, boardID string) (chat.Reply, error) {
	const onceIn = 10 * time.Minute
	var b puzzle.Board
	err := c.Records.Read(func(tx *store.Tx) {
		b, _ = puzzle.FindAttempt(tx, c.Member, string(c.Community), boardID)
	})
	game, found := h.Games.Named(b.Game)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case !found:
		return chat.Reply{}, contest{}.Gone(c, boardID)
	case !b.Over:
		return chat.Reply{}, contest{}.MayLook(c, b)
	case c.Recent.TooSoon("share/"+c.Channel+"/"+b.ID, onceIn):
		return chat.Reply{}, c.Refuse("daily.shared")
	}
	say := c.Say
	info := game.Info()
	outcome := say.Text("daily.unsolved")
	var days string
	if b.Attempt.Solved {
		outcome = info.Tries(say, b.Attempt.Tries)
		days = streakLine(c, b)
	}
	return c.Reply(info.Message(
		info.Heading(text.Facts(play.Name(say, c.Member), outcome)),
		show.Small(attemptTitle(say, info, b.Attempt)),
		show.Text(game.Grid(b)),
		show.Text(days),
		show.Buttons(dailyButton(say)),
	))
}
