package upgrade

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"slices"
	"time"

	"github.com/ncruces/go-sqlite3"
)

// round is as both formats had it, but for the fields that say otherwise.
type round struct {
	ID         string `json:"id"`
	Host       member `json:"host"`
	Game       string `json:"game"`
	Difficulty string `json:"difficulty,omitempty"`
	Task       string `json:"task"`
	Variants   bool   `json:"variants,omitempty"`
	Clock      struct {
		Opened time.Time     `json:"opened"`
		Length time.Duration `json:"length,omitempty"`
		Paused time.Duration `json:"paused,omitempty"`
		Seen   time.Time     `json:"seen"`
	} `json:"clock"`
	Official bool `json:"official,omitempty"`
	Night    struct {
		ID     string `json:"id"`
		Number int    `json:"number"`
		Of     int    `json:"of"`
		Final  bool   `json:"final,omitempty"`
		// Passed says, in format 1, that the night's next round has begun.
		Passed bool `json:"passed,omitempty"`
	} `json:"night,omitzero"`
	Locale  string `json:"locale,omitempty"`
	Card    string `json:"card,omitempty"`
	Closed  bool   `json:"closed,omitempty"`
	Skipped bool   `json:"skipped,omitempty"`
	// Withdrawn has an alias for each player who erased their attempt.
	Withdrawn []string `json:"withdrawn,omitempty"`

	// Counts says, in format 1, that the round has not been reset from the standings.
	Counts bool `json:"counts,omitempty"`
	// Tally is new in format 2.
	Tally tally `json:"tally"`
}

type tally struct {
	Players  int            `json:"players"`
	Done     int            `json:"done"`
	Solved   int            `json:"solved"`
	Tries    int            `json:"tries"`
	Mistakes []mistakeCount `json:"mistakes,omitempty"`
}

type mistake struct {
	Kind   string `json:"kind"`
	Number int    `json:"number,omitempty"`
}

type mistakeCount struct {
	mistake
	Players int `json:"players"`
}

// entry is one player's part in a round.
type entry struct {
	Player  member        `json:"player"`
	Attempt oldAttempt    `json:"attempt"`
	Joined  time.Duration `json:"joined"`
	Seconds int           `json:"seconds"`
	Place   int           `json:"place"`
	Points  int           `json:"points"`
}

// oldAttempt has its moves and its draft as texts, which only its game could read.
type oldAttempt struct {
	Task     string    `json:"task"`
	Moves    []string  `json:"moves,omitempty"`
	Draft    string    `json:"draft,omitempty"`
	Tries    int       `json:"tries"`
	Solved   bool      `json:"solved"`
	Done     bool      `json:"done"`
	Mistakes []mistake `json:"mistakes,omitempty"`
}

// attempt is a board's part in an open round, in format 2.
type attempt struct {
	Round    string        `json:"round"`
	Task     string        `json:"task"`
	Joined   time.Duration `json:"joined"`
	Seconds  int           `json:"seconds,omitempty"`
	Tries    int           `json:"tries,omitempty"`
	Solved   bool          `json:"solved,omitempty"`
	Mistakes []mistake     `json:"mistakes,omitempty"`
}

func (ch oldChannel) restateRounds() {
	owed := map[string]bool{}
	take(ch, "owed/", func(r taken, _ struct{}) { owed[r.id] = true })
	take(ch, "round/", func(stored taken, r round) {
		var entries []entry
		take(ch, "entry/"+r.ID+"/", func(_ taken, e entry) { entries = append(entries, e) })
		r.Tally = tallyOf(entries, r.Closed)
		if r.Night.ID != "" && !r.Night.Passed && !r.Night.Final {
			put(ch, "night", taken{id: r.Night.ID}, r)
		}
		if r.Closed {
			ch.insertClosed(r, entries, stored.until*1000)
		} else {
			ch.putOpen(r, entries, stored)
		}
		if owed[r.ID] {
			ch.addJob("post-result", r)
		}
		if owed[r.ID] && r.Night.Final {
			ch.addJob("post-podium", r)
		}
	})
}

// tallyOf counts only the players, and those who are done, in an open round.
func tallyOf(entries []entry, closed bool) (t tally) {
	for _, e := range entries {
		t.Players++
		if e.Attempt.Done {
			t.Done++
		}
		if !closed {
			continue
		}
		if e.Attempt.Solved {
			t.Solved++
			t.Tries += e.Attempt.Tries
		}
		for _, made := range e.Attempt.Mistakes {
			i := slices.IndexFunc(t.Mistakes, func(m mistakeCount) bool { return m.mistake == made })
			if i < 0 {
				i = len(t.Mistakes)
				t.Mistakes = append(t.Mistakes, mistakeCount{mistake: made})
			}
			t.Mistakes[i].Players++
		}
	}
	return t
}

func (ch oldChannel) addJob(kind string, r round) {
	ch.tx.Exec(`INSERT INTO jobs VALUES (NULL, ?1, ?2, ?3, ?4, ?4, 0)`, ch.id, kind, r.ID, r.Clock.Opened)
}

// insertClosed leaves the round out of the totals, which take it in when they are first looked at.
func (ch oldChannel) insertClosed(r round, entries []entry, until int64) {
	var number int64
	ch.tx.Query(`INSERT INTO rounds VALUES (NULL, ?1, ?2, ?3, '', ?4, ?5, FALSE, ?6, 0, '', ?4) RETURNING number`,
		ch.id, r.ID, r.Host.ID, until, r.Counts && !r.Skipped, sqlite3.JSON(r)).First(&number)
	slices.SortFunc(entries, func(a, b entry) int {
		return cmp.Or(
			slices.Compare(a.standing(r), b.standing(r)),
			cmp.Compare(a.Player.Name, b.Player.Name), cmp.Compare(a.Player.ID, b.Player.ID))
	})
	for rank, e := range entries {
		state, _, err := restate(r.Game, e.Attempt)
		ch.tx.Fail(err)
		ch.tx.Exec(`INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
			number, rank, e.Player.ID, e.Player.Name, e.Points, e.Attempt.Solved, sqlite3.JSON(e), string(state))
	}
}

// standing sorts the best first.
func (e entry) standing(r round) []int {
	switch {
	case !e.Attempt.Solved:
		return []int{1}
	case r.Clock.Length > 0:
		return []int{0, e.Attempt.Tries, e.Seconds}
	}
	return []int{0, e.Attempt.Tries}
}

func (ch oldChannel) putOpen(r round, entries []entry, stored taken) {
	put(ch, "open-round", stored, r)
	ch.addJob("run-clock", r)
	for _, e := range entries {
		a := e.Attempt
		state, draft, err := restate(r.Game, a)
		ch.tx.Fail(err)
		alias := sha256.Sum256([]byte(r.ID + "/" + e.Player.ID))
		b := board{
			ID: r.ID + "." + hex.EncodeToString(alias[:6]), Game: r.Game, Policy: "round",
			Players: []member{e.Player}, Over: a.Done, Until: stored.until, State: json.RawMessage(state),
			Attempt: &attempt{r.ID, a.Task, e.Joined, e.Seconds, a.Tries, a.Solved, a.Mistakes},
		}
		put(ch, "board", taken{id: b.ID, until: b.Until}, b)
		ch.putSeat(b, e.Player.ID, boardSeat{Draft: draft})
	}
}
