package scheduler

import (
	"context"
	"log/slog"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/store"
)

// rig is a scheduler whose one kind of job counts its runs, and ends once it is within reach.
type rig struct {
	chat.Courier
	store     *store.Store
	reachable atomic.Bool
	runs      atomic.Int64
}

func (r *rig) Reaches(string, string) bool { return r.reachable.Load() }
func (r *rig) Left(string) bool            { return false }

func newRig(t *testing.T) *rig {
	kept, err := store.Open(store.Options{})
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{store: kept}
	count := func(_ *play.Call, _ string, reachable bool) (again time.Time, err error) {
		r.runs.Add(1)
		if !reachable {
			again = time.Now().Add(time.Second)
		}
		return again, nil
	}
	t.Cleanup(func() { _ = kept.Close() })
	tasks := Tasks{Timers: map[Kind]Timer{"count": count}}
	s, err := New(tasks, kept, play.NewWorld(kept), slog.New(slog.DiscardHandler))
	if err != nil {
		t.Fatal(err)
	}
	go s.Run(t.Context(), r)
	synctest.Wait()
	return r
}

// addUnannounced adds a job that only a look at the table can find.
func (r *rig) addUnannounced() {
	_ = r.store.Write(context.Background(), func(tx *store.Tx) error {
		play.AddChannel(tx, "1", "")
		Queue(tx, Job{Channel: "1", Kind: "count"}, time.Now())
		return nil
	})
}

func (r *rig) rowsWritten() (rows int) {
	_ = r.store.Read(context.Background(), func(tx *store.Tx) { tx.Query(`SELECT total_changes()`).First(&rows) })
	return rows
}

func (r *rig) runsAfter(d time.Duration) int64 {
	time.Sleep(d)
	synctest.Wait()
	return r.runs.Swap(0)
}

func TestAnIdleSchedulerLooksOnceAnHour(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.reachable.Store(true)
		r.addUnannounced()
		if early, late := r.runsAfter(59*time.Minute), r.runsAfter(time.Hour); early != 0 || late != 1 {
			t.Errorf("the job ran %d times in the first hour, and %d after it", early, late)
		}
	})
}

func TestAJobOutOfReachWaitsQuietlyAndRunsAtOnceWhenItIsBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.addUnannounced()
		before := r.rowsWritten()
		if runs, rows := r.runsAfter(time.Hour+time.Second), r.rowsWritten()-before; runs != 1 || rows != 0 {
			t.Errorf("an hour took %d looks and %d writes", runs, rows)
		}
		r.reachable.Store(true)
		if soon, later := r.runsAfter(tick), r.runsAfter(time.Hour); soon != 1 || later != 0 {
			t.Errorf("the job ran %d times at once, and %d later", soon, later)
		}
	})
}
