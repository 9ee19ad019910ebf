package commands_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/ncruces/go-sqlite3"
)

// Format 2 had a checksum on each page, which any other program's write spoiled.
func TestAFormat2FileThatAnotherProgramHasWrittenOpens(t *testing.T) {
	const fixture = "state-v2.db"
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("testdata")); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(folder, fixture)
	other, err := sqlite3.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(other.Exec(`VACUUM; CREATE TABLE notes (note)`), other.Close()); err != nil {
		t.Fatal(err)
	}
	openFixture(t, path)
}
