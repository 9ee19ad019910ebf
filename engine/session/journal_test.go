package session

import (
	"bytes"
	"errors"
	"iter"
	"log/slog"
	"maps"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"testing/synctest"
	"time"
)

// fakeDisk takes a second over everything, and can be full.
type fakeDisk struct {
	mu               sync.Mutex
	full             bool
	held             map[string]string
	writes, rewrites int
}

func (d *fakeDisk) use(work func()) error {
	time.Sleep(time.Second)
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.full {
		return syscall.ENOSPC
	}
	work()
	return nil
}

func (d *fakeDisk) write(changes []change) error {
	return d.use(func() {
		d.writes++
		for _, c := range changes {
			d.held[c.key] = string(c.data)
		}
	})
}

func (d *fakeDisk) rewrite(records iter.Seq2[string, record]) error {
	return d.use(func() {
		d.rewrites++
		d.held = map[string]string{}
		for _, r := range records {
			d.held[r.key] = string(r.data)
		}
	})
}

func (*fakeDisk) close() error { return nil }

func (d *fakeDisk) look(at func()) {
	synctest.Wait()
	d.mu.Lock()
	defer d.mu.Unlock()
	at()
}

func onFakeDisk(t *testing.T, test func(t *testing.T, s *Store, d *fakeDisk, log *bytes.Buffer)) {
	synctest.Test(t, func(t *testing.T) {
		s, d, log := NewStore(), &fakeDisk{}, &bytes.Buffer{}
		s.journal = startJournal(d, s.snapshot, slog.New(slog.NewTextHandler(log, nil)))
		test(t, s, d, log)
		must(t, s.Close())
	})
}

func TestMovesShareWrites(t *testing.T) {
	onFakeDisk(t, func(t *testing.T, s *Store, d *fakeDisk, _ *bytes.Buffer) {
		var players sync.WaitGroup
		for i := range 100 {
			players.Go(func() {
				put(t, s, "1", strconv.Itoa(i), "move", Terms{})
				s.Flush(t.Context())
			})
		}
		players.Wait()
		d.look(func() {
			if len(d.held) != 100 || d.writes > 2 {
				t.Errorf("%d moves were written in %d writes", len(d.held), d.writes)
			}
		})
	})
}

func TestPlayGoesOnWhileTheDiskIsFull(t *testing.T) {
	onFakeDisk(t, func(t *testing.T, s *Store, d *fakeDisk, log *bytes.Buffer) {
		d.look(func() { d.full = true })
		for _, id := range []string{"a", "b"} {
			put(t, s, "1", id, id, Terms{})
			s.Flush(t.Context())
			time.Sleep(time.Minute)
		}
		wantWords(t, s, "1", "a", "b")
		if !errors.Is(s.Err(), syscall.ENOSPC) || s.Durable() || strings.Count(log.String(), "level=ERROR") != 1 {
			t.Errorf("the store reports %v, and logged %q", s.Err(), log)
		}

		d.look(func() { d.full = false })
		time.Sleep(time.Minute)
		d.look(func() {
			if want := map[string]string{"word/a": `"a"`, "word/b": `"b"`}; !maps.Equal(d.held, want) || s.Err() != nil {
				t.Errorf("with room again the disk holds %v, and the store reports %v", d.held, s.Err())
			}
		})
	})
}

func TestScrubsComeDailyAndCannotHogTheDisk(t *testing.T) {
	onFakeDisk(t, func(t *testing.T, s *Store, d *fakeDisk, _ *bytes.Buffer) {
		const atStart = 1
		for range 5 {
			s.Scrub()
			s.Flush(t.Context())
		}
		time.Sleep(time.Minute)
		d.look(func() {
			if d.rewrites != atStart+2 {
				t.Errorf("five scrubs in a row took %d rewrites, want one at once and one after a rest", d.rewrites-atStart)
			}
			d.rewrites = 0
		})
		time.Sleep(24 * time.Hour)
		d.look(func() {
			if d.rewrites == 0 {
				t.Error("a day passed with no rewrite")
			}
		})
	})
}
