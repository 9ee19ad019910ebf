// Package rounds is an open round as its players' boards and its host's commands
// both need it: where it is kept, how its clock runs, and what it is called.
package rounds

import (
	"time"

	"pondbot/commands/internal/history"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/engine/session"
)

// Round is open while it is on the shelf Open. Closing moves it to the history.
type Round = history.Round

// Open holds a channel's open rounds.
const Open = session.Shelf[Round]("open-round")

// CardJob edits a round's card. Clicks never do that themselves.
const CardJob history.JobKind = "edit-card"

// cardEvery is the least time between two edits of a card.
const cardEvery = 2 * time.Second

// Save stores an open round.
func Save(tx *session.Tx, r Round) error {
	return Open.Put(tx, r.ID, r, session.Terms{Until: r.KeptUntil(), Owner: r.Host.ID})
}

// CardChanged has the round's card brought up to date shortly.
func CardChanged(c *play.Call, tx *session.Tx, r Round) {
	if r.Card != "" {
		c.Later(tx, CardJob, r.ID, time.Now().Add(cardEvery))
	}
}

// Find returns an open round to somebody who can reach it, which sets its clock going if it stood.
func Find(c *play.Call, tx *session.Tx, id string) (r Round, found bool, err error) {
	r, found = Open.Get(tx, id)
	if now := time.Now(); found && r.Clock.Short() && (r.Unreachable || r.Clock.Seen.Before(c.RunningSince()) || r.Clock.Seen.After(now)) {
		// If Seen is in the future, this takes back time that a wrong clock gave.
		r.Clock.Paused += now.Sub(r.Clock.Seen)
		r.Clock.Seen, r.Unreachable = now, false
		CardChanged(c, tx, r)
		err = Save(tx, r)
	}
	return r, found, err
}

// Playable is Find that refuses a round from its deadline on, even in the moment before it is closed.
func Playable(c *play.Call, tx *session.Tx, id string) (Round, error) {
	r, found, err := Find(c, tx, id)
	if err == nil && (!found || !time.Now().Before(r.Clock.Deadline())) {
		err = play.RefusalWith(show.Message(0, show.Text(c.ToUser.Text("round.over")), show.Buttons(AfterwardsButtons(c.ToUser, id)...)))
	}
	return r, err
}
