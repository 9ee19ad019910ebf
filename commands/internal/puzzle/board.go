package puzzle

import (
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/store"
)

// Board is a game in play. A handler loads a copy, works on it outside any
// lock, and saves it; if another got there first, the handler is run again.
type Board struct {
	store.Board
	// Attempt is set in a contest, and the board is then in the file and not in memory.
	Attempt *Attempt `json:"attempt,omitempty"`
}

// Ref is how a control names a board, as it stood when the control was drawn.
type Ref struct {
	Board string
	Turn  int
}

// admits reports whether a member may press the board's controls at all.
func (b Board) admits(member chat.Member) bool {
	return b.Policy == Together || b.open() || b.Player(member) >= 0
}

// touch notes a member's tap, and the draft that it leaves them.
func (b *Board) touch(member, draft string) {
	user := b.User(member)
	user.Touched = play.Stamp()
	user.Draft = draft
	b.SetUser(user)
}

// find loads the board that a control names, or says why it is gone.
func (i Info) find(c *play.Call, id string) (b Board, err error) {
	contest, isAttempt := contestOf(id)
	if !isAttempt {
		if stored := named(c.Boards.In(c.Channel), id); stored != nil && stored.Game == i.Name {
			return Board{Board: *stored}, nil
		}
		return b, i.gameOver(c)
	}
	var found bool
	err = c.Records.Read(func(tx *store.Tx) { b, found = FindAttempt(tx, c.Member, contest.Home(c), id) })
	if err == nil && (!found || b.Game != i.Name) {
		err = contest.Gone(c, id)
	}
	return b, err
}

// named returns nil for a board that is gone or has expired.
func named(boards []*store.Board, id string) *store.Board {
	for _, b := range boards {
		if b.ID == id && !b.Expired(time.Now()) {
			return b
		}
	}
	return nil
}

// save stores the next turn of a board, unless somebody else has changed it meanwhile. alongside may be nil.
func save(c *play.Call, b *Board, alongside func(*store.Tx)) error {
	if b.Attempt != nil {
		return saveAttempt(c, b)
	}
	if b.counts(c) {
		alongside = func(tx *store.Tx) { recordDuel(c, tx, *b) }
	}
	decide := func(current []*store.Board) (edit store.Edit, err error) {
		err = b.advance(c, current)
		return store.Edit{Put: []store.Board{b.Board}}, err
	}
	if alongside == nil {
		return c.Boards.Update(c.Channel, decide)
	}
	return c.Records.Write(func(tx *store.Tx) error {
		alongside(tx)
		return c.Boards.UpdateWith(tx, c.Channel, decide)
	})
}

// advance makes this copy the next turn of the stored board. It takes in the drafts that others have made meanwhile.
func (b *Board) advance(c *play.Call, current []*store.Board) error {
	stored := named(current, b.ID)
	if stored == nil || stored.Turn != b.Turn {
		return b.conflict(c)
	}
	own := b.User(c.Member.ID)
	b.Users = stored.Users
	if own.Touched != 0 {
		b.SetUser(own)
	}
	b.Turn++
	b.Until = time.Now().Add(play.IdleLimit).Unix()
	return nil
}

func (b Board) conflict(c *play.Call) error {
	// A typed move names no turn, so a second run would play it on a board that its player has not seen.
	if c.Control == "" && b.Policy != Together {
		return c.Refuse("general.board_moved")
	}
	return play.ErrConflict
}

// saveDraft stores the caller's draft, which is no turn.
func saveDraft(c *play.Call, b Board) error {
	if b.Attempt != nil {
		return c.Records.Write(func(tx *store.Tx) error {
			if err := admitAttempt(c, tx, b); err != nil {
				return err
			}
			PutAttempt(tx, b)
			return nil
		})
	}
	return c.Boards.Update(c.Channel, func(current []*store.Board) (store.Edit, error) {
		stored := named(current, b.ID)
		if stored == nil || stored.Turn != b.Turn {
			return store.Edit{}, play.ErrConflict
		}
		drafted := *stored
		drafted.SetUser(b.User(c.Member.ID))
		return store.Edit{Put: []store.Board{drafted}}, nil
	})
}

// Forget deletes a member's games in memory, and takes their name off those that go on without them.
func Forget(tx *store.Tx, boards *store.Boards, member chat.Member) error {
	for _, channel := range boards.Channels() {
		if err := Evict(tx, boards, channel, member); err != nil {
			return err
		}
	}
	return nil
}

func without(boards []*store.Board, member chat.Member) (edit store.Edit) {
	for _, stored := range boards {
		player := stored.Player(member)
		switch {
		case player == 0 || (player > 0 && stored.Policy != Together):
			edit.Delete = append(edit.Delete, stored.ID)
		case player > 0 || stored.User(member.ID) != store.User{Member: member.ID}:
			b := *stored
			b.RemoveUser(member.ID)
			if player > 0 {
				b.Players = append([]chat.Member(nil), b.Players...)
				b.Players[player] = chat.Member{}
				b.Turn++
			}
			edit.Put = append(edit.Put, b)
		}
	}
	return edit
}
