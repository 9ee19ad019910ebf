package round

import (
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/class/roster"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/scheduler"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// readDue takes the option "due" as a deadline for this clock.
func readDue(c *play.Call, clock Clock) (time.Time, error) {
	due, _, err := readMoment(c, c.Text("due", ""))
	if latest := clock.latestDeadline(); err == nil && due.After(latest) {
		err = c.Refuse("round.due_too_late", text.Str("when", text.Date(latest.In(c.Settings.Zone()))))
	}
	return due, err
}

// extend moves a deadline, in public. It may also bring one forward, to mend a slip.
func (h Handlers) extend(c *play.Call, r Round) (chat.Reply, error) {
	switch {
	case c.Has(roster.PupilOption):
		return h.extendFor(c, r)
	case r.inNight():
		return chat.Reply{}, c.Refuse("round.night_keeps_time")
	}
	due, err := readDue(c, r.Clock)
	if err != nil {
		return chat.Reply{}, err
	}
	err = c.Records.Write(func(tx *store.Tx) error {
		var found bool
		r, found = findRound(tx, c.Channel, r.ID)
		if !found || r.Closed {
			return c.Refuse("round.too_late_to_extend")
		}
		r.resume(c)
		r.endBriefing()
		r.Clock.setDeadline(due)
		r.Clock.Seen = time.Now() // a round that has only now become short has lost no time
		r.saveChangedCard(c, tx)
		scheduler.Remove(tx, r.job(clockJob))
		scheduler.Add(c, tx, r.job(clockJob), r.nextLook())
		tx.Exec(`UPDATE attempts SET bars_until = ? WHERE home = ? AND round = ? AND bars_until IS NOT NULL`,
			h.barsUntil(r), r.Channel, r.ID)
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(show.Above(show.Small(c.Say.Text("round.extended")), h.card(c.Say, r)))
}
