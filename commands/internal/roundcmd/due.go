package roundcmd

import (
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

// readDue takes the option "due" as a deadline for this clock.
func readDue(c *play.Call, clock round.Clock) (time.Time, error) {
	due, _, err := readMoment(c, c.Text("due", ""))
	if latest := clock.LatestDeadline(); err == nil && due.After(latest) {
		err = c.Refuse("round.due_too_late", text.Str("when", text.Date(latest.In(c.Settings.Zone()))))
	}
	return due, err
}

// extend moves a deadline, in public. It may also bring one forward, to mend a slip.
func (h Handlers) extend(c *play.Call, r rounds.Round) (chat.Reply, error) {
	if r.Night.ID != "" {
		return chat.Reply{}, c.Refuse("round.night_keeps_time")
	}
	due, err := readDue(c, r.Clock)
	if err != nil {
		return chat.Reply{}, err
	}
	err = c.Update(func(tx *session.Tx) (err error) {
		var open bool
		if r, open, err = rounds.Find(c, tx, r.ID); err != nil {
			return err
		} else if !open {
			return c.Refuse("round.too_late_to_extend")
		}
		r.Clock.SetDeadline(due)
		r.Clock.Seen = time.Now() // a round that has only now become short has lost no time
		job := history.Job{Channel: c.Channel, Kind: history.ClockJob, Subject: r.ID}
		tx.Write(func(sql *session.SQL) { history.DeleteJob(sql, job) })
		c.Later(tx, job.Kind, r.ID, nextLook(r))
		rounds.CardChanged(c, tx, r)
		return rounds.Save(tx, r)
	})
	if err == nil {
		err = h.game(r).Info().KeepAttempts(c, r.ID)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(show.Above(show.Small(c.Say.Text("round.extended")), h.card(c.Say, r)))
}
