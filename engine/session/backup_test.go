package session

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
)

func TestABackupDuringPlayIsOneMoment(t *testing.T) {
	const records = 40
	path := filepath.Join(t.TempDir(), "state.db")
	s := openWithKey(t, path, "")
	rewriteAll := func(version int) {
		s.Visit("1", func(tx *Tx) {
			for i := range records {
				_ = words.Put(tx, strconv.Itoa(i), strings.Repeat(strconv.Itoa(version)+" ", 400), Terms{})
			}
		})
		s.Flush(t.Context())
	}
	rewriteAll(0)
	ctx, stop := context.WithCancel(t.Context())
	var playing sync.WaitGroup
	defer playing.Wait()
	defer stop()
	playing.Go(func() {
		for version := 1; ctx.Err() == nil; version++ {
			if rewriteAll(version); version%5 == 0 {
				s.Scrub(ctx)
			}
		}
	})

	for i := range 10 {
		copied := path + strconv.Itoa(i)
		must(t, Check(Options{Path: path}))
		must(t, Backup(Options{Path: path}, copied))
		openWithKey(t, copied, "").Visit("1", func(tx *Tx) {
			if all := slices.Collect(words.All(tx, "")); len(all) != records || len(slices.Compact(all)) != 1 {
				t.Errorf("backup %d mixes versions, or lacks records", i)
			}
		})
	}
	must(t, s.Err())
}

func TestABackupOverwritesNothing(t *testing.T) {
	path := goodFile(t)
	for _, neighbour := range []string{".taken", ".backup.new"} {
		must(t, os.WriteFile(path+neighbour, []byte("precious"), 0o600))
	}
	for _, target := range []string{path, path + ".taken"} {
		if err := Backup(Options{Path: path}, target); err == nil {
			t.Errorf("%s was overwritten", target)
		}
	}
	must(t, Backup(Options{Path: path}, path+".backup"))
	if string(read(t, path+".taken"))+string(read(t, path+".backup.new")) != "preciousprecious" {
		t.Error("another file was changed")
	}
	if err := Backup(Options{Path: path + ".missing"}, path+".empty"); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("a backup of nothing: %v", err)
	}
}
