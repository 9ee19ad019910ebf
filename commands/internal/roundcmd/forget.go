package roundcmd

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/rounds"
	"pondbot/engine/session"
)

// Forget prepares a channel for erasing what a member owns. Open rounds and nights that they
// host go too, except a moderator's, which are the channel's and only lose their host.
func Forget(tx *session.Tx, member string) error {
	for r := range rounds.Open.All(tx, "") {
		if r.Host.ID != member {
			continue
		}
		if r.Host = (chat.Member{}); !r.Official {
			puzzle.TakeAttempts(tx, r.ID)
		} else if err := rounds.Save(tx, r); err != nil {
			return err
		}
	}
	if p, _ := plans.Get(tx, ""); p.Settings.Host.ID == member && p.Settings.Official {
		p.Settings.Host = chat.Member{}
		if err := savePlan(tx, p); err != nil {
			return err
		}
	}
	for latest := range nights.All(tx, "") {
		if latest.Host.ID != member || !latest.Official {
			continue
		}
		latest.Host = chat.Member{}
		if err := saveNight(tx, latest); err != nil {
			return err
		}
	}
	return nil
}
