package storage

import (
	"runtime"
	"strings"
	"testing"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
)

func liveHeap() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // the first only moves what sync.Pools hold
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func TestOneMembersPastesTakeNothingFromOthersAndStayOutOfMemory(t *testing.T) {
	const size, budget = 2 << 20, 8 << 20
	count := sized(121, 6)
	p := newPond(t).start()
	pupil := p.member("pupil", "1")
	own := pupil.types("kuru solve", "puzzle:2 1 1 1 2")
	p.stop()
	before := liveHeap()

	// They are kept directly, as solving so many puzzles would take minutes.
	const pastes = play.Pastes[string]("kuru")
	store := p.openStore(p.path)
	world := play.NewWorld(store)
	var ids []string
	call := func(n int) *play.Call {
		return world.NewCall(t.Context(), p.member("hog", numbered("", n%20)).Request, chat.Public, nil)
	}
	for n := range count {
		id, _ := pastes.Keep(call(n), strings.Repeat("1", size))
		ids = append(ids, id)
	}
	if newest, err := pastes.Find(call(count-1), ids[count-1]); err != nil || len(newest) != size {
		t.Errorf("the newest paste has %d bytes: %v", len(newest), err)
	}
	if _, err := pastes.Find(call(count-5), ids[count-5]); err == nil {
		t.Error("a paste beyond the budget was kept")
	}
	p.check(store.Close())

	p.start()
	pupil.presses(own.Message, "kuru-why")
	if held, stored := liveHeap()-before, len(p.onDisk()); held > size || stored > 2*budget {
		t.Errorf("%d bytes more are in memory, and %d on disk", held, stored)
	}
}
