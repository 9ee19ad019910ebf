package puzzle

import (
	"cmp"
	"slices"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/engine/session"
)

// seat ties a member to a board that names them or holds a draft of theirs.
type seat struct {
	Board string `json:"board"`
	Game  string `json:"game"`
	// Taken is a stamp from when the member made the game their own, or 0 for a mere guest.
	// Only their newest of each game can be open.
	Taken int64 `json:"taken,omitempty"`
	// Touched is a stamp from their last move.
	Touched int64  `json:"touched,omitempty"`
	Draft   string `json:"draft,omitempty"`
}

const (
	seats = session.Shelf[seat]("board-seat")
	// everyone has a seat at each board that anyone may play.
	everyone = "*"
	// keptFinished is how many earlier games of a kind a member can still review.
	keptFinished = 3
)

func seatID(member, board string) string { return member + "/" + board }

func (b Board) seated() (members []string) {
	for _, player := range b.Players {
		if player.ID != "" {
			members = append(members, player.ID)
		}
	}
	if b.Policy == Together {
		members = append(members, everyone)
	}
	return members
}

func changeSeat(tx *session.Tx, b Board, member string, change func(*seat)) error {
	s, _ := seats.Get(tx, seatID(member, b.ID))
	s.Board, s.Game = b.ID, b.Game
	change(&s)
	return seats.Put(tx, seatID(member, b.ID), s, session.Terms{Until: time.Unix(b.Until, 0), Owner: member})
}

// seatsOf lists a member's seats at one game, the one taken last first.
func seatsOf(tx *session.Tx, member, game string) []seat {
	found := slices.DeleteFunc(slices.Collect(seats.All(tx, seatID(member, ""))), func(s seat) bool { return s.Game != game })
	slices.SortFunc(found, func(a, b seat) int { return cmp.Compare(b.Taken, a.Taken) })
	return found
}

// take makes a board the member's own, in place of their open one and their oldest finished one.
func take(tx *session.Tx, b Board, member string) error {
	finished := 0
	for _, s := range seatsOf(tx, member, b.Game) {
		if s.Taken == 0 {
			break
		}
		switch earlier, _ := boards.Get(tx, s.Board); {
		case earlier.Over && finished < keptFinished:
			finished++
		case earlier.Over || len(earlier.Players) <= 1:
			drop(tx, earlier)
		default:
			// The others get to see how it ended.
			earlier.Over, earlier.Stopped, earlier.Turn = true, true, earlier.Turn+1
			if err := put(tx, earlier); err != nil {
				return err
			}
		}
	}
	return changeSeat(tx, b, member, func(s *seat) {
		s.Taken, s.Draft = play.Stamp(), b.draft
		s.Touched = s.Taken
	})
}

// latest returns the board of a game that a member took last, finished or not.
func latest(c *play.Call, member, game string) (b Board, found bool) {
	c.Visit(func(tx *session.Tx) {
		if own := seatsOf(tx, member, game); len(own) > 0 && own[0].Taken != 0 {
			b, found = load(tx, own[0].Board, c.Member.ID)
		}
	})
	return b, found
}

// newestOpen returns an open board under some policy, from among the seats of a member or of everyone.
func newestOpen(c *play.Call, member, game string, policy Policy) (b Board, found bool) {
	c.Visit(func(tx *session.Tx) {
		for _, s := range seatsOf(tx, member, game) {
			if b, found = load(tx, s.Board, c.Member.ID); found && !b.Over && b.Policy == policy {
				return
			}
		}
		found = false
	})
	return b, found
}

// LastTouched names the game in which a member last moved here outside a round, or is empty.
func LastTouched(c *play.Call, member chat.Member) string {
	var last seat
	c.Visit(func(tx *session.Tx) {
		for s := range seats.All(tx, seatID(member.ID, "")) {
			if s.Touched > last.Touched {
				last = s
			}
		}
	})
	return last.Game
}

// Forget deletes a member's games in a channel, and takes their name off those that go on without them.
func Forget(tx *session.Tx, member string) error {
	for s := range seats.All(tx, seatID(member, "")) {
		b, _ := boards.Get(tx, s.Board)
		player := b.Player(chat.Member{ID: member})
		var err error
		switch {
		case player > 0 && b.Policy == Together:
			b.Players[player], b.Turn = chat.Member{}, b.Turn+1
			err = put(tx, b)
		case player >= 0:
			drop(tx, b)
			err = withdraw(tx, b)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
