// Package history is the SQL behind what outlasts play: closed rounds and their
// results, standings, channels' settings, jobs and pastes. None of it is loaded whole.
package history

import (
	"embed"
	"io/fs"

	"pondbot/engine/session"
)

// KeptDays is how long a round is kept from its start or, with a due date, its end, and a server's settings after the bot has left it.
const KeptDays = 30

//go:embed migrations/*.sql
var scripts embed.FS

// Migrations are the scripts, in the order of their numbers. One that has been released never changes.
var Migrations = readMigrations()

func readMigrations() (migrations []func(*session.SQL)) {
	names, _ := fs.Glob(scripts, "migrations/*.sql") // the pattern is well formed
	for _, name := range names {
		migrations = append(migrations, func(sql *session.SQL) {
			script, err := fs.ReadFile(scripts, name)
			sql.Fail(err)
			sql.Script(string(script))
		})
	}
	return migrations
}
