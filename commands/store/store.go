// Package store is all that pondbot keeps: one SQLite file, and in memory the boards that are in play.
// Each feature has its own queries. The tables are in internal/upgrade/format3.sql.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/gofrs/flock"
	"github.com/ncruces/go-sqlite3"

	"pondbot/commands/store/internal/sqlite"
)

type (
	// Tx is a transaction. After its first error it does nothing more, and Read or Write returns that error.
	Tx = sqlite.Tx
	// Query is a query of a Tx.
	Query = sqlite.Query
)

// Column collects the values of a query that has one column.
func Column[T any](q Query) []T { return sqlite.Column[T](q) }

// JSON passes a value as JSON or, given a pointer, scans JSON into it.
func JSON[T any](value T) any { return sqlite3.JSON(value) }

// NullIfEmpty passes an ID for a column whose foreign key may be absent.
func NullIfEmpty[S ~string](id S) sql.NullString {
	return sql.NullString{String: string(id), Valid: id != ""}
}

// The errors of a Write that the disk did not take. The same change may work later.
var (
	ErrUnwritable = errors.New("cannot write the state file")
	ErrDiskFull   = fmt.Errorf("%w, as the disk is full", ErrUnwritable)
)

var errClosed = errors.New("the state file is closed")

// Store is safe for concurrent use.
type Store struct {
	Boards *Boards

	file  file
	log   *slog.Logger
	lock  *flock.Flock
	clock clock
	empty emptyReads
	// writer and readers hand out connections. With no file there is only one, and they are the same channel.
	writer, readers chan *sqlite.Conn
	closed          chan struct{}

	mu sync.Mutex
	// failure is why the latest commit failed at failedAt, or nil.
	failure  error
	failedAt time.Time
}

// Read runs queries on one snapshot. They must not start another transaction.
func (s *Store) Read(ctx context.Context, queries func(*Tx)) error {
	return s.borrow(ctx, s.readers, func(conn *sqlite.Conn) error { return conn.Read(queries) })
}

// Write commits all that change does or, if it returns an error, nothing. It returns once the change is on disk.
// Writers take turns, so change must be brief, and must not start another transaction.
func (s *Store) Write(ctx context.Context, change func(*Tx) error) error {
	return s.borrow(ctx, s.writer, func(conn *sqlite.Conn) error {
		s.empty.setWriting(true)
		defer s.empty.setWriting(false)
		return s.commit(conn, change)
	})
}

// commit takes along every board that has changed, so the file never has a result without the move behind it.
func (s *Store) commit(conn *sqlite.Conn, change func(*Tx) error) error {
	err := conn.Write(func(tx *Tx) error {
		if err := change(tx); err != nil {
			return err
		}
		s.Boards.writeChanged(tx)
		return nil
	})
	return s.noteOutcome(err)
}

func (s *Store) borrow(ctx context.Context, from chan *sqlite.Conn, use func(*sqlite.Conn) error) error {
	select {
	case conn := <-from:
		defer func() { from <- conn }()
		return damaged(use(conn))
	case <-s.closed:
		return errClosed
	case <-ctx.Done():
		return ctx.Err()
	}
}

// noteOutcome names trouble with the disk as such, and logs when it begins and ends.
func (s *Store) noteOutcome(err error) error {
	err = unwritable(err)
	if err != nil && !errors.Is(err, ErrUnwritable) {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case err != nil && s.failure == nil:
		s.log.Error("marks, scored moves and settings are refused until the state file can be written", "error", err)
	case err == nil && s.failure != nil:
		s.log.Info("the state file can be written again")
	}
	s.failure = err
	s.failedAt = time.Now()
	return err
}

// Err says why the file cannot be written, or is nil.
func (s *Store) Err() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.failure
}

func unwritable(err error) error {
	if errors.Is(err, sqlite3.FULL) {
		return fmt.Errorf("%w (%w)", ErrDiskFull, err)
	}
	for _, code := range []sqlite3.ErrorCode{sqlite3.IOERR, sqlite3.BUSY, sqlite3.CANTOPEN, sqlite3.READONLY} {
		if errors.Is(err, code) {
			return fmt.Errorf("%w (%w)", ErrUnwritable, err)
		}
	}
	return err
}

// damaged adds ErrDamaged to those of SQLite's errors that mean it.
func damaged(err error) error {
	if errors.Is(err, sqlite3.CORRUPT) || errors.Is(err, sqlite3.NOTADB) {
		return fmt.Errorf("%w (%w)", ErrDamaged, err)
	}
	return err
}
