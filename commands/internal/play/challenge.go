package play

import (
	"math/rand/v2"

	"pondbot/commands/chat"
	"pondbot/commands/internal/text"
	"pondbot/engine/round"
)

// Challenge is what a game gives to rounds. The round keeps the attempts, turns
// away stale and late clicks, and grades; the game sets, draws and judges.
//
// A task is a short text in the game's own notation. It is stored and exported
// as it is, so it names no person and later releases must read it.
// Set, Read, Reveal and Review may take a while; the rest are on the path of a click.
// The catalogue has NAME.challenge, one line that tells players what to do.
type Challenge interface {
	// Set makes a task. A seed gives the same one in every release.
	Set(seed uint64, difficulty round.Difficulty) string
	// Read checks a host's own task and returns it in clean form, or refuses.
	Read(c *Call, typed string) (string, error)
	// Disguise returns an equally hard task with a different answer.
	Disguise(task string, rng *rand.Rand) string

	// Board draws an attempt, with no hints, in at most 1,700 characters. control makes
	// the ID for a move of up to 50 characters without a colon. A Done attempt has no
	// controls and does not show an answer that the player has not found.
	Board(c *Call, attempt round.Attempt, control func(move string) string) chat.Message
	// Play applies a move, with Call.Values from a menu or form, or refuses it. It is quick.
	// It may return a form instead; when that is sent, Play gets the same move again, with values.
	// Tries are limited, so that every attempt ends and stays small.
	Play(c *Call, attempt *round.Attempt, move string) (*chat.Form, error)

	// Reveal shows the task, its answer and why, in about 900 characters and with no controls.
	Reveal(c *Call, task string) chat.Message
	// Review goes through a player's own attempt after the round, with no controls.
	Review(c *Call, attempt round.Attempt) chat.Message
	// ReviewEffort is what Review takes for a task.
	ReviewEffort(task string) Effort
	// Mistake words a mistake to follow "Commonest mistake: ", with no full stop.
	Mistake(say text.Language, mistake round.Mistake) string
}
