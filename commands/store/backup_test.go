package store

import (
	"context"
	"errors"
	"os"
	"strconv"
	"sync"
	"testing"
)

func TestABackupDuringPlayIsOneMoment(t *testing.T) {
	const rows = 40
	path := newPath(t)
	s := open(t, path, "")
	rewriteAll := func(tx *Tx) error {
		tx.Exec(`DELETE FROM members`)
		version := meta(tx, "version") + 1
		setMeta(tx, "version", version)
		for i := range rows {
			tx.Exec(`INSERT INTO members VALUES (? || ' ' || ? || hex(zeroblob(500)))`, version, i)
		}
		return nil
	}
	must(t, s.Write(t.Context(), rewriteAll))
	ctx, stop := context.WithCancel(t.Context())
	var playing sync.WaitGroup
	defer playing.Wait()
	defer stop()
	playing.Go(func() {
		for ctx.Err() == nil {
			_ = s.Write(ctx, rewriteAll) // Err has what matters
		}
	})

	for i := range 5 {
		copied := path + strconv.Itoa(i)
		must(t, Check(Options{Path: path}))
		must(t, Backup(Options{Path: path}, copied, ""))
		var count, versions int
		must(t, open(t, copied, "").Read(ctx, func(tx *Tx) {
			tx.Query(`SELECT count(*), count(DISTINCT CAST(id AS INTEGER)) FROM members`).First(&count, &versions)
		}))
		if count != rows || versions != 1 {
			t.Errorf("backup %d has %d rows of %d versions", i, count, versions)
		}
	}
	must(t, s.Err())
}

func TestABackupOverwritesNothing(t *testing.T) {
	path := killed(t, "")
	must(t, os.WriteFile(path+".taken", []byte("precious"), ownerOnly))
	for _, target := range []string{path, path + ".taken"} {
		if err := Backup(Options{Path: path}, target, ""); err == nil {
			t.Errorf("%s was overwritten", target)
		}
	}
	if string(read(t, path+".taken")) != "precious" {
		t.Error("another file was changed")
	}
	if err := Backup(Options{Path: path + ".missing"}, path+".empty", ""); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("a backup of nothing: %v", err)
	}
}
