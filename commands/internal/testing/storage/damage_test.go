package storage

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"testing"
	"testing/synctest"

	"pondbot/commands"
	"pondbot/commands/store"
)

// flipBits starts on copies of a file with one bit flipped, mostly where a page keeps its structure.
// A start that spins fails by the test's timeout.
func flipBits(t *testing.T, settings commands.Settings, whole []byte, flipsPerPage int, opened func(*commands.Bot)) {
	const pageSize, structureSize = 4096, 48
	random, refused := rand.New(rand.NewPCG(1, 2)), 0
	for flip := range flipsPerPage * len(whole) / pageSize {
		at := flip/flipsPerPage*pageSize + random.IntN([]int{structureSize, pageSize, structureSize}[flip%3])
		spoilt := bytes.Clone(whole)
		spoilt[at] ^= 1 << random.IntN(8)
		if err := os.WriteFile(settings.StateFile, spoilt, 0o600); err != nil {
			t.Fatal(err)
		}
		bot, err := commands.Open(settings)
		if err == nil {
			opened(bot)
			_ = bot.Close() // it repeats any damage that was met
			continue
		}
		refused++
		after, _ := os.ReadFile(settings.StateFile)
		if !errors.Is(err, store.ErrDamaged) || !bytes.Equal(after, spoilt) {
			t.Errorf("byte %d: untouched=%t, %v", at, bytes.Equal(after, spoilt), err)
		}
	}
	if refused == 0 {
		t.Error("no damage was noticed")
	}
}

func TestAFlippedBitInFormat1IsHarmlessOrStopsTheStart(t *testing.T) {
	whole := readFile(t, "../../../testdata/state-v1.db")
	// Nothing in the fixture has expired by the bubble's clock.
	synctest.Test(t, func(t *testing.T) {
		flipBits(t, commands.Settings{StateFile: newPond(t).path}, whole, sized(9, 1), func(bot *commands.Bot) {
			if status := bot.Status(); status.OpenGames != 3 || status.Storage != nil {
				t.Errorf("it opened with %+v", status)
			}
		})
	})
}

func TestAFlippedBitNeverCrashesOrSpinsAStart(t *testing.T) {
	for _, key := range []string{"", "the key of this pond"}[:sized(2, 1)] {
		p := newPond(t).start()
		p.member("pupil", "1").wins(p.host("1").opensRound())
		p.host("1").types("round close")
		p.host("1").opensRound()
		p.host("1").types("frogs start")
		p.stop()
		settings := commands.Settings{StateFile: p.path, StateKey: key}
		bot, err := commands.Open(settings)
		p.check(err)
		p.check(bot.Close())

		flipBits(t, settings, p.onDisk(), 1, func(bot *commands.Bot) {
			// Like any SQLite file it has no checksums, so a flip inside a value or in free space goes unseen.
			if err := commands.CheckState(settings); err != nil && !errors.Is(err, store.ErrDamaged) {
				t.Errorf("it opened with %+v, and a check says %v", bot.Status(), err)
			}
		})
	}
}
