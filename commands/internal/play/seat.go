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
		if err := k.leave(tx, ref.ID); err != nil {
			return err
		}
		if _, kept := k.progress().Get(tx, ref.ID); !kept {
			s.Boards = slices.Delete(s.Boards, i, i+1)
		}
	}
	s.Touched = boardRef{k.Game, id}
	s.Boards = append(s.Boards, s.Touched)
	return putSeat(tx, member, s)
}

// leave drops a board, unless others were playing on it: they get to see how it ended.
func (k Boards[S]) leave(tx *session.Tx, id string) error {
	b, found := k.shelf().Get(tx, id)
	if !found || b.Over || len(b.Players) == 1 {
		k.shelf().Delete(tx, id)
		return nil
	}
	b.Over, b.Stopped = true, true
	b.Turn++
	return k.put(tx, b)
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
	if own := (boardRef{k.Game, b.ID}); !slices.Contains(s.Boards, own) {
		ended := func(ref boardRef) bool { return ref.Game == k.Game && !k.isOpen(tx, ref.ID) }
		s.Boards = append(slices.DeleteFunc(s.Boards, ended), own)
	}
	return putSeat(tx, everyone, s)
}

func (k Boards[S]) isOpen(tx *session.Tx, id string) bool {
	p, found := k.progress().Get(tx, id)
	return found && !p.Over
}

// Shared returns the channel's newest open board that anyone may play.
func (k Boards[S]) Shared(c *Call) (b Board[S], found bool) {
	c.Visit(func(tx *session.Tx) {
		s, _ := seats.Get(tx, everyone)
		for _, ref := range slices.Backward(s.Boards) {
			if ref.Game == k.Game && k.isOpen(tx, ref.ID) {
				b, found = k.shelf().Get(tx, ref.ID)
				return
			}
		}
	})
	return b, found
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
