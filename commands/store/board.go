package store

import (
	"encoding/json"
	"slices"
	"time"

	"pondbot/commands/chat"
)

// Policy says who may play a board, whether they get help, and where the outcome goes.
type Policy string

// Duel is the policy that Boards keeps an index of.
const Duel Policy = "duel"

// Board is a game in play. Its JSON is part of the file's format.
type Board struct {
	ID     string `json:"id"`
	Game   string `json:"game"`
	Policy Policy `json:"policy"`
	// Turn rises with every move, undo included, so no two states share a button.
	Turn int `json:"turn"`
	// Players starts with the member who began the game.
	// One who was erased is left blank, as is the guest of an open challenge.
	Players []chat.Member `json:"players,omitempty"`
	Users   []User        `json:"users,omitempty"`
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
	LastMove LastMove `json:"last_move,omitzero"`
	LastHint string   `json:"last_hint,omitempty"`

	State json.RawMessage `json:"state"`
}

// User is somebody who has used a board, if only to draft a move on it.
type User struct {
	Member string `json:"member"`
	// Taken is a stamp from when they made the game their own, or 0. Only their newest of each game can be open.
	Taken int64 `json:"taken,omitempty"`
	// Touched is a stamp from their last tap.
	Touched int64  `json:"touched,omitempty"`
	Draft   string `json:"draft,omitempty"`
}

// LastMove says who moved last, by their index among the players.
type LastMove struct {
	Player int       `json:"player"`
	At     time.Time `json:"at"`
}

// Player returns a member's index in Players, or -1.
func (b Board) Player(member chat.Member) int {
	return slices.IndexFunc(b.Players, func(p chat.Member) bool { return p.ID == member.ID })
}

// User returns what the board keeps for a member, which may be nothing but their ID.
func (b Board) User(member string) User {
	for _, user := range b.Users {
		if user.Member == member {
			return user
		}
	}
	return User{Member: member}
}

// SetUser changes no other copy of the board.
func (b *Board) SetUser(user User) {
	b.RemoveUser(user.Member)
	b.Users = append(b.Users, user)
}

// RemoveUser changes no other copy of the board.
func (b *Board) RemoveUser(member string) {
	b.Users = slices.DeleteFunc(slices.Clone(b.Users), func(user User) bool { return user.Member == member })
}

// IsRunningDuel reports whether the board is a duel that has been accepted and has not ended.
func (b Board) IsRunningDuel() bool { return b.Policy == Duel && !b.Invited && !b.Over }

// Expired reports whether the board was left alone for too long by some moment.
func (b Board) Expired(now time.Time) bool { return b.Until <= now.Unix() }
