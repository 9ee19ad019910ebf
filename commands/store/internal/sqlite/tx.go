package sqlite

import (
	"database/sql"
	"iter"
	"slices"
)

// Tx is a transaction. Like a bufio.Writer it keeps its first error and then does nothing more:
// queries find no rows, nothing is committed, and whoever began it gets that error.
type Tx struct {
	conn *Conn
	err  error

	foundRows                  bool
	committed                  bool
	afterCommit, afterRollback []func()
}

// Fail ends the transaction's work, unless err is nil.
func (tx *Tx) Fail(err error) {
	if tx.err == nil {
		tx.err = err
	}
}

// FoundRows reports whether any query so far has given a row.
func (tx *Tx) FoundRows() bool { return tx.foundRows }

// Script runs several statements that take no arguments.
func (tx *Tx) Script(statements string) {
	if tx.err == nil {
		tx.err = tx.conn.Exec(statements)
	}
}

// Exec runs one statement.
func (tx *Tx) Exec(query string, args ...any) {
	if statement := tx.statement(query); statement != nil {
		_, tx.err = statement.Exec(args...)
	}
}

// Query is a query that runs when its rows are asked for.
type Query struct {
	tx   *Tx
	text string
	args []any
}

// Query prepares to read rows.
func (tx *Tx) Query(text string, args ...any) Query { return Query{tx, text, args} }

// Row is the current row of a query.
type Row struct {
	tx   *Tx
	rows *sql.Rows
}

// Scan copies the row's columns, as sql.Rows does.
func (r Row) Scan(into ...any) { r.tx.Fail(r.rows.Scan(into...)) }

// Rows runs the query, which must not be run again inside the loop.
func (q Query) Rows() iter.Seq[Row] {
	return func(yield func(Row) bool) {
		statement := q.tx.statement(q.text)
		if statement == nil {
			return
		}
		rows, err := statement.Query(q.args...)
		if err != nil {
			q.tx.Fail(err)
			return
		}
		defer func() { q.tx.Fail(rows.Close()) }()
		for q.tx.err == nil && rows.Next() {
			q.tx.foundRows = true
			if !yield(Row{q.tx, rows}) {
				return
			}
		}
		q.tx.Fail(rows.Err())
	}
}

// First scans the first row, if given anything to scan into, and reports whether there was one.
func (q Query) First(into ...any) bool {
	for row := range q.Rows() {
		if len(into) > 0 {
			row.Scan(into...)
		}
		return true
	}
	return false
}

// Column collects the values of a query that has one column.
func Column[T any](q Query) (column []T) {
	for row := range q.Rows() {
		var value T
		row.Scan(&value)
		column = append(column, value)
	}
	return column
}

func (tx *Tx) statement(query string) (statement *sql.Stmt) {
	if tx.err == nil {
		statement, tx.err = tx.conn.prepare(query)
	}
	return statement
}

// AfterCommit is for what must follow in memory once the change is on disk. It runs before the next writer starts.
func (tx *Tx) AfterCommit(follow func()) { tx.afterCommit = append(tx.afterCommit, follow) }

// AfterRollback is for undoing what was changed in memory along with the transaction.
func (tx *Tx) AfterRollback(undo func()) { tx.afterRollback = append(tx.afterRollback, undo) }

func (tx *Tx) runHooks() {
	hooks := tx.afterCommit
	if !tx.committed {
		hooks = tx.afterRollback
		slices.Reverse(hooks)
	}
	for _, hook := range hooks {
		hook()
	}
}
