package round

import (
	"errors"
	"slices"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/scheduler"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

type roundHandler func(*play.Call, Round) (chat.Reply, error)

// find returns one of the channel's rounds, open or closed, or scheduler.ErrGone.
func find(c *play.Call, id string) (r Round, err error) {
	var found bool
	err = c.Records.Read(func(tx *store.Tx) { r, found = findRound(tx, c.Channel, id) })
	if err == nil && !found {
		err = scheduler.ErrGone
	}
	return r, err
}

// here runs a query about the caller's channel.
func here(c *play.Call, query func(tx *store.Tx, channel string) []Round) ([]Round, error) {
	return play.Read(c, func(tx *store.Tx) []Round { return query(tx, c.Channel) })
}

func withRound(c *play.Call, id string, handle roundHandler) (chat.Reply, error) {
	r, err := find(c, id)
	if errors.Is(err, scheduler.ErrGone) {
		err = c.Refuse("round.gone")
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return handle(c.StartedIn(r.Locale), r)
}

// onNamed makes the handler of a control that names a round.
func onNamed(handle roundHandler) func(*play.Call, string) (chat.Reply, error) {
	return func(c *play.Call, id string) (chat.Reply, error) { return withRound(c, id, handle) }
}

// meant is the round that a typed command is about: the caller's own newest, or else a moderator's, or else anyone's.
func meant(c *play.Call, oldestFirst []Round) (chosen Round, found bool) {
	isOwn := func(r Round) bool { return r.Host.ID == c.Member.ID }
	isOfficial := func(r Round) bool { return r.Official }
	isAny := func(Round) bool { return true }
	for _, fits := range []func(Round) bool{isOwn, isOfficial, isAny} {
		for _, r := range slices.Backward(oldestFirst) {
			if fits(r) {
				return r, true
			}
		}
	}
	return chosen, false
}

func forHost(handle roundHandler) roundHandler {
	return func(c *play.Call, r Round) (chat.Reply, error) {
		if err := needHost(c, r.Host); err != nil {
			return chat.Reply{}, err
		}
		return handle(c, r)
	}
}

func mayHost(c *play.Call, host chat.Member) bool { return host.ID == c.Member.ID || c.Moderator }

// needHost refuses anybody but the host and moderators.
func needHost(c *play.Call, host chat.Member) error {
	if mayHost(c, host) {
		return nil
	}
	return c.Refuse("round.host_only", text.Str("name", play.Name(c.ToUser, host)))
}

func where(all []Round, fits func(Round) bool) (found []Round) {
	for _, r := range all {
		if fits(r) {
			found = append(found, r)
		}
	}
	return found
}
