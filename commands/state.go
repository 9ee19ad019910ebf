package commands

import (
	"pondbot/commands/internal/format1"
	"pondbot/commands/internal/history"
	"pondbot/engine/session"
)

func (s Settings) database() session.Options {
	schema := session.Schema{Migrations: history.Migrations, AdoptFormat1: format1.Adopt, Vital: []string{"jobs", "channels"}}
	return session.Options{Path: s.StateFile, Key: s.StateKey, Schema: schema, Log: s.Log}
}

// Backup copies the state file, under the same key, to a new file at path. The bot may be running.
func Backup(settings Settings, path string) error { return session.Backup(settings.database(), path) }

// CheckState reads the whole state file and says what is wrong with it, if there is one. The bot may be running.
func CheckState(settings Settings) error {
	if settings.StateFile == "" {
		return nil
	}
	return session.Check(settings.database())
}
