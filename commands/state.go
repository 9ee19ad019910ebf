package commands

import "pondbot/commands/store"

func (s Settings) storeOptions() store.Options {
	return store.Options{Path: s.StateFile, Key: s.StateKey, Log: s.Log}
}

// Backup copies the state file to a new one, which is encrypted unless copyKey is empty. The bot may be running.
func Backup(settings Settings, copyPath, copyKey string) error {
	return store.Backup(settings.storeOptions(), copyPath, copyKey)
}

// CheckState reads the whole state file and says what is wrong with it, if there is one. The bot may be running.
func CheckState(settings Settings) error {
	if settings.StateFile == "" {
		return nil
	}
	return store.Check(settings.storeOptions())
}
