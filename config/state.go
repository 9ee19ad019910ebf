package config

import (
	"cmp"
	"path/filepath"
)

// The state files that are used unless another is named. They differ, so that a room can run beside a bot on Discord.
const (
	DefaultStateFile    = "pondbot.db"
	DefaultWebStateFile = "pondbot-web.db"
)

// InMemory asks for no state file, in place of a name for one.
const InMemory = ":memory:"

// StatePath is the full path of the state file for Discord. It is empty if none is to be kept.
func (c Config) StatePath() string { return StatePath(cmp.Or(c.StateFile, DefaultStateFile)) }

// StatePath is the full path of the state file that a user has named. It is empty for InMemory.
func StatePath(name string) string {
	if name == InMemory {
		return ""
	}
	path, err := filepath.Abs(name)
	if err != nil {
		return name // the working directory is gone, which opening the file will report
	}
	return path
}
