package store

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"

	"github.com/ncruces/go-sqlite3"

	"pondbot/commands/store/internal/sqlite"
	"pondbot/commands/store/internal/upgrade"
)

// The reasons for which Open leaves a file alone.
var (
	ErrDamaged = upgrade.ErrDamaged
	ErrNewer   = upgrade.ErrNewer
	ErrLocked  = upgrade.ErrLocked
	ErrKey     = upgrade.ErrKey
	errMounted = errors.New(
		"it is mounted on its own, so its log would be lost with the container; mount the folder that holds it")
)

// Options say which file to use.
type Options struct {
	// Path is empty for a database that ends with the process.
	Path string
	// Key encrypts the file, unless it is empty.
	Key string
	Log *slog.Logger
}

// mostReaders lets a long export leave a connection for everybody else.
const mostReaders = 2

// Open locks a file, brings it to the present format and encrypts it if there is a key.
// A file that it refuses is left as it was.
func Open(options Options) (*Store, error) {
	s := &Store{log: options.Log, writer: make(chan *sqlite.Conn, 1), closed: make(chan struct{})}
	if s.log == nil {
		s.log = slog.New(slog.DiscardHandler)
	}
	s.Boards = newBoards(options.Path != "")
	if options.Path == "" {
		return s, s.openTemporary()
	}
	if err := s.open(options); err != nil {
		if s.lock != nil {
			_ = s.lock.Close() // the first error matters
		}
		return nil, unusable(options.Path, err)
	}
	return s, nil
}

func unusable(path string, cause error) error {
	return fmt.Errorf("cannot use the state file %s: %w", path, damaged(cause))
}

func (s *Store) open(options Options) (err error) {
	s.file, err = locate(options.Path, options.Key)
	if err != nil {
		return err
	}
	s.lock, err = s.file.lock()
	if err != nil {
		return err
	}
	if err := s.file.bringUpToDate(); err != nil {
		return err
	}
	if err := s.file.hideLogIndex(); err != nil {
		return err
	}
	conns, err := s.connectAll()
	if err != nil {
		for _, conn := range conns {
			_ = conn.Close() // the first error matters
		}
		return err
	}
	s.writer <- conns[0]
	s.readers = make(chan *sqlite.Conn, mostReaders)
	for _, conn := range conns[1:] {
		s.readers <- conn
	}
	return nil
}

// connectAll returns the writer first. It reads all that a start needs before it writes anything.
func (s *Store) connectAll() (conns []*sqlite.Conn, err error) {
	for range 1 + mostReaders {
		conn, err := sqlite.Open(s.file.uri(readWrite))
		if err != nil {
			return conns, err
		}
		conns = append(conns, conn)
	}
	err = conns[0].Read(func(tx *Tx) {
		for _, vital := range []string{"meta", "boards", "jobs", "channels"} {
			quickCheck(tx, vital)
		}
		s.Boards.load(tx)
		s.clock.load(tx)
	})
	if err != nil {
		return conns, misshapen(err)
	}
	s.Boards.Sweep(s.DeleteBefore())
	return conns, conns[0].Exec(`PRAGMA journal_mode = WAL; PRAGMA journal_size_limit = 8388608`)
}

// quickCheck reads a table and its indexes or, given "1" for the number of faults to find, the whole file.
func quickCheck(tx *Tx, scope string) {
	var verdict string
	if tx.Query(`PRAGMA quick_check(`+scope+`)`).First(&verdict) && verdict != "ok" {
		tx.Fail(fmt.Errorf("%w (%s)", ErrDamaged, strings.Join(strings.Fields(verdict), " ")))
	}
}

// misshapen takes a missing table or column for damage.
func misshapen(err error) error {
	if errors.Is(err, sqlite3.ERROR) {
		return fmt.Errorf("%w (%w)", ErrDamaged, err)
	}
	return err
}

// openTemporary opens a database in memory, which spills into a nameless file under a random key when it grows.
func (s *Store) openTemporary() error {
	conn, err := sqlite.Open("file:?vfs=adiantum")
	if err != nil {
		return err
	}
	s.readers = s.writer
	s.writer <- conn
	return errors.Join(conn.Exec(`PRAGMA journal_mode = MEMORY`), conn.Write(upgrade.Create), conn.Read(s.clock.load))
}

// Close writes the boards that have changed, and releases the file.
func (s *Store) Close() error {
	err := s.Write(context.Background(), s.clock.save)
	if errors.Is(err, errClosed) {
		return nil
	}
	errs := []error{err, s.vacuumIf(context.Background(), erasedSinceVacuum)}
	close(s.closed)
	if s.readers != s.writer {
		for range mostReaders {
			errs = append(errs, (<-s.readers).Close())
		}
	}
	errs = append(errs, (<-s.writer).Finish())
	if s.lock != nil {
		errs = append(errs, s.lock.Close())
	}
	return errors.Join(errs...)
}
