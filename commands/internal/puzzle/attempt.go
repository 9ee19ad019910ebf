package puzzle

import (
	"hash/crc32"
	"iter"
	"slices"
	"strings"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/history"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/rounds"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/round"
	"pondbot/engine/session"
)

const (
	maxPlayers = 1_000
	// The first distinctVersions players of a round get versions that differ, as far as a task has so many.
	distinctVersions = 60
	// versionDraws is how often a disguise is drawn in search of a new one.
	versionDraws = 20
	// versions has a checksum of each version that they were given.
	versions = session.Shelf[[]uint32]("round-versions")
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
		return frameAttempt(c, b, game, drawn, c.Say.Text("round.wait_for_results"))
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

// Enter implements Playable.
func (r Runner[T, S, M]) Enter(c *play.Call, roundID string) (chat.Reply, error) {
	var b Board
	var open rounds.Round
	err := c.Update(func(tx *session.Tx) (err error) {
		if open, err = rounds.Playable(c, tx, roundID); err != nil {
			return err
		}
		var entered bool
		b, entered = load(tx, AttemptID(roundID, c.Member.ID), c.Member.ID)
		switch {
		case entered && (open.Card == c.Origin.ID || c.Origin.Private):
			return nil
		case entered:
		case slices.Contains(open.Withdrawn, play.Alias(c.Member.ID, roundID)):
			return c.Refuse("round.withdrawn")
		case open.Tally.Players >= maxPlayers:
			return c.Limit("round.full", text.Int("limit", maxPlayers))
		default:
			if b, err = r.newAttempt(c, tx, open); err != nil {
				return err
			}
			open.Tally.Players++
		}
		if !c.Origin.Private {
			open.Card = c.Origin.ID
		}
		rounds.CardChanged(c, tx, open)
		return rounds.Save(tx, open)
	})
	if err == nil {
		err = r.info.engageInRound(c, b, open)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(r.draw(c, b))
}

func (r Runner[T, S, M]) newAttempt(c *play.Call, tx *session.Tx, open rounds.Round) (b Board, err error) {
	task := open.Task
	if open.Variants {
		if task, err = freshVersion(c, tx, r, open); err != nil {
			return b, err
		}
	}
	b = Board{
		ID: AttemptID(open.ID, c.Member.ID), Game: r.info.Name, Policy: Round, Players: []chat.Member{c.Member}, Until: open.KeptUntil().Unix(),
		Attempt: &Attempt{Round: open.ID, Task: task, Joined: open.Clock.Elapsed(time.Now())},
	}
	if b.Attempt.Team, err = rounds.JoinTeam(tx, open, c.Member.ID); err != nil {
		return b, err
	}
	r.setState(&b, r.puzzle.Begin(r.puzzle.RestoreTask(task)))
	return b, put(tx, b)
}

// freshVersion prefers a version that nobody has yet, as a small task has only so many.
func freshVersion(c *play.Call, tx *session.Tx, game Playable, open rounds.Round) (string, error) {
	task := game.disguise(open.Task, c.Rand)
	if open.Tally.Players >= distinctVersions {
		return task, nil
	}
	given, _ := versions.Get(tx, open.ID)
	for i := 1; i < versionDraws && slices.Contains(given, crc32.ChecksumIEEE([]byte(task))); i++ {
		task = game.disguise(open.Task, c.Rand)
	}
	return task, versions.Put(tx, open.ID, append(given, crc32.ChecksumIEEE([]byte(task))), session.Terms{Until: open.KeptUntil()})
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

// Attempts returns the attempts at an open round as they stand. They are best read after the channel is unlocked.
func Attempts(tx *session.Tx, roundID string) iter.Seq[history.Result] {
	stored := boards.All(tx, roundID+".")
	return func(yield func(history.Result) bool) {
		for b := range stored {
			if !yield(b.result()) {
				return
			}
		}
	}
}

// AttemptOf is one member's attempt at an open round.
func AttemptOf(tx *session.Tx, roundID, member string) (history.Result, bool) {
	b, found := boards.Get(tx, AttemptID(roundID, member))
	if !found {
		return history.Result{}, false
	}
	return b.result(), true
}

func (b Board) result() history.Result {
	a := b.Attempt
	entry := round.Entry{
		Player: round.Player{ID: b.Players[0].ID, Name: b.Players[0].Name}, Joined: a.Joined, Seconds: a.Seconds,
		Attempt: round.Attempt{Task: a.Task, Tries: a.Tries, Solved: a.Solved, Done: b.Over, Mistakes: a.Mistakes},
	}
	return history.Result{Entry: entry, Team: a.Team, State: b.State}
}

// TakeAttempts is Attempts for a round that is closing: it deletes their boards.
func TakeAttempts(tx *session.Tx, roundID string) []history.Result {
	results := slices.Collect(Attempts(tx, roundID))
	for _, result := range results {
		seats.Delete(tx, seatID(result.Player.ID, AttemptID(roundID, result.Player.ID)))
	}
	boards.DeleteAll(tx, roundID+".")
	versions.Delete(tx, roundID)
	return results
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
		player := *c
		player.Member = kept[n].Players[0]
		err = i.engageInRound(&player, kept[n], r)
	}
	return err
}

// DrawResult implements Playable.
func (r Runner[T, S, M]) DrawResult(c *play.Call, result history.Result) chat.Message {
	b := boardOf(result)
	return show.Replacing(chat.Controls, r.puzzle.Draw(r.view(c, b, r.State(b))), nil)
}

func boardOf(result history.Result) Board {
	player := chat.Member{ID: result.Player.ID, Name: result.Player.Name}
	return Board{Policy: Round, Players: []chat.Member{player}, Over: result.Attempt.Done, State: result.State}
}

// ReviewResult implements Playable.
func (r Runner[T, S, M]) ReviewResult(c *play.Call, result history.Result) (chat.Message, error) {
	b := boardOf(result)
	b.Over = true
	return r.review(c, b)
}
