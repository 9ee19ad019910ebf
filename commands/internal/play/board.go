package play

import (
	"errors"
	"slices"
	"strconv"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/text"
	"pondbot/engine/session"
)

// IdleLimit is how long a board or a note is kept after its last change.
const IdleLimit = 6 * time.Hour

// Board is a game in a channel. S holds its start and its moves, and names
// people only by their index in Players, so that they can be erased.
type Board[S any] struct {
	ID string `json:"id"`
	// Turn rises with every save, undo included, so no two states share a button.
	Turn int `json:"turn"`
	// Players starts with the member who began the game.
	Players []chat.Member `json:"players"`
	// Shared lets anyone in the channel play.
	Shared bool `json:"shared,omitempty"`
	Over   bool `json:"over,omitempty"`
	// Stopped says that the game is Over because it was given up.
	Stopped bool `json:"stopped,omitempty"`
	State   S    `json:"state"`
}

// Control makes the ID of a control on this board at this turn.
// Its handler finds args from Call.Arg(BoardArgs) on.
func (b Board[S]) Control(name string, args ...string) string {
	return ID(name, append([]string{b.ID, strconv.Itoa(b.Turn)}, args...)...)
}

// BoardArgs is how many arguments Board.Control puts before a control's own.
const BoardArgs = 2

// Seat returns a member's index in Players, or -1.
func (b Board[S]) Seat(member chat.Member) int {
	return slices.IndexFunc(b.Players, func(p chat.Member) bool { return p.ID == member.ID })
}

// Name returns a player's name, ready for a message.
func (b Board[S]) Name(say text.Language, seat int) string { return Name(say, b.Players[seat]) }

// Name returns a member's name, ready for a message, even if it has been erased.
func Name(say text.Language, member chat.Member) string {
	if member.Name == "" {
		return say.Text("general.someone")
	}
	return text.Escape(text.Clip(member.Name, 32))
}

// Boards keeps one game's boards. A handler loads a copy, works on it outside
// any lock, and saves it; if another got there first, the handler is run again.
type Boards[S any] struct {
	Game string
	// Draw is cheap, as it runs for every move, stale click and /game show.
	Draw func(*Call, Board[S]) chat.Message
}

func (k Boards[S]) shelf() session.Shelf[Board[S]] {
	return session.Shelf[Board[S]]("board-" + k.Game)
}

// Start begins the caller's game, in place of the one they had, and replies with it.
// Of b it takes State, Shared, Over, and any Players besides the caller, who may click but
// keep their own games until they Join.
func (k Boards[S]) Start(c *Call, b Board[S]) (chat.Reply, error) {
	b.ID = NewID()
	b.Players = append([]chat.Member{c.Member}, b.Players...)
	err := c.Update(func(tx *session.Tx) error {
		if err := k.sit(tx, c.Member.ID, b.ID); err != nil {
			return err
		}
		return k.put(tx, b)
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(k.Draw(c, b))
}

// Save stores a move and replies with the board.
func (k Boards[S]) Save(c *Call, b Board[S]) (chat.Reply, error) {
	if err := k.Store(c, &b); err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(k.Draw(c, b))
}

// Store is Save for a handler that draws the board itself.
func (k Boards[S]) Store(c *Call, b *Board[S]) error {
	err := k.store(c, b, func(tx *session.Tx) error { return touch(tx, c.Member.ID, boardRef{k.Game, b.ID}) })
	// A typed move names no turn, so a second run would play it on a board that its player has not seen.
	if errors.Is(err, ErrConflict) && c.Control == "" && !b.Shared {
		return c.Refuse("general.board_moved")
	}
	return err
}

// Join is Save for a guest who takes up the game in place of the one they had.
func (k Boards[S]) Join(c *Call, b Board[S]) (chat.Reply, error) {
	if err := k.store(c, &b, func(tx *session.Tx) error { return k.sit(tx, c.Member.ID, b.ID) }); err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(k.Draw(c, b))
}

func (k Boards[S]) store(c *Call, b *Board[S], updateSeat func(*session.Tx) error) error {
	return c.Update(func(tx *session.Tx) error {
		if stored, found := k.progress().Get(tx, b.ID); !found || stored.Turn != b.Turn {
			return ErrConflict
		}
		b.Turn++
		if err := updateSeat(tx); err != nil {
			return err
		}
		return k.put(tx, *b)
	})
}

func (k Boards[S]) put(tx *session.Tx, b Board[S]) error {
	if err := k.holdSeats(tx, b); err != nil {
		return err
	}
	return k.shelf().Put(tx, b.ID, b, session.Terms{Until: time.Now().Add(IdleLimit), OpenGame: !b.Over})
}

// Latest returns the caller's newest board, finished or not.
func (k Boards[S]) Latest(c *Call) (Board[S], bool) { return k.latestOf(c, c.Member.ID) }

// Own returns the caller's open game, for a typed move, or refuses.
func (k Boards[S]) Own(c *Call) (Board[S], error) {
	b, found := k.Latest(c)
	if !found || b.Over {
		return b, k.NoGame(c)
	}
	return b, nil
}

// NoGame refuses a caller who has no open game, and says how to start one.
func (k Boards[S]) NoGame(c *Call) error {
	return c.Refuse("general.no_game", text.Str("game", k.Game))
}

// Viewed returns the board that a control belongs to, for anyone to look at, or refuses.
func (k Boards[S]) Viewed(c *Call) (b Board[S], err error) {
	var found bool
	c.Visit(func(tx *session.Tx) { b, found = k.shelf().Get(tx, c.Arg(0)) })
	if !found {
		return b, k.gameOver(c)
	}
	return b, nil
}

// Clicked returns the board that a control belongs to, for a move. It refuses
// a bystander and a finished game, and answers a stale click with the true board.
func (k Boards[S]) Clicked(c *Call) (Board[S], error) {
	b, err := k.Played(c)
	if err == nil && b.Turn != c.IntArg(1) {
		return b, &Interruption{chat.Reply{Placement: chat.Replace, Message: k.Draw(c, b)}}
	}
	return b, err
}

// Played is Clicked for a control that makes sense at any turn.
func (k Boards[S]) Played(c *Call) (Board[S], error) {
	b, err := k.Viewed(c)
	switch {
	case err != nil:
		return b, err
	case b.Stopped && b.Shared:
		// The others may not have seen it end.
		return b, &Interruption{chat.Reply{Placement: chat.Private, Message: k.Draw(c.In(c.ToUser), b), Outcome: chat.Refused}}
	case b.Over:
		return b, k.gameOver(c)
	case !b.Shared && b.Seat(c.Member) < 0:
		return b, c.Refuse("general.not_your_game", text.Str("name", b.Name(c.ToUser, 0)), text.Str("game", k.Game))
	}
	return b, nil
}

func (k Boards[S]) gameOver(c *Call) error {
	return c.Refuse("general.game_over", text.Str("game", k.Game))
}
