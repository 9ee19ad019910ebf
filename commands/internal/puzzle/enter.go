package puzzle

import (
	"hash/crc32"
	"slices"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/rounds"
	"pondbot/commands/internal/text"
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
