package judge

import (
	"errors"
	"regexp"
	"strconv"
	"strings"
	"time"

	"pondbot/bot/judge/internal/grade"
	"pondbot/bot/judge/internal/words"
	"pondbot/engine/stones"
)

var games = map[string]grade.Game{
	"frogs": grade.Frogs, "stones": grade.Stones, "kuru": grade.Kuru, "cards": grade.Cards,
}

// Task is what both subcommands are told: which game, under which rules, and in which language.
type Task struct {
	Game    string `arg:"" help:"One of frogs, stones, kuru and cards."`
	Jumping bool   `help:"Stones: let a stone jump to any free square on its left."`
	Lang    string `placeholder:"CODE" help:"en, cs or sk, for reports and starters' comments (default: the system's)."`
}

// check takes the game's name in any case.
func (t *Task) check() error {
	t.Game = strings.ToLower(t.Game)
	_, knownLanguage := words.LanguageOf(t.Lang)
	switch {
	case games[t.Game] == nil:
		return errors.New("name the game first: frogs, stones, kuru or cards")
	case t.Jumping && t.Game != "stones":
		return errors.New("--jumping is for stones")
	case t.Lang != "" && !knownLanguage:
		return errors.New("--lang takes en, cs or sk")
	}
	return nil
}

func (t *Task) rules() stones.Rules {
	if t.Jumping {
		return stones.Jumping
	}
	return stones.Sliding
}

func (t *Task) language() words.Language {
	if language, known := words.LanguageOf(t.Lang); known {
		return language
	}
	return words.SystemLanguage()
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

// memoryLimit is a flag that takes "512", "256 MB" or "1,5G", and holds bytes.
type memoryLimit int64

func (l *memoryLimit) UnmarshalText(typed []byte) error {
	const least, most = 32, 1 << 20
	text := strings.NewReplacer(",", ".", " ", "").Replace(strings.ToLower(string(typed)))
	number := regexp.MustCompile(`[mg](i?b)?$`).ReplaceAllString(text, "")
	megabytes, err := strconv.ParseFloat(number, 64)
	if strings.HasPrefix(text[len(number):], "g") {
		megabytes *= 1024
	}
	if inRange := least <= megabytes && megabytes <= most; err != nil || !inRange {
		return errors.New("give megabytes, at least 32, such as 256, or a size such as 1GB")
	}
	*l = memoryLimit(megabytes) << 20
	return nil
}
