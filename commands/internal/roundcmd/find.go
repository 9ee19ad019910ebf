package roundcmd

import (
	"cmp"
	"errors"
	"iter"
	"slices"

	"pondbot/commands/chat"
	"pondbot/commands/internal/history"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/rounds"
	"pondbot/commands/internal/scheduler"
	"pondbot/commands/internal/text"
	"pondbot/engine/session"
)

type roundHandler func(*play.Call, rounds.Round) (chat.Reply, error)

// find returns a round, open or closed, or scheduler.ErrGone.
func (h Handlers) find(c *play.Call, id string) (r rounds.Round, err error) {
	var found bool
	if c.Visit(func(tx *session.Tx) { r, found = rounds.Open.Get(tx, id) }); found {
		return r, nil
	}
	err = c.Read(func(sql *session.SQL) { r, found = history.FindRound(sql, c.Channel, id) })
	if err == nil && !found {
		err = scheduler.ErrGone
	}
	return r, err
}

// onNamed makes the handler of a control that names a round.
func (h Handlers) onNamed(handle roundHandler) func(*play.Call, string) (chat.Reply, error) {
	return func(c *play.Call, id string) (chat.Reply, error) {
		r, err := h.find(c, id)
		if errors.Is(err, scheduler.ErrGone) {
			err = c.Refuse("round.gone")
		}
		if err != nil {
			return chat.Reply{}, err
		}
		return handle(c.StartedIn(r.Locale), r)
	}
}

// meant is the round that a typed command is about: the caller's own newest, or else a moderator's, or else anyone's.
func meant(c *play.Call, oldestFirst []rounds.Round) (chosen rounds.Round, found bool) {
	isOwn := func(r rounds.Round) bool { return r.Host.ID == c.Member.ID }
	isOfficial := func(r rounds.Round) bool { return r.Official }
	for _, fits := range []func(rounds.Round) bool{isOwn, isOfficial, func(rounds.Round) bool { return true }} {
		for _, r := range slices.Backward(oldestFirst) {
			if fits(r) {
				return r, true
			}
		}
	}
	return chosen, false
}

func byAge(a, b rounds.Round) int { return cmp.Compare(a.ID, b.ID) }

func forHost(handle roundHandler) roundHandler {
	return func(c *play.Call, r rounds.Round) (chat.Reply, error) {
		if err := needHost(c, r.Host); err != nil {
			return chat.Reply{}, err
		}
		return handle(c, r)
	}
}

// needHost refuses anybody but the host and moderators.
func needHost(c *play.Call, host chat.Member) error {
	if host.ID == c.Member.ID || c.Moderator {
		return nil
	}
	return c.Refuse("round.host_only", text.Str("name", play.Name(c.ToUser, host)))
}

// openRounds lists them oldest first.
func openRounds(c *play.Call) []rounds.Round {
	var stored iter.Seq[rounds.Round]
	c.Visit(func(tx *session.Tx) { stored = rounds.Open.All(tx, "") })
	return slices.Collect(stored)
}

const noLimit = -1

// newest lists the last few rounds, open or closed and oldest first, of one host or, given none, of all.
func (h Handlers) newest(c *play.Call, host string, limit int) ([]rounds.Round, error) {
	open := slices.DeleteFunc(openRounds(c), func(r rounds.Round) bool { return host != "" && r.Host.ID != host })
	var closed []rounds.Round
	err := c.Read(func(sql *session.SQL) { closed = history.NewestRounds(sql, c.Channel, host, limit) })
	all := merged(closed, open)
	if limit != noLimit {
		all = all[max(0, len(all)-limit):]
	}
	return all, err
}

// merged is oldest first. The open rounds are read before the closed, so one that closed in between is in both.
func merged(closed, open []rounds.Round) []rounds.Round {
	all := slices.Concat(closed, open)
	slices.SortStableFunc(all, byAge)
	return slices.CompactFunc(all, func(a, b rounds.Round) bool { return a.ID == b.ID })
}

// results lists all of a round's results as they stand, best first.
func (h Handlers) results(c *play.Call, r rounds.Round) (results []history.Result, err error) {
	var attempts iter.Seq[history.Result]
	var open bool
	c.Visit(func(tx *session.Tx) {
		_, open = rounds.Open.Get(tx, r.ID)
		attempts = puzzle.Attempts(tx, r.ID)
	})
	if open {
		return history.Rank(slices.Collect(attempts), r, false), nil
	}
	err = c.Read(func(sql *session.SQL) { results = history.Results(sql, c.Channel, r.ID, 0, noLimit) })
	return results, err
}

// resultOf is how one member stands in a round, open or closed, with their State.
func resultOf(c *play.Call, r rounds.Round, member string) (result history.Result, found bool, err error) {
	if c.Visit(func(tx *session.Tx) { result, found = puzzle.AttemptOf(tx, r.ID, member) }); !found {
		err = c.Read(func(sql *session.SQL) { result, found = history.FindResult(sql, c.Channel, r.ID, member) })
	}
	return result, found, err
}
