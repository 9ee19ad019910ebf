package storage

import (
	"os"
	"testing"
	"testing/synctest"
	"time"
)

// killConverting kills a start some time after it has begun to convert the file, and reports whether it had finished by then.
func (p *pond) killConverting(after time.Duration) (finished bool) {
	child := p.child()
	p.check(child.Start())
	exited := make(chan error, 1)
	go func() { exited <- child.Wait() }()
	for len(exited) == 0 && !exists(p.path+"-unfinished") {
		time.Sleep(100 * time.Microsecond)
	}
	time.Sleep(after)
	_ = child.Process.Kill() // it may have exited
	err := <-exited
	if child.ProcessState.Exited() {
		p.check(err)
	}
	return err == nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func TestAKillAtAnyMomentOfAConversionLosesNothing(t *testing.T) {
	var format2 []byte
	synctest.Test(t, func(t *testing.T) {
		p := upgraded(t)
		p.stop()
		format2 = p.onDisk()
	})
	conversions := []struct {
		name, key string
		file      []byte
	}{
		{"migrating", "", readFile(t, "testdata/format1.db")},
		{"migrating and encrypting", "the key of this pond", readFile(t, "testdata/format1.db")},
		{"encrypting", "the key of this pond", format2},
	}
	for _, c := range conversions[:sized(len(conversions), 1)] {
		// The kills come later and later until one is too late, and all over again if none has hit the conversion itself.
		for midway, sweeps := 0, 0; midway == 0; sweeps++ {
			if sweeps == 20 {
				t.Fatalf("%s: no kill came in the middle", c.name)
			}
			for after, finished := time.Duration(0), false; !finished; after += time.Millisecond + after*time.Duration(sized(1, 8))/2 {
				killed := pondFrom(t, c.file)
				killed.key = c.key
				if finished = killed.killConverting(after); exists(killed.path + "-unfinished") {
					midway++
				}
				synctest.Test(t, func(t *testing.T) {
					time.Sleep(time.Until(upgradeTime))
					p := pondOn(t, killed.path)
					p.key = c.key
					p.start().wantFormat1Results()
					if exists(p.path+"-unfinished") || p.holds("pupil") != (c.key == "") {
						t.Errorf("%s, killed after %v: a draft or plain text is left", c.name, after)
					}
				})
			}
		}
	}
}
