package storage

import (
	"errors"
	"os"
	"strconv"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"pondbot/commands/chat"
)

// killConverting kills a start some time after it has begun to convert the file.
// It reports whether it had finished by then.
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
		// The kills come later and later until one is too late, and all over again if none has hit the conversion.
		later := func(after time.Duration) time.Duration {
			return after + time.Millisecond + after*time.Duration(sized(1, 8))/2
		}
		for midway, sweeps := 0, 0; midway == 0; sweeps++ {
			if sweeps == 20 {
				t.Fatalf("%s: no kill came in the middle", c.name)
			}
			for after, finished := time.Duration(0), false; !finished; after = later(after) {
				killed := pondFrom(t, c.file)
				killed.key = c.key
				finished = killed.killConverting(after)
				if exists(killed.path + "-unfinished") {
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

// The file and its log, as they are when a reply is returned, are what a kill at that moment would leave.
func TestAMoveIsOnDiskByTheTimeItIsConfirmed(t *testing.T) {
	p := newPond(t).start()
	type moment struct {
		board     string
		file, log []byte
	}
	moments := make([]moment, sized(20, 5))
	var players sync.WaitGroup
	for n := range moments {
		players.Go(func() {
			pupil := p.member(numbered("pupil", n), strconv.Itoa(n))
			pupil.triesTyping("stones start", "position:5 90", "first:me")
			reply := pupil.triesTyping("stones move", "from:90", "to:80")
			// So few commits leave the file itself alone, and only add to the log.
			log, _ := os.ReadFile(p.path + "-wal")
			file, _ := os.ReadFile(p.path)
			moments[n] = moment{pupil.triesTyping("game show").Plain().Text, file, log}
			if reply.Outcome != chat.Answered {
				t.Errorf("the move was %s", reply.Outcome)
			}
		})
	}
	players.Wait()
	for n, m := range moments {
		crashed := newPond(t)
		p.check(errors.Join(os.WriteFile(crashed.path, m.file, 0o600), os.WriteFile(crashed.path+"-wal", m.log, 0o600)))
		pupil := crashed.start().member(numbered("pupil", n), strconv.Itoa(n))
		if got := pupil.types("game show").Plain().Text; got != m.board {
			t.Errorf("the board was:\n%s\nand came back as:\n%s", m.board, got)
		}
		crashed.stop()
	}
}
