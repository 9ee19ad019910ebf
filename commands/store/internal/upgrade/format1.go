package upgrade

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/ncruces/go-sqlite3"

	"pondbot/commands/store/internal/sqlite"
)

// This file moves the records of format 1, expired or not, to where format 2 had them.

// record is a row of the table records. Its key is its kind, a slash and its ID.
type record struct {
	channel, key, owner string
	// until is in Unix seconds.
	until int64
	data  []byte
}

func (r record) put(tx *sqlite.Tx) {
	tx.Exec(`INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?, FALSE, ?)`,
		r.channel, r.key, r.owner, r.until, string(r.data))
}

type member struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// oldChannel is one channel's records.
type oldChannel struct {
	tx *sqlite.Tx
	id string
}

// taken is a record without its kind.
type taken struct {
	id, owner string
	until     int64
}

func restateFormat1(tx *sqlite.Tx) {
	for _, id := range sqlite.Column[string](tx.Query(`SELECT DISTINCT channel FROM records`)) {
		ch := oldChannel{tx, id}
		take(ch, "language/", func(_ taken, language string) {
			tx.Exec(`INSERT INTO channels (channel, language) VALUES (?, ?)`, id, language)
		})
		ch.restateBoards()
		ch.restateRounds()
		ch.restatePastes()
	}
}

// take hands over and deletes the records whose keys start with a prefix, one at a time as they may be large.
func take[T any](ch oldChannel, prefix string, use func(taken, T)) {
	keys := sqlite.Column[string](ch.tx.Query(`SELECT key FROM records
		WHERE channel = ?1 AND key >= ?2 AND key < ?2 || char(0x10FFFF) ORDER BY key`, ch.id, prefix))
	for _, key := range keys {
		r := taken{id: strings.TrimPrefix(key, prefix)}
		var data []byte
		ch.tx.Query(`DELETE FROM records WHERE channel = ? AND key = ? RETURNING owner, until, data`, ch.id, key).
			First(&r.owner, &r.until, &data)
		var value T
		if err := json.Unmarshal(data, &value); err != nil {
			ch.tx.Fail(fmt.Errorf("%w (%w)", ErrDamaged, err))
			return
		}
		use(r, value)
	}
}

func put[T any](ch oldChannel, kind string, r taken, value T) {
	data, err := json.Marshal(value)
	ch.tx.Fail(err)
	record{ch.id, kind + "/" + r.id, r.owner, r.until, data}.put(ch.tx)
}

// board is a game as format 2 had it. Format 1 had the first group of fields, and Shared.
type board struct {
	ID      string          `json:"id"`
	Turn    int             `json:"turn"`
	Players []member        `json:"players"`
	Locale  string          `json:"locale,omitempty"`
	Over    bool            `json:"over,omitempty"`
	Stopped bool            `json:"stopped,omitempty"`
	State   json.RawMessage `json:"state"`

	Game    string   `json:"game"`
	Policy  string   `json:"policy"`
	Until   int64    `json:"until"`
	Invited bool     `json:"invited,omitempty"`
	Attempt *attempt `json:"attempt,omitempty"`
}

// boardSeat is what format 2 kept for a member at a board.
type boardSeat struct {
	Board   string `json:"board"`
	Taken   int    `json:"taken,omitempty"`
	Touched int    `json:"touched,omitempty"`
	Draft   string `json:"draft,omitempty"`
}

func (ch oldChannel) restateBoards() {
	type boardRef struct{ Game, ID string }
	type memberBoards struct {
		// Boards is oldest first.
		Boards  []boardRef
		Touched boardRef
	}
	type oldBoard struct {
		board
		Shared bool
	}
	byMember := map[string]memberBoards{}
	take(ch, "seat/", func(r taken, boards memberBoards) { byMember[r.id] = boards })
	for _, game := range []string{"frogs", "stones"} {
		take(ch, "board-"+game+"/", func(r taken, old oldBoard) {
			b := ch.restateBoard(old.board, game, old.Shared)
			b.Until = r.until
			put(ch, "board", r, b)
			for _, player := range b.Players {
				ref := boardRef{game, b.ID}
				own := byMember[player.ID]
				seat := boardSeat{Taken: slices.Index(own.Boards, ref) + 1}
				if own.Touched == ref {
					seat.Touched = 1
				}
				ch.putSeat(b, player.ID, seat)
			}
		})
	}
}

func (ch oldChannel) restateBoard(b board, game string, shared bool) board {
	var match struct{ Invited bool }
	ch.tx.Fail(json.Unmarshal(b.State, &match))
	b.Game = game
	b.Invited = match.Invited
	switch {
	case shared:
		b.Policy = "together"
	case len(b.Players) > 1:
		b.Policy = "duel"
	default:
		b.Policy = "solo"
	}
	return b
}

func (ch oldChannel) putSeat(b board, member string, seat boardSeat) {
	seat.Board = b.ID
	if member != "" {
		put(ch, "board-seat", taken{id: member + "/" + b.ID, owner: member, until: b.Until}, seat)
	}
}

func (ch oldChannel) restatePastes() {
	for _, kind := range []string{"frogs", "kuru", "cards"} {
		take(ch, "note-"+kind+"/", func(r taken, data json.RawMessage) {
			ch.tx.Exec(`INSERT INTO pastes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)`,
				ch.id, kind, r.id, r.owner, r.until*1000, len(data), sqlite3.JSON(data))
		})
	}
	shown := map[string]bool{}
	take(ch, "note-cards-shown/", func(r taken, _ bool) {
		deal, _, _ := strings.Cut(r.id, "/")
		shown[deal] = true
	})
	take(ch, "note-cards-deal/", func(r taken, deal map[string]json.RawMessage) {
		if shown[r.id] {
			deal["shown"] = json.RawMessage("true")
		}
		put(ch, "cards-deal", r, deal)
	})
	take(ch, "note-cards-prediction/", func(r taken, prediction json.RawMessage) {
		put(ch, "cards-prediction", r, prediction)
	})
}
