package roundcmd

import (
	"slices"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/history"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/rounds"
	"pondbot/commands/internal/scheduler"
	"pondbot/commands/internal/show"
	"pondbot/engine/session"
)

// pulseEvery is how often a short round notes that it can be played. It bounds the extra time that a fault gives.
const pulseEvery = 5 * time.Second

func nextLook(r rounds.Round) time.Time {
	if pulse := time.Now().Add(pulseEvery); r.Clock.Short() && pulse.Before(r.Clock.Deadline()) {
		return pulse
	}
	return r.Clock.Deadline()
}

// runClock closes a round at its deadline. A short round's clock stands while nobody can play.
func runClock(c *play.Call, id string, now scheduler.Conditions) (again time.Time, err error) {
	err = c.Update(func(tx *session.Tx) error {
		r, found := rounds.Open.Get(tx, id)
		if !found {
			return scheduler.ErrGone
		}
		// So long a silence means that the machine slept, or that its clock was changed.
		if r.Clock.Short() && !r.Unreachable && (!now.Reachable || time.Now().Round(0).Sub(r.Clock.Seen) > time.Minute) {
			r.Unreachable = true
			if err := rounds.Save(tx, r); err != nil {
				return err
			}
		}
		// The answer to homework does not go out on the word of a clock that may be wrong.
		if !now.Reachable || (!r.Clock.Short() && now.LeaptOver(r.Clock.Opened, r.Clock.Deadline())) {
			again = time.Now().Add(time.Minute)
			return nil
		}
		if r, _, err = rounds.Find(c, tx, id); err != nil {
			return err
		}
		if !time.Now().Before(r.Clock.Deadline()) {
			closeRound(c, tx, r)
			return nil
		}
		r.Clock.Seen, again = time.Now(), nextLook(r)
		return rounds.Save(tx, r)
	})
	return again, err
}

// closeRound moves a round to the history and queues what the channel is to be told, which it returns.
func closeRound(c *play.Call, tx *session.Tx, r rounds.Round) []scheduler.Post {
	r.Closed, r.Ended, r.Withdrawn = true, time.Now(), nil
	if r.Night.ID != "" {
		r.Night = afterLeg(r)
	}
	channel, now, results := c.Channel, time.Now(), history.Rank(puzzle.TakeAttempts(tx, r.ID), r, !r.Skipped)
	rounds.Open.Delete(tx, r.ID)
	tx.Write(func(sql *session.SQL) {
		history.Close(sql, channel, r, results, now)
		history.TrimRounds(sql, channel, r.Host.ID)
		history.DeleteJob(sql, history.Job{Channel: channel, Kind: history.ClockJob, Subject: r.ID})
	})
	posts := []scheduler.Post{{Kind: ResultJob, Subject: r.ID}}
	if r.Night.Final {
		posts = append(posts, endNight(c, tx, r))
	} else if r.Night.Auto && saveNight(tx, r) == nil {
		c.Later(tx, advanceJob, r.ID, r.Night.NextAt)
	}
	scheduler.Owe(c, tx, posts...)
	rounds.CardChanged(c, tx, r)
	return posts
}

func (h Handlers) close(c *play.Call, r rounds.Round) (chat.Reply, error) {
	return h.announcing(c, func(tx *session.Tx) ([]scheduler.Post, error) {
		r, open := rounds.Open.Get(tx, r.ID)
		if !open {
			return nil, c.Refuse("round.already_closed")
		}
		return closeRound(c, tx, r), nil
	})
}

// announcing makes a change, and replies in public with the posts that it owes.
func (h Handlers) announcing(c *play.Call, change func(*session.Tx) ([]scheduler.Post, error)) (chat.Reply, error) {
	messages, err := h.owing(c, change)
	if err != nil {
		return chat.Reply{}, err
	}
	return inTurn(messages), nil
}

// owing makes a change, and words the posts that it owes.
func (h Handlers) owing(c *play.Call, change func(*session.Tx) ([]scheduler.Post, error)) (messages []chat.Message, err error) {
	err = c.Work(play.Medium, func() error {
		var posts []scheduler.Post
		err := c.Update(func(tx *session.Tx) (err error) {
			posts, err = change(tx)
			return err
		})
		for i := 0; err == nil && i < len(posts); i++ {
			var message chat.Message
			message, err = h.Tasks().Posts[posts[i].Kind](c, posts[i].Subject)
			message.Owed = posts[i].Name()
			messages = append(messages, message)
		}
		return err
	})
	return messages, err
}

// inTurn is a public reply made of one message or more.
func inTurn(messages []chat.Message) chat.Reply {
	return chat.Reply{Placement: chat.Public, Message: messages[0], FollowUps: messages[1:]}
}

// closeTyped asks first if the caller may have meant a newer round of theirs, whose
// time has just run out. Closing the homework instead cannot be undone.
func (h Handlers) closeTyped(c *play.Call, r rounds.Round) (chat.Reply, error) {
	const justNow = 10 * time.Minute
	own, err := h.newest(c, c.Member.ID, maxOpenRounds)
	if err != nil {
		return chat.Reply{}, err
	}
	beatenByTimer := slices.ContainsFunc(own, func(other rounds.Round) bool {
		late := time.Since(other.Clock.Deadline())
		return other.ID > r.ID && late >= 0 && late < justNow
	})
	if !beatenByTimer || c.Has(roundOption) {
		return h.close(c, r)
	}
	return chat.Reply{}, play.RefusalWith(show.Message(0,
		show.Text(c.ToUser.Text("round.close_other")), h.title(c.ToUser, r), show.Buttons(closeControl.Button(c.ToUser.Text("round.button_close"), r.ID))))
}
