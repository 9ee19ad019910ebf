package round

import (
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

// playable refuses a round from its deadline on, even in the moment before it is closed.
func playable(c *play.Call, tx *store.Tx, channel, id string) (Round, error) {
	r, found := findRound(tx, channel, id)
	r.resume(c)
	if r.inBriefing() {
		return r, c.Refuse("stage.get_ready")
	}
	if found && !r.Closed && time.Now().Before(r.Clock.Deadline()) {
		return r, nil
	}
	over := show.Text(c.ToUser.Text("round.over"))
	refusal := show.Message(0, over, show.Buttons(afterwardsButtons(c.ToUser, id)...))
	refusal.About = play.RoundSubject.Named(id)
	return r, play.RefusalWith(refusal)
}

func (contest) Gone(c *play.Call, boardID string) error {
	roundID, _, _ := strings.Cut(boardID, attemptMark)
	return c.Records.Read(func(tx *store.Tx) {
		_, err := playable(c, tx, c.Channel, roundID)
		tx.Fail(err)
		tx.Fail(c.Refuse("round.press_play"))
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
	resumed := r.resume(c)
	taken := r.Clock.Elapsed(time.Now()) - b.Attempt.Joined
	b.Attempt.Seconds = max(b.Attempt.Seconds, int(taken/time.Second))
	if b.Over {
		r.Tally.Done++
	}
	if b.Over || resumed {
		r.saveChangedCard(c, tx)
	}
}

func (contest) Frame(c *play.Call, b puzzle.Board, game puzzle.Framed, drawn chat.Message) chat.Message {
	r, err := find(c, b.Attempt.Round)
	if b.Over || err != nil || r.Closed {
		drawn = puzzle.FrameAttempt(c, b, game, drawn, c.Say.Text("round.wait_for_results"))
		return show.AboveSmallPrint(drawn, show.If(b.Over, show.Buttons(game.RulesButton(c.Say))))
	}
	status := text.Facts(r.occasion(c.Say), teamName(c.Say, b.Attempt.Team), r.timeLeft(c.Say))
	return puzzle.FrameAttempt(c, b, game, drawn, status)
}
