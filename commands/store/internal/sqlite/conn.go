// Package sqlite is a connection to an SQLite database through database/sql, and the transactions on it.
package sqlite

import (
	"context"
	"database/sql"
	"errors"

	"github.com/ncruces/go-sqlite3"
	"github.com/ncruces/go-sqlite3/driver"
	_ "github.com/ncruces/go-sqlite3/vfs/adiantum" // registers the encrypting file system
)

// Conn is one connection, for one goroutine at a time. It prepares each statement once.
type Conn struct {
	pool     *sql.DB
	conn     *sql.Conn
	prepared map[string]*sql.Stmt
}

const driverOptions = "&_txlock=deferred&_timefmt=unixepoch_milli"

const pragmas = `
	PRAGMA busy_timeout = 1000;
	PRAGMA foreign_keys = ON;
	PRAGMA secure_delete = ON;
	PRAGMA fullfsync = ON;
	PRAGMA synchronous = FULL`

// Open connects to a "file:" URI that has a query. Times are stored as Unix milliseconds.
func Open(uri string) (*Conn, error) {
	pool, err := driver.Open(uri+driverOptions, func(conn *sqlite3.Conn) error {
		// Closing must not move the log into a file that is refused, which is to stay as it was.
		_, err := conn.Config(sqlite3.DBCONFIG_NO_CKPT_ON_CLOSE, true)
		return errors.Join(err, conn.Exec(pragmas))
	})
	if err != nil {
		return nil, err
	}
	conn, err := pool.Conn(context.Background())
	if err != nil {
		return nil, errors.Join(err, pool.Close())
	}
	return &Conn{pool: pool, conn: conn, prepared: map[string]*sql.Stmt{}}, nil
}

// Exec runs statements outside any transaction.
func (c *Conn) Exec(statements string, args ...any) error {
	_, err := c.conn.ExecContext(context.Background(), statements, args...)
	return err
}

// Read runs queries on one snapshot.
// Most moves begin with one, so it is spared BeginTx, which parses its statements anew and starts a goroutine.
func (c *Conn) Read(queries func(*Tx)) error {
	tx := &Tx{conn: c}
	tx.Exec("BEGIN")
	if tx.err != nil {
		return tx.err
	}
	defer (&Tx{conn: c}).Exec("ROLLBACK") // in a Tx of its own, so that it runs after an error too
	queries(tx)
	return tx.err
}

// Write commits all that change does, or nothing. A statement's error goes before the one that change returns.
func (c *Conn) Write(change func(*Tx) error) error {
	begun, err := c.conn.BeginTx(context.Background(), &sql.TxOptions{Isolation: sql.LevelSerializable})
	if err != nil {
		return err
	}
	defer begun.Rollback() //nolint:errcheck // it has nothing to do after a commit
	tx := &Tx{conn: c}
	defer tx.runHooks()
	tx.Fail(change(tx))
	if tx.err == nil {
		tx.err = begun.Commit()
		tx.committed = tx.err == nil
	}
	return tx.err
}

// Checkpoint moves the log into the file and empties it. It fails with BUSY while another connection reads the log.
func (c *Conn) Checkpoint() error {
	return c.raw(func(conn *sqlite3.Conn) error {
		_, _, err := conn.WALCheckpoint("main", sqlite3.CHECKPOINT_TRUNCATE)
		return err
	})
}

// Finish is Close for a database that was accepted: the last connection takes the log into the file and deletes it.
func (c *Conn) Finish() error {
	err := c.raw(func(conn *sqlite3.Conn) error {
		_, err := conn.Config(sqlite3.DBCONFIG_NO_CKPT_ON_CLOSE, false)
		return err
	})
	return errors.Join(err, c.Close())
}

// Close leaves the file and its log as they are.
func (c *Conn) Close() error {
	for _, statement := range c.prepared {
		_ = statement.Close() // it would only repeat the statement's last error
	}
	return errors.Join(c.conn.Close(), c.pool.Close())
}

func (c *Conn) raw(use func(*sqlite3.Conn) error) error {
	return c.conn.Raw(func(conn any) error { return use(conn.(driver.Conn).Raw()) })
}

func (c *Conn) prepare(query string) (*sql.Stmt, error) {
	if statement, found := c.prepared[query]; found {
		return statement, nil
	}
	statement, err := c.conn.PrepareContext(context.Background(), query)
	if err == nil {
		c.prepared[query] = statement
	}
	return statement, err
}
