// Package format1 takes over what state files of format 1 hold, and the buttons that went with them.
package format1

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/history"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/text"
	"pondbot/engine/session"
)

// channel is one channel's records, on their way from format 1's shelves to today's shelves and tables.
type channel struct {
	sql *session.SQL
	id  string
}

// record is a record of the recovery copy. Its id is its key without the shelf.
type record struct {
	id, owner string
	until     int64
	openGame  bool
}

// Adopt moves every record of format 1, expired or not, to where it belongs now.
func Adopt(sql *session.SQL) {
	for _, id := range session.Column[string](sql.Rows(`SELECT DISTINCT channel FROM records`)) {
		ch := channel{sql, id}
		take(ch, "language/", func(_ record, language text.Language) { history.SetLanguage(sql, id, language) })
		ch.adoptBoards()
		ch.adoptRounds()
		ch.adoptNotes()
	}
}

// take hands over and deletes the records whose keys start with a prefix, one at a time as they may be large.
func take[T any](ch channel, prefix string, use func(record, T)) {
	const withPrefix = ` FROM records WHERE channel = ?1 AND key >= ?2 AND key < ?2 || char(0x10FFFF)`
	for _, key := range session.Column[string](ch.sql.Rows(`SELECT key`+withPrefix+` ORDER BY key`, ch.id, prefix)) {
		r := record{id: strings.TrimPrefix(key, prefix)}
		var data []byte
		session.First(ch.sql.Rows(`DELETE FROM records WHERE channel = ? AND key = ? RETURNING owner, until, open_game, data`, ch.id, key),
			&r.owner, &r.until, &r.openGame, &data)
		var value T
		if err := json.Unmarshal(data, &value); err != nil {
			ch.sql.Fail(fmt.Errorf("%w (%w)", session.ErrDamaged, err))
			return
		}
		use(r, value)
	}
}

func put[T any](ch channel, shelf string, r record, value T) {
	ch.sql.Exec(`INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?, ?, ?)`, ch.id, shelf+"/"+r.id, r.owner, r.until, r.openGame, value)
}

type boardRef struct{ Game, ID string }

type oldSeat struct {
	// Boards is oldest first.
	Boards  []boardRef
	Touched boardRef
}

func (ch channel) adoptBoards() {
	seats := map[string]oldSeat{}
	take(ch, "seat/", func(r record, s oldSeat) { seats[r.id] = s })
	for _, game := range []string{"frogs", "stones"} {
		take(ch, "board-"+game+"/", func(r record, old struct {
			puzzle.Board
			Shared bool
		}) {
			var match struct{ Invited bool }
			ch.sql.Fail(json.Unmarshal(old.State, &match))
			b, seated := old.Board, old.Players
			b.Game, b.Policy, b.Until, b.Invited = game, puzzle.Solo, r.until, match.Invited
			if old.Shared {
				b.Policy, seated = puzzle.Together, append(slices.Clip(seated), chat.Member{ID: "*"})
			} else if len(b.Players) > 1 {
				b.Policy = puzzle.Duel
			}
			put(ch, "board", r, b)
			for _, member := range seated {
				own, s := boardRef{game, b.ID}, seat{}
				if s.Taken = slices.Index(seats[member.ID].Boards, own) + 1; seats[member.ID].Touched == own {
					s.Touched = 1
				}
				ch.putSeat(b, member.ID, s)
			}
		})
	}
}

type seat struct {
	Board   string `json:"board"`
	Game    string `json:"game"`
	Taken   int    `json:"taken,omitempty"`
	Touched int    `json:"touched,omitempty"`
	Draft   string `json:"draft,omitempty"`
}

func (ch channel) putSeat(b puzzle.Board, member string, s seat) {
	if s.Board, s.Game = b.ID, b.Game; member != "" {
		put(ch, "board-seat", record{id: member + "/" + b.ID, owner: member, until: b.Until}, s)
	}
}

func (ch channel) adoptNotes() {
	for _, kind := range []string{"frogs", "kuru", "cards"} {
		take(ch, "note-"+kind+"/", func(r record, data json.RawMessage) {
			history.AddPaste(ch.sql, history.Paste{Channel: ch.id, Kind: kind, ID: r.id, Member: r.owner, Until: time.Unix(r.until, 0), Data: data})
		})
	}
	shown := map[string]bool{}
	take(ch, "note-cards-shown/", func(r record, _ bool) {
		deal, _, _ := strings.Cut(r.id, "/")
		shown[deal] = true
	})
	take(ch, "note-cards-deal/", func(r record, deal map[string]json.RawMessage) {
		if shown[r.id] {
			deal["shown"] = json.RawMessage("true")
		}
		put(ch, "cards-deal", r, deal)
	})
	take(ch, "note-cards-prediction/", func(r record, prediction json.RawMessage) { put(ch, "cards-prediction", r, prediction) })
}
