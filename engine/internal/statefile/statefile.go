// Package statefile is the SQLite file behind a session store: who may open it,
// its key, its formats, and the one queue through which everything is written.
package statefile

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime"
	"sync"
	"time"

	"github.com/gofrs/flock"
)

// The reasons for which Open leaves a file alone.
var (
	ErrDamaged = errors.New("it is damaged, or is not a pondbot state file; restore a backup, or move it away to start empty")
	ErrNewer   = errors.New("a newer pondbot wrote it; upgrade pondbot, or restore a backup")
	ErrLocked  = errors.New("it is locked by another process; stop that one, or give each its own STATE_FILE")
	ErrKey     = errors.New("if it is encrypted, set STATE_KEY to the key that it was written with")
	ErrMounted = errors.New("it is mounted on its own, so its log would be lost with the container; mount the folder that holds it")
)

// Options say which file to use, and how.
type Options struct {
	// Path is empty for a database that ends with the process.
	Path string
	// Key encrypts the file, unless it is empty.
	Key    string
	Schema Schema
	Log    *slog.Logger
}

// Schema is the caller's own tables.
type Schema struct {
	// Each migration runs once in a file's life, in order.
	Migrations []func(*Tx)
	// AdoptFormat1 runs once after them on a file that came from format 1, with its records as they were.
	AdoptFormat1 func(*Tx)
	// Vital names the tables that nothing works without. They are small, and damage to them stops the start.
	Vital []string
}

// Record is the recovery copy of one value. One with no Data stands for a deletion.
type Record struct {
	Key      string
	Data     []byte
	Owner    string
	Until    int64 // Unix seconds; 0 is for ever
	OpenGame bool
}

// File is safe for concurrent use.
type File struct {
	location
	log  *slog.Logger
	lock *flock.Flock
	// writer and readers hand out connections. Without a path there is only one, and they are the same.
	writer, readers chan *Tx
	// closing is closed by beginClosing, and ends any wait between commits.
	closing      chan struct{}
	beginClosing func()

	mu sync.Mutex
	// pending has what no commit has taken up yet, and latest is the newest batch that had anything.
	pending, latest *batch
	// latestSQL is the newest batch that changes the caller's tables.
	latestSQL *batch
	writing   bool
	// failure lasts until a commit succeeds, and loss, which says that a statement was left out, until the file is closed.
	failure, loss error
	retry         *time.Timer
	closed        bool
}

// mostReaders lets a long export leave a connection for everybody else.
const mostReaders = 3

// Open locks a file, brings it to the present format and encrypts it if there is a key.
// A file that it refuses is left as it was.
func Open(options Options) (*File, error) {
	f := &File{log: options.Log, writer: make(chan *Tx, 1)}
	closing := make(chan struct{})
	f.closing, f.beginClosing = closing, sync.OnceFunc(func() { close(closing) })
	if options.Path == "" {
		return f, f.openTemporary(options.Schema)
	}
	if err := f.open(options); err != nil {
		if f.lock != nil {
			_ = f.lock.Close()
		}
		return nil, unusable(options.Path, err)
	}
	return f, nil
}

func unusable(path string, cause error) error {
	return fmt.Errorf("cannot use the state file %s: %w", path, cause)
}

func (f *File) open(options Options) (err error) {
	if f.location, err = locate(options.Path, options.Key); err != nil {
		return err
	}
	if f.lock, err = lock(f.path); err != nil {
		return err
	}
	if err := f.convert(options.Schema); err != nil {
		return err
	}
	writer, err := f.connect("rw")
	if err != nil {
		return damaged(err)
	}
	if err := checkVital(writer, options.Schema); err != nil {
		return errors.Join(err, writer.abandon())
	}
	err = writer.conn.Exec(`PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA journal_size_limit=8388608;` + pageLimit)
	// Spilling is off so that reads can replay what a full disk has kept in the queue.
	if err = errors.Join(err, migrate(writer, options.Schema), writer.conn.Exec(`PRAGMA cache_spill=OFF`)); err != nil {
		return errors.Join(err, writer.close())
	}
	f.writer <- writer
	f.readers = make(chan *Tx, mostReaders)
	for range mostReaders {
		f.readers <- nil // opened when first needed
	}
	return nil
}

// openTemporary opens a database in memory, which spills into a nameless file under a random key when it grows.
func (f *File) openTemporary(schema Schema) error {
	tx, err := dial("file:?vfs=adiantum")
	if err == nil {
		err = errors.Join(tx.conn.Exec(`PRAGMA journal_mode=MEMORY;`+baseSchema), migrate(tx, schema))
		// It stays usable after Close, as a store in memory always has.
		runtime.AddCleanup(f, func(tx *Tx) { _ = tx.close() }, tx)
	}
	f.writer <- tx
	f.readers = f.writer
	return err
}

// Durable reports whether the database outlives the process.
func (f *File) Durable() bool { return f.path != "" }

// Records hands over the recovery copy.
func (f *File) Records(each func(channel string, r Record)) error {
	return f.Read(context.Background(), func(tx *Tx) {
		for row := range tx.Rows(`SELECT channel, key, data, owner, until, open_game FROM records`) {
			var channel string
			var r Record
			row.Scan(&channel, &r.Key, &r.Data, &r.Owner, &r.Until, &r.OpenGame)
			each(channel, r)
		}
	})
}

// Read runs queries on one snapshot, which has every statement queued so far. They must not nest.
func (f *File) Read(ctx context.Context, queries func(*Tx)) (err error) {
	f.mu.Lock()
	awaited := f.latestSQL
	f.mu.Unlock()
	if awaited.await(ctx) != nil && ctx.Err() == nil {
		return f.readUnwritten(queries)
	}
	var tx *Tx
	select {
	case tx = <-f.readers:
		defer func() { f.readers <- tx }()
	case <-ctx.Done():
		return ctx.Err()
	}
	if tx == nil {
		if tx, err = f.connect("ro"); err != nil {
			return err
		}
	}
	return damaged(tx.run("ROLLBACK", queries))
}

// readUnwritten reads as if the statements that the disk has refused had been written.
func (f *File) readUnwritten(queries func(*Tx)) error {
	writer := <-f.writer
	defer func() { f.writer <- writer }()
	f.mu.Lock()
	var unwritten []func(*Tx)
	if f.pending != nil {
		unwritten = f.pending.statements
	}
	f.mu.Unlock()
	return f.apply(writer, "ROLLBACK", unwritten, queries)
}

// Close writes what is queued and releases the file.
func (f *File) Close() error {
	f.beginClosing()
	err := f.Flush(context.Background())
	if !f.Durable() {
		return err
	}
	f.mu.Lock()
	again := f.closed
	f.closed = true
	if f.retry != nil {
		f.retry.Stop()
	}
	f.mu.Unlock()
	if again {
		return nil
	}
	f.commit() // the disk may have room again

	errs := []error{f.Err()}
	for range mostReaders {
		errs = append(errs, (<-f.readers).close())
	}
	// The last connection folds the log into the file.
	errs = append(errs, (<-f.writer).close(), f.lock.Close())
	f.writer <- &Tx{}
	for range mostReaders {
		f.readers <- &Tx{}
	}
	return errors.Join(errs...)
}
