package store

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"pondbot/commands/store/internal/sqlite"
)

// This file keeps the recovery copy of the boards.

// retryAfter spares each move a try at a disk that has just failed.
const retryAfter = 5 * time.Second

// After a commit that a crowd of boards has shared, moves gather for a while.
// A commit costs far more than one more board in it, and a lone player never waits.
const (
	crowd      = 4
	gatherTime = 10 * time.Millisecond
)

// Flush waits until every change to the boards so far is on disk. If the disk refuses, play goes on from memory.
// Whoever gets the writer first commits everybody's moves.
func (s *Store) Flush(ctx context.Context) {
	edits, saved := s.Boards.progress()
	if saved == edits || s.failedWithin(retryAfter) {
		return
	}
	time.Sleep(s.Boards.timeToGather())
	// Err has what went wrong.
	_ = s.borrow(ctx, s.writer, func(conn *sqlite.Conn) error {
		if _, saved := s.Boards.progress(); saved >= edits || s.failedWithin(retryAfter) {
			return nil
		}
		return s.commit(conn, func(*Tx) error { return nil })
	})
}

func (s *Store) failedWithin(d time.Duration) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.failure != nil && time.Since(s.failedAt) < d
}

func (b *Boards) progress() (edits, saved int64) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.edits, b.savedEdits
}

func (b *Boards) timeToGather() time.Duration {
	b.mu.Lock()
	defer b.mu.Unlock()
	return time.Until(b.gatherUntil)
}

func (b *Boards) writeChanged(tx *Tx) {
	changed, edits := b.takeChanged()
	if len(changed) == 0 {
		return
	}
	tx.AfterRollback(func() { b.giveBack(changed) })
	tx.AfterCommit(func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.savedEdits = edits
	})
	for key, board := range changed {
		if board == nil {
			tx.Exec(`DELETE FROM boards WHERE channel = ? AND id = ?`, key.Channel, key.ID)
			continue
		}
		tx.Exec(`INSERT INTO boards VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET board = excluded.board`,
			key.Channel, key.ID, JSON(board))
	}
}

func (b *Boards) takeChanged() (changed map[BoardKey]*Board, edits int64) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.changed) > 0 {
		changed = b.changed
		b.changed = map[BoardKey]*Board{}
	}
	if len(changed) >= crowd {
		b.gatherUntil = time.Now().Add(gatherTime)
	}
	return changed, b.edits
}

// giveBack has the boards of a failed commit go with the next, unless they have changed again.
func (b *Boards) giveBack(unsaved map[BoardKey]*Board) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for key, board := range unsaved {
		if _, newer := b.changed[key]; !newer {
			b.changed[key] = board
		}
	}
}

func (b *Boards) load(tx *Tx) {
	for row := range tx.Query(`SELECT channel, board FROM boards`).Rows() {
		var channel string
		var stored []byte
		row.Scan(&channel, &stored)
		board := new(Board)
		if err := json.Unmarshal(stored, board); err != nil {
			tx.Fail(fmt.Errorf("%w (%w)", ErrDamaged, err))
		}
		b.byChannel[channel] = append(b.byChannel[channel], board)
		b.count(BoardKey{channel, board.ID}, board)
	}
}
