package play

import (
	"slices"
	"time"

	"pondbot/commands/chat"
	"pondbot/engine/session"
)

// seat finds a member's boards in a channel.
type seat struct {
	// Boards is oldest first. Only the newest of each game can be open.
	Boards  []boardRef `json:"boards,omitempty"`
	Touched boardRef   `json:"touched"`
}

type boardRef struct {
	Game string `json:"game"`
	ID   string `json:"id"`
}

const (
	seats = session.Shelf[seat]("seat")
	// everyone has the seat that points to the channel's shared boards.
	everyone = "*"
	// keptFinished is how many earlier games of a kind a member can still review.
	keptFinished = 3
)

// progress reads a board without the cost of its state.
type progress struct {
	Turn int  `json:"turn"`
	Over bool `json:"over"`
}

func (k Boards[S]) progress() session.Shelf[progress] { return session.Shelf[progress](k.shelf()) }

func putSeat(tx *session.Tx, member string, s seat) error {
	return seats.Put(tx, member, s, session.Terms{Until: time.Now().Add(IdleLimit), Owner: member})
}

func touch(tx *session.Tx, member string, board boardRef) error {
	s, _ := seats.Get(tx, member)
	s.Touched = board
	return putSeat(tx, member, s)
}

// sit makes a board the member's own, dropping their open one and their oldest finished one.
func (k Boards[S]) sit(tx *session.Tx, member, id string) error {
	s, _ := seats.Get(tx, member)
	finished := 0
	for i, ref := range slices.Backward(s.Boards) {
		if ref.Game != k.Game {
			continue
		}
		if p, _ := k.progress().Get(tx, ref.ID); p.Over && finished < keptFinished {
			finished++
			continue
		}
		k.shelf().Delete(tx, ref.ID)
		s.Boards = slices.Delete(s.Boards, i, i+1)
	}
	s.Touched = boardRef{k.Game, id}
	s.Boards = append(s.Boards, s.Touched)
	return putSeat(tx, member, s)
}

// holdSeats keeps a board findable by those who are not moving, and makes a shared one the channel's.
func (k Boards[S]) holdSeats(tx *session.Tx, b Board[S]) error {
	if b.Over || len(b.Players) == 1 && !b.Shared {
		return nil
	}
	for _, player := range b.Players {
		if s, found := seats.Get(tx, player.ID); found {
			if err := putSeat(tx, player.ID, s); err != nil {
				return err
			}
		}
	}
	if !b.Shared {
		return nil
	}
	s, _ := seats.Get(tx, everyone)
	s.Boards = slices.DeleteFunc(s.Boards, func(ref boardRef) bool { return ref.Game == k.Game })
	s.Boards = append(s.Boards, boardRef{k.Game, b.ID})
	return putSeat(tx, everyone, s)
}

func (k Boards[S]) latestOf(c *Call, member string) (b Board[S], found bool) {
	c.Visit(func(tx *session.Tx) {
		s, _ := seats.Get(tx, member)
		for _, ref := range slices.Backward(s.Boards) {
			if ref.Game == k.Game {
				b, found = k.shelf().Get(tx, ref.ID)
				return
			}
		}
	})
	return b, found
}

// LastTouched names the game in which a member last moved here, or is empty.
func LastTouched(c *Call, member chat.Member) (game string) {
	c.Visit(func(tx *session.Tx) {
		s, _ := seats.Get(tx, member.ID)
		game = s.Touched.Game
	})
	return game
}
