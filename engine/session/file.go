package session

import (
	"context"
	"iter"
	"log/slog"
	"time"

	"pondbot/engine/internal/statefile"
)

// The reasons for which Open leaves a file alone.
var (
	ErrDamaged = statefile.ErrDamaged
	ErrNewer   = statefile.ErrNewer
	ErrLocked  = statefile.ErrLocked
	ErrKey     = statefile.ErrKey
)

type (
	// Options describe a store's database.
	Options = statefile.Options
	// Schema is a caller's own tables.
	Schema = statefile.Schema
	// SQL is a transaction on them.
	SQL = statefile.Tx
	// Row is a row of a query.
	Row = statefile.Row
)

// First scans the first of some rows, and reports whether there was one.
func First(rows iter.Seq[Row], into ...any) bool { return statefile.First(rows, into...) }

// Column collects the first column of some rows.
func Column[T any](rows iter.Seq[Row]) (column []T) {
	for row := range rows {
		var value T
		row.Scan(&value)
		column = append(column, value)
	}
	return column
}

// Open returns a store with a recovery copy at path, holding whatever the copy
// held. A damaged, newer or locked file is an error and is left untouched.
func Open(path string, log *slog.Logger) (*Store, error) {
	return OpenDatabase(Options{Path: path, Log: log})
}

// OpenDatabase is Open for a store that has tables of its own beside the recovery copy.
func OpenDatabase(options Options) (*Store, error) {
	file, err := statefile.Open(options)
	if err != nil {
		return nil, err
	}
	s := NewStore()
	s.file = file
	now := time.Now().Unix()
	err = file.Records(func(channelID string, r record) {
		r.OpenGame = r.OpenGame && !expired(r, now)
		s.find(channelID).set(r, &s.usage)
	})
	if err == nil {
		err = file.Read(context.Background(), s.clock.load)
	}
	if err != nil {
		_ = file.Close()
		return nil, err
	}
	s.Sweep()
	return s, nil
}

// Backup copies a database, which another process may be using, to a new file at path.
func Backup(options Options, path string) error { return statefile.Backup(options, path) }

// Check reads all of a database, which another process may be using, and says what is wrong with it.
func Check(options Options) error { return statefile.Check(options) }

// Read runs queries that see every update so far. It is for a store from OpenDatabase, and not for inside an update.
func (s *Store) Read(ctx context.Context, queries func(*SQL)) error { return s.file.Read(ctx, queries) }

// Write is Tx.Write for statements that go with no update.
func (s *Store) Write(statements func(*SQL)) { s.file.Queue("", nil, []func(*SQL){statements}) }

// Flush waits until every update so far is on disk, or writing it has failed.
func (s *Store) Flush(ctx context.Context) {
	if s.file != nil {
		_ = s.file.Flush(ctx) // Err has it
	}
}

// Purge waits until nothing deleted lingers in the file or its log, or returns why something may.
func (s *Store) Purge(ctx context.Context) error {
	if s.file == nil {
		return nil
	}
	return s.file.Scrub(ctx)
}

// Scrub is Purge for a caller who need not know how it went.
func (s *Store) Scrub(ctx context.Context) { _ = s.Purge(ctx) }

// Durable reports whether what is stored now would survive a restart.
func (s *Store) Durable() bool { return s.file != nil && s.file.Durable() && s.file.Err() == nil }

// Err says why the recovery copy is out of date, or is nil. Play goes on either way.
func (s *Store) Err() error {
	if s.file == nil {
		return nil
	}
	return s.file.Err()
}

// Close writes what is pending and releases the recovery copy.
func (s *Store) Close() error {
	if s.file == nil {
		return nil
	}
	s.saveClock(0)
	return s.file.Close()
}
