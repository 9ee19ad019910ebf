package puzzle

import (
	"slices"
	"strings"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/rounds"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/session"
)

// AttemptID names a member's board in a round.
func AttemptID(roundID, member string) string { return roundID + "." + play.Alias(member, roundID) }

type inRound struct{ solo }

func (inRound) terms() Terms { return Terms{Scored: true} }

func (p inRound) admit(c *play.Call, tx *session.Tx, b Board) error {
	if _, err := rounds.Playable(c, tx, b.Attempt.Round); err != nil {
		return err
	}
	return p.solo.admit(c, tx, b)
}

// attemptGone explains the absence of a board, if it was in a round or a daily.
func attemptGone(c *play.Call, tx *session.Tx, boardID string) error {
	if isDaily(boardID) {
		return play.RefusalWith(show.Message(0, show.Text(c.ToUser.Text("daily.gone")), show.Buttons(DailyButton(c.ToUser))))
	}
	roundID, _, wasAttempt := strings.Cut(boardID, ".")
	if !wasAttempt {
		return nil
	}
	if _, err := rounds.Playable(c, tx, roundID); err != nil {
		return err
	}
	return c.Refuse("round.press_play")
}

func (inRound) record(c *play.Call, tx *session.Tx, b *Board) error {
	r, err := rounds.Playable(c, tx, b.Attempt.Round)
	if err != nil {
		return err
	}
	b.Until = r.KeptUntil().Unix() // the deadline may have moved since the board was loaded
	b.Attempt.Seconds = max(b.Attempt.Seconds, int((r.Clock.Elapsed(time.Now())-b.Attempt.Joined)/time.Second))
	if !b.Over {
		return nil
	}
	r.Tally.Done++
	rounds.CardChanged(c, tx, r)
	return rounds.Save(tx, r)
}

func (inRound) frame(c *play.Call, b Board, game framed, drawn chat.Message) chat.Message {
	var r rounds.Round
	c.Visit(func(tx *session.Tx) { r, _ = rounds.Open.Get(tx, b.Attempt.Round) })
	if b.Over || r.ID == "" {
		drawn = frameAttempt(c, b, game, drawn, c.Say.Text("round.wait_for_results"))
		return show.AboveSmallPrint(drawn, show.If(b.Over, show.Buttons(game.RulesButton(c.Say))))
	}
	return frameAttempt(c, b, game, drawn, text.Facts(rounds.Occasion(c.Say, r), rounds.TeamName(c.Say, b.Attempt.Team), rounds.TimeLeft(c.Say, r)))
}

// frameAttempt puts a line under the heading. It adds Give up to a game that is going on, and takes all controls from one that is over.
func frameAttempt(c *play.Call, b Board, game framed, drawn chat.Message, status string) chat.Message {
	if b.Stopped {
		drawn = show.Replacing(chat.Heading, drawn, game.Heading(c.Say.Text("game.given_up")))
	}
	if b.Over {
		drawn = show.Replacing(chat.Controls, drawn, nil)
	} else {
		drawn = show.WithButton(drawn, askGiveUpControl.Button(c.Say.Text("game.button_give_up"), engagement{b.Game, c.Channel, b.ID}))
	}
	return show.UnderHeading(drawn, show.Small(status))
}

// withdraw notes that an attempt was erased. Otherwise erasing would buy a fresh one, with the answer already known.
func withdraw(tx *session.Tx, b Board) error {
	if b.Attempt == nil {
		return nil
	}
	r, open := rounds.Open.Get(tx, b.Attempt.Round)
	if !open {
		return nil
	}
	r.Withdrawn = append(r.Withdrawn, play.Alias(b.Players[0].ID, r.ID))
	if r.Tally.Players--; b.Over {
		r.Tally.Done--
	}
	return rounds.Save(tx, r)
}

// KeepAttempts makes a round's boards, and the bars on their players, last as long as it does now that its deadline has moved.
func (i Info) KeepAttempts(c *play.Call, roundID string) error {
	var r rounds.Round
	var kept []Board
	err := c.Update(func(tx *session.Tx) error {
		r, _ = rounds.Open.Get(tx, roundID)
		kept = slices.Collect(boards.All(tx, roundID+"."))
		for _, b := range kept {
			b.Until = r.KeptUntil().Unix()
			if err := put(tx, b); err != nil {
				return err
			}
		}
		return nil
	})
	for n := 0; err == nil && n < len(kept); n++ {
		player := *c.In(c.Channel)
		player.Member = kept[n].Players[0]
		err = i.engageInRound(&player, kept[n], r)
	}
	return err
}
