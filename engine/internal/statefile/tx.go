package statefile

import (
	"cmp"
	"encoding/json"
	"errors"
	"iter"
	"reflect"
	"time"

	"github.com/ncruces/go-sqlite3"
)

// Tx is a transaction. After its first error it does nothing more, and whoever began it gets that error.
//
// Strings, numbers, booleans and bytes are stored as they are, a time as Unix
// milliseconds, and anything else as JSON.
type Tx struct {
	conn     *sqlite3.Conn
	prepared map[string]*sqlite3.Stmt
	err      error
}

var errClosed = errors.New("the state file is closed")

// run does work in a transaction, which it ends with COMMIT or ROLLBACK.
func (tx *Tx) run(ending string, work func(*Tx)) error {
	if tx.conn == nil {
		return errClosed
	}
	defer func() {
		if tx.err = nil; !tx.conn.GetAutocommit() {
			tx.Exec(`ROLLBACK`)
		}
	}()
	tx.Exec(`BEGIN`)
	work(tx)
	tx.Exec(ending)
	return tx.err
}

// Fail ends the transaction's work, unless err is nil.
func (tx *Tx) Fail(err error) { tx.err = cmp.Or(tx.err, err) }

// Script runs several statements that take no arguments.
func (tx *Tx) Script(statements string) {
	if tx.err == nil {
		tx.err = tx.conn.Exec(statements)
	}
}

// Exec runs one statement.
func (tx *Tx) Exec(query string, args ...any) {
	if statement := tx.bind(query, args); statement != nil {
		tx.Fail(statement.Exec())
	}
}

// Row is the current row of a query.
type Row struct {
	tx        *Tx
	statement *sqlite3.Stmt
}

// Rows runs a query. The same query must not be run again inside the loop.
func (tx *Tx) Rows(query string, args ...any) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		statement := tx.bind(query, args)
		if statement == nil {
			return
		}
		defer func() { tx.Fail(cmp.Or(statement.Err(), statement.Reset())) }()
		for tx.err == nil && statement.Step() {
			if !yield(Row{tx, statement}) {
				return
			}
		}
	}
}

// First scans the first of some rows, and reports whether there was one.
func First(rows iter.Seq[Row], into ...any) bool {
	for row := range rows {
		row.Scan(into...)
		return true
	}
	return false
}

func (tx *Tx) bind(query string, args []any) *sqlite3.Stmt {
	statement := tx.prepared[query]
	if tx.err == nil && statement == nil {
		if statement, _, tx.err = tx.conn.Prepare(query); tx.err == nil {
			tx.prepared[query] = statement
		}
	}
	for i := 0; tx.err == nil && i < len(args); i++ {
		tx.err = bind(statement, i+1, args[i])
	}
	if tx.err != nil {
		return nil
	}
	return statement
}

func bind(statement *sqlite3.Stmt, i int, arg any) error {
	if moment, isTime := arg.(time.Time); isTime {
		return statement.BindInt64(i, moment.UnixMilli())
	}
	switch value := reflect.ValueOf(arg); {
	case value.Kind() == reflect.String:
		return statement.BindText(i, value.String())
	case value.CanInt():
		return statement.BindInt64(i, value.Int())
	case value.Kind() == reflect.Bool:
		return statement.BindBool(i, value.Bool())
	case isBytes(value):
		return statement.BindRawText(i, value.Bytes())
	}
	data, err := json.Marshal(arg)
	return cmp.Or(err, statement.BindRawText(i, data))
}

// Scan copies the row's columns to where the pointers point.
func (r Row) Scan(into ...any) {
	for i, pointer := range into {
		if moment, isTime := pointer.(*time.Time); isTime {
			*moment = time.UnixMilli(r.statement.ColumnInt64(i))
			continue
		}
		switch value := reflect.ValueOf(pointer).Elem(); {
		case value.Kind() == reflect.String:
			value.SetString(r.statement.ColumnText(i))
		case value.CanInt():
			value.SetInt(r.statement.ColumnInt64(i))
		case value.Kind() == reflect.Bool:
			value.SetBool(r.statement.ColumnBool(i))
		case isBytes(value):
			value.SetBytes(r.statement.ColumnBlob(i, nil))
		default:
			r.tx.Fail(json.Unmarshal(r.statement.ColumnRawText(i), pointer))
		}
	}
}

func isBytes(value reflect.Value) bool {
	return value.Kind() == reflect.Slice && value.Type().Elem().Kind() == reflect.Uint8
}

// PutRecord writes or deletes a record of the recovery copy.
func (tx *Tx) PutRecord(channel string, r Record) {
	if r.Data == nil {
		tx.Exec(`DELETE FROM records WHERE channel = ? AND key = ?`, channel, r.Key)
		return
	}
	tx.Exec(`INSERT INTO records VALUES (?1, ?2, ?3, ?4, ?5, ?6)
		ON CONFLICT DO UPDATE SET owner = ?3, until = ?4, open_game = ?5, data = ?6`,
		channel, r.Key, r.Owner, r.Until, r.OpenGame, r.Data)
}

// emptyLog moves the log into the file. Cached pages go too, as their unused parts would bring old rows back to the log.
func (tx *Tx) emptyLog() error {
	_, _, err := tx.conn.WALCheckpoint("main", sqlite3.CHECKPOINT_TRUNCATE)
	return errors.Join(err, tx.conn.ReleaseMemory())
}

// abandon closes a file that is refused, without folding its log into it.
func (tx *Tx) abandon() error {
	_, err := tx.conn.Config(sqlite3.DBCONFIG_NO_CKPT_ON_CLOSE, true)
	return errors.Join(err, tx.close())
}

func (tx *Tx) close() error {
	if tx == nil || tx.conn == nil {
		return nil
	}
	for _, statement := range tx.prepared {
		_ = statement.Close() // it would only repeat the statement's last error
	}
	return tx.conn.Close()
}
