package community

import (
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/train"
	"pondbot/commands/store"
)

// Forget deletes a community's dailies, seasons, profiles and trainees, but not its settings.
func Forget(tx *store.Tx, community play.Community) {
	for _, table := range []string{"attempts", "dailies", "days", "short_days", "scores", "seasons", "titles"} {
		tx.Exec(`DELETE FROM `+table+` WHERE community = ?`, community)
	}
	train.Forget(tx, community)
}
