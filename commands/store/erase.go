package store

import (
	"context"
	"errors"
	"time"

	"github.com/ncruces/go-sqlite3"

	"pondbot/commands/store/internal/sqlite"
)

// vacuumEvery leaves Tidy, if it is called each hour, within a day.
const vacuumEvery = 23 * time.Hour

// Erase is a Write that deletes what somebody wants gone. It returns nil only once that has left the log too.
func (s *Store) Erase(ctx context.Context, erase func(*Tx) error) error {
	err := s.Write(ctx, func(tx *Tx) error {
		setMeta(tx, erasedMeta, 1)
		return erase(tx)
	})
	if err != nil {
		return err
	}
	return s.emptyLog(ctx)
}

// emptyLog waits a while for a reader, such as a backup, to let go of the log. Others may write meanwhile.
func (s *Store) emptyLog(ctx context.Context) (err error) {
	const tries, pause = 5, time.Second
	for range tries {
		err = s.borrow(ctx, s.writer, (*sqlite.Conn).Checkpoint)
		if !errors.Is(err, sqlite3.BUSY) {
			break
		}
		time.Sleep(pause)
	}
	return unwritable(err)
}

// Tidy empties the log, and once a day rewrites the file. SQLite overwrites a row that is deleted,
// but may have left older copies of it in a page's free space, which only a VACUUM clears.
func (s *Store) Tidy(ctx context.Context) error {
	return errors.Join(s.vacuumIf(ctx, vacuumIsDue), s.emptyLog(ctx))
}

func vacuumIsDue(tx *Tx) bool {
	return time.Since(time.Unix(meta(tx, vacuumedMeta), 0)).Abs() >= vacuumEvery
}

func erasedSinceVacuum(tx *Tx) bool { return meta(tx, erasedMeta) != 0 }

func (s *Store) vacuumIf(ctx context.Context, wanted func(*Tx) bool) error {
	if s.file.path == "" {
		return nil
	}
	return s.borrow(ctx, s.writer, func(conn *sqlite.Conn) error {
		var isWanted bool
		if err := conn.Read(func(tx *Tx) { isWanted = wanted(tx) }); err != nil || !isWanted {
			return err
		}
		if err := conn.Exec(`VACUUM`); err != nil {
			return unwritable(err)
		}
		return s.commit(conn, func(tx *Tx) error {
			setMeta(tx, vacuumedMeta, time.Now().Unix())
			setMeta(tx, erasedMeta, 0)
			return nil
		})
	})
}
