package judge

import (
	"errors"
	"strconv"
	"strings"
	"time"

	"pondbot/bot/judge/internal/grade"
	"pondbot/engine/stones"
)

var games = map[string]grade.Game{
	"frogs": grade.Frogs, "stones": grade.Stones, "kuru": grade.Kuru, "cards": grade.Cards,
}

// Task is what both subcommands are told: which game, and which of its tests.
type Task struct {
	Game    string `arg:"" help:"One of frogs, stones, kuru and cards."`
	Seed    uint64 `default:"1" help:"The number that the random tests are made from."`
	Jumping bool   `help:"Stones: let a stone jump to any free square on its left."`
}

// check takes the game's name in any case.
func (t *Task) check() error {
	t.Game = strings.ToLower(t.Game)
	switch {
	case games[t.Game] == nil:
		return errors.New("name the game first: frogs, stones, kuru or cards")
	case t.Jumping && t.Game != "stones":
		return errors.New("--jumping is for stones")
	}
	return nil
}

func (t *Task) rules() stones.Rules {
	if t.Jumping {
		return stones.Jumping
	}
	return stones.Sliding
}

// timeLimit is a flag that takes "2", "0,5" or "500ms".
type timeLimit time.Duration

func (l *timeLimit) UnmarshalText(typed []byte) error {
	text := strings.NewReplacer(",", ".", " ", "").Replace(string(typed))
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	limit, err := time.ParseDuration(text)
	if err != nil || limit < time.Millisecond || limit > 10*time.Minute {
		return errors.New("give seconds, up to 600, such as 2 or 0.5, or a time such as 500ms")
	}
	*l = timeLimit(limit)
	return nil
}
