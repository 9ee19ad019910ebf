package session

import (
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"
)

func TestAClockThatLeapsIsBelievedAfterItsProbation(t *testing.T) {
	path := filepath.Join(t.TempDir(), "state.db")
	synctest.Test(t, func(t *testing.T) {
		s := open(t, path)
		put(t, s, "1", "a", "doomed", Terms{Until: time.Now().AddDate(0, 0, 10)})
		must(t, s.Close())
		time.Sleep(31 * 24 * time.Hour)

		// The probation is of running time, summed over restarts.
		for _, run := range []struct {
			length time.Duration
			kept   bool
		}{{probation / 2, true}, {probation/2 - time.Minute, true}, {time.Minute, false}} {
			s = open(t, path)
			wantWords(t, s, "1")
			time.Sleep(run.length)
			s.Sweep()
			must(t, s.Close())
			if folderHolds(t, path, "doomed") != run.kept {
				t.Errorf("after %v more, want kept=%t", run.length, run.kept)
			}
			time.Sleep(probation)
		}
	})
}
