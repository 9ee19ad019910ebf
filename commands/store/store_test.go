package store

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestAWriteIsAllOrNothing(t *testing.T) {
	s := open(t, "", "")
	add(t, s, "before")
	errRefused := errors.New("refused")
	for name, end := range map[string]func(*Tx) error{
		"a statement fails":  adding("before"),
		"the change refuses": func(*Tx) error { return errRefused },
	} {
		err := s.Write(t.Context(), func(tx *Tx) error {
			return errors.Join(adding("half")(tx), s.Boards.UpdateWith(tx, "1", putting("a")), end(tx))
		})
		if err == nil || s.Boards.In("1") != nil || s.Boards.Open() != 0 {
			t.Errorf("%s: got %v, and the boards %v", name, err, s.Boards.In("1"))
		}
		wantMembers(t, s, "before")
	}
}

func TestAFullDiskRefusesWritesAndLosesNoMove(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := newPath(t)
		s := open(t, path, "")
		limitPages := func(pages string) {
			must(t, s.Write(t.Context(), func(tx *Tx) error {
				tx.Script(`PRAGMA max_page_count = ` + pages)
				return nil
			}))
		}
		limitPages("1")
		must(t, s.Boards.Update("1", putting("a")))
		if err := s.Write(t.Context(), adding(strings.Repeat("x", 1<<16))); !errors.Is(err, ErrDiskFull) {
			t.Errorf("got %v", err)
		}
		if !errors.Is(s.Err(), ErrDiskFull) {
			t.Errorf("the state is %v", s.Err())
		}
		limitPages("1000000")
		restarted := open(t, afterKill(t, path), "")
		if s.Err() != nil || len(restarted.Boards.In("1")) != 1 {
			t.Errorf("with room again the state is %v, and the boards %v", s.Err(), restarted.Boards.In("1"))
		}
		wantMembers(t, restarted)
	})
}

func TestEveryFlushedMoveOfACrowdSurvivesAKill(t *testing.T) {
	const players, moves = 8, 20
	path := newPath(t)
	s := open(t, path, "")
	var playing sync.WaitGroup
	for player := range players {
		playing.Go(func() {
			for move := range moves {
				if err := s.Boards.Update("1", putting(strconv.Itoa(player*moves+move))); err != nil {
					t.Error(err)
				}
				s.Flush(t.Context())
			}
		})
	}
	playing.Wait()
	if got := open(t, afterKill(t, path), "").Boards.Open(); got != players*moves {
		t.Errorf("%d boards came back", got)
	}
}

func TestOnlyACrowdsMovesWaitForOthers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(t, newPath(t), "")
		flush := func(boards int) time.Duration {
			start := time.Now()
			for n := range boards {
				must(t, s.Boards.Update("1", putting(strconv.Itoa(n))))
			}
			s.Flush(t.Context())
			return time.Since(start)
		}
		got := []time.Duration{flush(1), flush(1), flush(crowd), flush(1), flush(1)}
		if want := []time.Duration{0, 0, 0, gatherTime, 0}; !slices.Equal(got, want) {
			t.Errorf("waited %v, want %v", got, want)
		}
	})
}

func TestAFailedReadLeavesItsConnectionFree(t *testing.T) {
	s := open(t, "", "")
	if err := s.Read(t.Context(), func(tx *Tx) { tx.Query(`SELECT 1 FROM nowhere`).First() }); err == nil {
		t.Error("a missing table was read")
	}
	add(t, s, "after")
	wantMembers(t, s, "after")
}

func TestTheCapOnAChannelRefusesOnlyWhatIsNew(t *testing.T) {
	boards := open(t, "", "").Boards
	for n := range MaxChannelGames {
		must(t, boards.Update("1", putting(strconv.Itoa(n))))
	}
	if err := boards.Update("1", putting("new")); !errors.Is(err, ErrChannelFull) || boards.Open() != MaxChannelGames {
		t.Errorf("got %v, with %d open", err, boards.Open())
	}
	must(t, boards.Update("1", putting("0")))
	must(t, boards.Update("2", putting("new")))
	boards.Sweep(time.Now().Add(2 * time.Hour))
	if boards.Open() != 0 || len(boards.Channels()) != 0 {
		t.Errorf("%d boards outlasted their time", boards.Open())
	}
}

func TestWhatIsErasedLeavesTheLogAtOnceAndFreeSpaceWithinADay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := newPath(t)
		s := open(t, path, "")
		must(t, s.Tidy(t.Context()))
		// IDs of every length, arriving in any order, make SQLite move rows between pages.
		random := rand.New(rand.NewPCG(1, 2))
		var ids []string
		for _, n := range random.Perm(3000) {
			ids = append(ids, strconv.Itoa(n)+[]string{"doomed", "spared"}[n%2]+strings.Repeat("z", random.IntN(90)))
		}
		add(t, s, ids...)
		must(t, s.Erase(t.Context(), func(tx *Tx) error {
			tx.Exec(`DELETE FROM members WHERE id GLOB '*doomed*'`)
			return nil
		}))
		if log := contentsOf(t, path).log; log != "" {
			t.Errorf("the log has %d bytes", len(log))
		}
		for range 24 {
			time.Sleep(time.Hour)
			must(t, s.Tidy(t.Context()))
		}
		if folderHolds(t, path, "doomed") || !folderHolds(t, path, "spared") {
			t.Error("want only the others in the file")
		}
	})
}

func TestAClockThatLeapsIsBelievedAfterItsProbation(t *testing.T) {
	path := newPath(t)
	synctest.Test(t, func(t *testing.T) {
		must(t, open(t, path, "").Close())
		time.Sleep(31 * 24 * time.Hour)

		// The probation is of running time, summed over restarts.
		for _, run := range []struct {
			length   time.Duration
			believed bool
		}{{probation / 2, false}, {probation/2 - time.Minute, false}, {time.Minute, true}} {
			s := open(t, path, "")
			time.Sleep(run.length)
			if s.DeleteBefore().Equal(time.Now()) != run.believed {
				t.Errorf("after %v more, it deletes by %v", run.length, s.DeleteBefore())
			}
			must(t, s.Close())
			time.Sleep(probation)
		}
	})
}
