package play

import (
	"errors"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"pondbot/commands/chat"
	"pondbot/commands/store"
)

func TestHeavyWorkIsBoundedAndDelaysNoOtherKind(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		world := newWorld(t)
		release := make(chan struct{})
		var running atomic.Int32
		var jobs sync.WaitGroup
		work := func(member int, effort Effort, job func() error) error {
			request := chat.Request{Member: chat.Member{ID: strconv.Itoa(member)}}
			return world.NewCall(t.Context(), request, chat.Public, nil).Work(effort, job)
		}
		occupy := func(member int) {
			jobs.Go(func() {
				if err := work(member, Heavy, func() error { running.Add(1); <-release; return nil }); err != nil {
					t.Error(err)
				}
			})
			synctest.Wait()
		}
		limited := func(member int, effort Effort) bool {
			refusal, ok := errors.AsType[*Interruption](work(member, effort, func() error { return nil }))
			return ok && refusal.Outcome == chat.Limited
		}

		for range maxOwnJobs {
			occupy(0)
		}
		if !limited(0, Heavy) {
			t.Error("one member took more than their share")
		}
		for member := range maxHeavyJobs - maxOwnJobs {
			occupy(member + 1)
		}
		if !limited(99, Heavy) || limited(99, Medium) || limited(0, Light) {
			t.Error("a full heavy queue must refuse heavy work, and only that")
		}
		if got, want := int(running.Load()), min(maxHeavyJobs, cap(world.pools.byEffort[Heavy].workers)); got != want {
			t.Errorf("%d jobs run at once, want %d", got, want)
		}
		close(release)
		jobs.Wait()
		if limited(0, Heavy) {
			t.Error("finished jobs kept their places")
		}
	})
}

func TestWorkInsideWorkDoesNotWaitForItself(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newWorld(t).NewCall(t.Context(), chat.Request{}, chat.Public, nil)
		depth := 0
		var nest func() error
		nest = func() error {
			depth++
			if depth > maxMediumJobs {
				return nil
			}
			return c.Work(Medium, nest)
		}
		if err := nest(); err != nil {
			t.Error(err)
		}
	})
}

func TestThePoolsLeaveACoreFree(t *testing.T) {
	for cores := 1; cores <= 64; cores++ {
		p := newPools(cores)
		medium, heavy := cap(p.byEffort[Medium].workers), cap(p.byEffort[Heavy].workers)
		oneTakesAll := cores >= 2 && max(medium, heavy) >= cores
		bothTakeAll := cores >= 3 && medium+heavy >= cores
		if min(medium, heavy) < 1 || oneTakesAll || bothTakeAll {
			t.Errorf("%d cores get %d and %d workers", cores, medium, heavy)
		}
	}
}

func newWorld(t *testing.T) *World {
	t.Helper()
	kept, err := store.Open(store.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = kept.Close() })
	return NewWorld(kept)
}
