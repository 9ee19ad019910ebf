package session

import (
	"bytes"
	"errors"
	"iter"
	"log/slog"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/synctest"
	"time"
)

const draftTime = 5 * time.Second

// fakeDisk takes a second over everything, longer over a draft, and can be full.
type fakeDisk struct {
	cramped atomic.Bool // no room for a draft

	mu               sync.Mutex
	full             bool
	drafted          []change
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

func (d *fakeDisk) draft(records iter.Seq[change]) error {
	snapshot := slices.Collect(records)
	time.Sleep(draftTime)
	if d.cramped.Load() {
		return syscall.ENOSPC
	}
	return d.use(func() { d.drafted = snapshot })
}

func (d *fakeDisk) adopt(missed []change) error {
	return d.use(func() {
		d.rewrites++
		d.held = map[string]string{}
		for _, c := range slices.Concat(d.drafted, missed) {
			d.held[c.key] = string(c.data)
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

func TestMovesGoOnDuringAScrubAndAreKept(t *testing.T) {
	onFakeDisk(t, func(t *testing.T, s *Store, d *fakeDisk, _ *bytes.Buffer) {
		time.Sleep(time.Hour)
		var erasers sync.WaitGroup
		erasers.Go(func() { s.Scrub(t.Context()) })
		synctest.Wait()
		put(t, s, "1", "a", "move", Terms{})
		s.Flush(t.Context())
		d.look(func() {
			if d.rewrites != 1 || len(d.held) != 1 {
				t.Errorf("the move waited for the scrub, or was not written: %v", d.held)
			}
		})
		for range 5 {
			erasers.Go(func() { s.Scrub(t.Context()) })
		}
		time.Sleep(2 * draftTime)
		d.look(func() {
			if d.rewrites != 2 || len(d.held) != 1 {
				t.Errorf("after %d rewrites the disk holds %v", d.rewrites, d.held)
			}
		})
		erasers.Wait()
		d.look(func() {
			if d.rewrites != 3 {
				t.Errorf("%d rewrites, want one more for all who asked during the last", d.rewrites)
			}
		})
	})
}

func TestMovesAreCommittedWithNoRoomForACopy(t *testing.T) {
	onFakeDisk(t, func(t *testing.T, s *Store, d *fakeDisk, log *bytes.Buffer) {
		d.cramped.Store(true)
		s.Scrub(t.Context())
		put(t, s, "1", "a", "move", Terms{})
		s.Flush(t.Context())
		d.look(func() {
			if len(d.held) != 1 || s.Err() != nil || !strings.Contains(log.String(), "cannot compact") {
				t.Errorf("the disk holds %v, the store reports %v, and the log has %q", d.held, s.Err(), log)
			}
		})
		d.cramped.Store(false)
		time.Sleep(time.Minute)
		d.look(func() {
			if d.rewrites != 2 {
				t.Error("the scrub was not tried again")
			}
		})
	})
}

func TestTheFileIsRewrittenDaily(t *testing.T) {
	onFakeDisk(t, func(t *testing.T, _ *Store, d *fakeDisk, _ *bytes.Buffer) {
		for day := range 3 {
			d.look(func() { d.rewrites = 0 })
			time.Sleep(24 * time.Hour)
			d.look(func() {
				if d.rewrites == 0 {
					t.Errorf("day %d passed with no rewrite", day)
				}
			})
		}
	})
}
