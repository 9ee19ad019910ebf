package puzzle

import (
	"encoding/json"
	"slices"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/calendar"
	"pondbot/commands/internal/play"
	"pondbot/engine/round"
	"pondbot/engine/session"
)

// Board is a game in a channel. A handler loads a copy, works on it outside any
// lock, and saves it; if another got there first, the handler is run again.
type Board struct {
	ID     string `json:"id"`
	Game   string `json:"game"`
	Policy Policy `json:"policy"`
	// Turn rises with every save, undo included, so no two states share a button.
	Turn int `json:"turn"`
	// Players starts with the member who began the game. One who was erased is left blank, as is the guest of an open challenge.
	Players []chat.Member `json:"players"`
	Locale  string        `json:"locale,omitempty"`
	// Until is when the board expires, in Unix seconds.
	Until int64 `json:"until"`

	// Invited lasts until the guest of a duel accepts, so it stays set on one that was declined.
	Invited bool `json:"invited,omitempty"`
	Over    bool `json:"over,omitempty"`
	// Stopped says that the game is Over because it was given up.
	Stopped bool `json:"stopped,omitempty"`
	// Won is the outcome of a duel.
	Won [2]bool `json:"won,omitzero"`
	// These are kept on a board that anyone may play. LastHint is an alias of whoever took it.
	LastMove lastMove `json:"last_move,omitzero"`
	LastHint string   `json:"last_hint,omitempty"`
	// Attempt is set in a round or a daily.
	Attempt *Attempt `json:"attempt,omitempty"`

	State json.RawMessage `json:"state"`

	// draft is that of the member who loaded the board.
	draft string
}

// Attempt is a board's part in a round or a daily.
type Attempt struct {
	Round string       `json:"round,omitempty"`
	Team  int          `json:"team,omitempty"`
	Day   calendar.Day `json:"day,omitempty"`
	// BotTries is how the bot does on a daily.
	BotTries int `json:"bot_tries,omitempty"`
	// Task is the player's own version.
	Task string `json:"task"`
	// Joined is how far the round's clock had run at Play, and Seconds runs from then to the last move.
	Joined   time.Duration   `json:"joined"`
	Seconds  int             `json:"seconds,omitempty"`
	Tries    int             `json:"tries,omitempty"`
	Solved   bool            `json:"solved,omitempty"`
	Mistakes []round.Mistake `json:"mistakes,omitempty"`
}

const boards = session.Shelf[Board]("board")

// Ref is how a control names a board, as it stood when the control was drawn.
type Ref struct {
	Board string
	Turn  int
}

// Player returns a member's index in Players, or -1.
func (b Board) Player(member chat.Member) int {
	return slices.IndexFunc(b.Players, func(p chat.Member) bool { return p.ID == member.ID })
}

// load returns a board with the caller's draft.
func load(tx *session.Tx, id, member string) (Board, bool) {
	b, found := boards.Get(tx, id)
	if found {
		s, _ := seats.Get(tx, seatID(member, id))
		b.draft = s.Draft
	}
	return b, found
}

// put stores a board, and keeps every seat at it for as long.
func put(tx *session.Tx, b Board) error {
	terms := session.Terms{Until: time.Unix(b.Until, 0), OpenGame: !b.Over && b.Attempt == nil}
	if err := boards.Put(tx, b.ID, b, terms); err != nil {
		return err
	}
	for _, member := range b.seated() {
		if err := changeSeat(tx, b, member, func(*seat) {}); err != nil {
			return err
		}
	}
	return nil
}

// drop deletes a board and the seats at it.
func drop(tx *session.Tx, b Board) {
	boards.Delete(tx, b.ID)
	for _, member := range b.seated() {
		seats.Delete(tx, seatID(member, b.ID))
	}
}

// standsAt reports whether the stored board is still at the turn of this copy.
func standsAt(tx *session.Tx, b Board) bool {
	stored, found := session.Shelf[struct{ Turn int }](boards).Get(tx, b.ID)
	return found && stored.Turn == b.Turn
}

// save stores the next turn of a board, and whatever goes with it, unless somebody else has changed it meanwhile.
func save(c *play.Call, b *Board, also func(*session.Tx) error) error {
	return c.Update(func(tx *session.Tx) error {
		if err := b.Policy.rules().record(c, tx, b); err != nil {
			return err
		}
		if !standsAt(tx, *b) {
			// A typed move names no turn, so a second run would play it on a board that its player has not seen.
			if c.Control == "" && b.Policy != Together {
				return c.Refuse("general.board_moved")
			}
			return play.ErrConflict
		}
		b.Turn++
		if err := put(tx, *b); err != nil || also == nil {
			return err
		}
		return also(tx)
	})
}
