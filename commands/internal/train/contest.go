package train

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// contest is what being in training means for a board.
type contest struct{}

var _ puzzle.Lenient = contest{}

func init() { puzzle.AddContest(puzzle.Training, contest{}) }

const trainingMark = "_"

// boardID is new for each puzzle, so that no button of an earlier one can play it.
func boardID(game string) string { return game + trainingMark + play.NewID() }

func (contest) Mark() string                            { return trainingMark }
func (contest) Home(c *play.Call) string                { return string(play.OfMember(c.Member.ID)) }
func (contest) Bar(*play.Call, *store.Tx, string) error { return nil }

func (contest) Terms() puzzle.Terms { return puzzle.Terms{Scored: true, Coached: true, MostTries: 1} }

func (contest) AtStake(c *play.Call, tx *store.Tx, solvers string) bool {
	return tx.Query(`SELECT 1 FROM ratings WHERE member = ? AND at_stake = ?`, c.Member.ID, solvers).First()
}

func (contest) Discount(c *play.Call, tx *store.Tx, solvers string) {
	tx.Exec(`UPDATE ratings SET at_stake = '' WHERE member = ? AND at_stake = ?`, c.Member.ID, solvers)
}

func (contest) Gone(c *play.Call, boardID string) error {
	game, _, _ := strings.Cut(boardID, trainingMark)
	say := c.ToUser
	gone := show.Text(say.Text("train.gone"))
	return play.RefusalWith(show.Message(0, gone, show.Buttons(continueButton(say, game))))
}

// Admit holds a puzzle back while it could help with a round, a daily or a duel.
func (contest) Admit(c *play.Call, tx *store.Tx, b puzzle.Board) error {
	return puzzle.Barred(c, tx, b.Attempt.Bars)
}

func (contest) MayLook(c *play.Call, b puzzle.Board) error {
	if !b.Over {
		return c.Refuse("game.review_later")
	}
	return c.Records.Read(func(tx *store.Tx) { tx.Fail(puzzle.Barred(c, tx, b.Attempt.Bars)) })
}

// Record ends a try at its first mistake. A game that went on could be made unrated by a hint once it was lost.
func (contest) Record(c *play.Call, tx *store.Tx, b *puzzle.Board) {
	if len(b.Attempt.Mistakes) > 0 {
		b.Over = true
	}
	if !b.Over {
		return
	}
	r := findRecord(tx, c.Member.ID, b.Game)
	if r.atStake != "" {
		r.count(tx, b.Attempt.Solved, c.Settings.Day(time.Now()))
	}
	b.Attempt.Until = r.save(c, tx)
}

func (contest) Frame(c *play.Call, b puzzle.Board, game puzzle.Framed, drawn chat.Message) chat.Message {
	say := c.Say
	r, err := play.Read(c, func(tx *store.Tx) record { return findRecord(tx, c.Member.ID, b.Game) })
	switch {
	case err != nil || r.latest.Board != b.ID:
		return puzzle.FrameAttempt(c, b, game, drawn, say.Text("train.title")) // the board matters more
	case b.Over:
		return r.drawOutcome(say, b, game, drawn)
	case r.atStake == "":
		heading := game.Heading(text.Facts(say.Text("train.title"), say.Text("train.unrated")))
		pass := nextControl.Button(say.Text("train.button_next"), boardRef{b.Game, b.ID})
		return show.WithButton(show.Replacing(chat.Heading, drawn, heading), pass)
	}
	heading := game.Heading(text.Facts(say.Text("train.title"), r.written()))
	return puzzle.FrameAttempt(c, b, game, show.Replacing(chat.Heading, drawn, heading), say.Text("train.rated"))
}

func (r rating) written() string { return fmt.Sprintf("%d\u00a0±%d", r.value, r.deviation) }

// drawOutcome keeps a solved board as its game drew it, and shows a correction in place of any other.
func (r record) drawOutcome(say text.Language, b puzzle.Board, game puzzle.Framed, drawn chat.Message) chat.Message {
	ref := boardRef{b.Game, b.ID}
	next := show.Primary(nextControl.Button(say.Text("train.button_next"), ref))
	if !game.Solved {
		practise := practiseControl.Button(say.Text("train.button_practise"), ref)
		return game.Message(
			game.Heading(say.Text("train.missed")),
			r.changeLine(say),
			game.Playable.Correct(say, b),
			show.Buttons(next, practise, b.ReviewButton(say)),
		)
	}
	board := slices.DeleteFunc(drawn.Blocks, func(block chat.Block) bool {
		return block.Kind == chat.Heading || block.Kind == chat.Controls
	})
	mastered := text.Str("ideas", ideaNames(say, game.Playable, r.latest.Mastered))
	return game.Message(
		game.Heading(say.Text("train.solved")),
		r.changeLine(say),
		show.If(r.latest.Mastered != nil, show.Text(say.Text("train.now_mastered", mastered))),
		board,
		show.Buttons(next, b.ReviewButton(say), gamesControl.Button(say.Text("train.button_games"), play.None{})),
		show.Small(say.Text("train.task_rating", text.Str("rating", strconv.Itoa(r.latest.Rating)))),
	)
}

func (r record) changeLine(say text.Language) show.Part {
	if !r.latest.Counted {
		return show.Small(say.Text("train.stays"))
	}
	change := strings.Replace(fmt.Sprintf("(%+d)", r.latest.Change), "-", "−", 1)
	return show.Text(say.Text("train.rating", text.Str("rating", text.Bold(r.written()))) + " " + change)
}

func ideaNames(say text.Language, game puzzle.Playable, ideas []puzzle.Idea) string {
	var names []string
	for _, idea := range ideas {
		names = append(names, game.IdeaName(say, idea))
	}
	return text.Facts(names...)
}
