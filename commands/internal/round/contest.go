package round

import (
	"cmp"
	"strings"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// contest is what being in a round means for a board.
type contest struct{}

func init() { puzzle.AddContest(puzzle.Round, contest{}) }

const attemptMark = "."

// attemptID names a member's board in a round.
func attemptID(roundID, member string) string {
	return roundID + attemptMark + play.Alias(member, roundID)
}

func (contest) Mark() string             { return attemptMark }
func (contest) Terms() puzzle.Terms      { return puzzle.Terms{Scored: true} }
func (contest) Home(c *play.Call) string { return c.Channel }

// playable refuses a round from its deadline on, even in the moment before it is closed,
// except to a pupil who was given more time.
func playable(c *play.Call, tx *store.Tx, channel, id string) (Round, error) {
	r, found := findRound(tx, channel, id)
	r.resume(c)
	if r.inBriefing() {
		return r, c.Refuse("stage.get_ready")
	}
	isOpen := found && !r.Closed && time.Now().Before(r.Clock.Deadline())
	if isOpen || !r.moreTimeFor(tx, c.Member.ID).IsZero() {
		return r, nil
	}
	over := show.Text(c.ToUser.Text("round.over"))
	refusal := show.Message(0, over, show.Buttons(afterwardsButtons(c.ToUser, id)...))
	refusal.About = play.RoundSubject.Named(id)
	return r, play.RefusalWith(refusal)
}

func pressPlay(c *play.Call, id string) error {
	say := c.ToUser
	return play.RefusalWith(show.Message(0, show.Text(say.Text("round.press_play")), show.Buttons(PlayButton(say, id))))
}

func (contest) Gone(c *play.Call, boardID string) error {
	roundID, _, _ := strings.Cut(boardID, attemptMark)
	return c.Records.Read(func(tx *store.Tx) {
		_, err := playable(c, tx, c.Channel, roundID)
		tx.Fail(cmp.Or(err, pressPlay(c, roundID)))
	})
}

// MayLook always refuses: a round's boards last only while others can still play it.
func (contest) MayLook(c *play.Call, _ puzzle.Board) error { return c.Refuse("round.still_open") }

func (contest) Admit(c *play.Call, tx *store.Tx, b puzzle.Board) error {
	_, err := playable(c, tx, b.Attempt.Home, b.Attempt.Round)
	return err
}

func (contest) Record(c *play.Call, tx *store.Tx, b *puzzle.Board) {
	r, _ := findRound(tx, b.Attempt.Home, b.Attempt.Round) // it was just admitted
	if r.Closed {
		if b.Over {
			r.recordLate(tx, *b)
		}
		return
	}
	resumed := r.resume(c)
	taken := r.Clock.elapsed(time.Now()) - b.Attempt.Joined
	b.Attempt.Seconds = max(b.Attempt.Seconds, int(taken/time.Second))
	isDone := b.Over && !r.hasTasksLeft(*b)
	if isDone {
		r.Tally.Done++
	}
	if isDone || resumed {
		r.saveChangedCard(c, tx)
	}
}

func (contest) Frame(c *play.Call, b puzzle.Board, game puzzle.Framed, drawn chat.Message) chat.Message {
	say := c.Say
	r, err := find(c, b.Attempt.Round)
	isLate := !b.Attempt.Until.IsZero()
	due := r.timeLeft(say)
	if isLate {
		due = "⏳ " + say.Text("round.due", text.Str("when", text.Date(b.Attempt.Until)))
	}
	status := text.Facts(r.occasion(say), r.whichTask(say, len(b.Attempt.Earlier)), teamName(say, b.Attempt.Team), due)
	buttons := []chat.Button{game.RulesButton(say)}
	switch {
	case err == nil && !b.Over:
		return puzzle.FrameAttempt(c, b, game, drawn, status)
	case err == nil && r.hasTasksLeft(b):
		next := nextTaskControl.Button(say.Text("round.button_next_task"), taskIn{r.ID, len(b.Attempt.Earlier) + 1})
		buttons = []chat.Button{show.Primary(next), game.RulesButton(say)}
	case isLate:
		status = say.Text("round.late_result_in")
		buttons = afterwardsButtons(say, r.ID)
	default:
		status = text.Lines(r.tasksSolved(say, r.resultOfAttempt(b)), say.Text("round.wait_for_results"))
	}
	framed := puzzle.FrameAttempt(c, b, game, drawn, status)
	return show.AboveSmallPrint(framed, show.If(b.Over, show.Buttons(buttons...)))
}
