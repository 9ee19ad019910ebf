package judge_test

import (
	"encoding/csv"
	"errors"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"pondbot/bot/judge"
)

// judgeClass gives the first four cells of each row of the CSV.
func judgeClass(t *testing.T, folder string, args ...string) (rows []string, out string, err error) {
	t.Helper()
	marks := filepath.Join(t.TempDir(), "marks.csv")
	flags := []string{"--time", "60", "--each", folder, "--out", marks}
	if judge.Confinement() != nil {
		flags = append(flags, "--trust")
	}
	out, err = run("judge", append(flags, args...)...)
	records, csvErr := csv.NewReader(strings.NewReader(read(t, marks))).ReadAll()
	if csvErr != nil {
		t.Fatal(csvErr)
	}
	for _, record := range records {
		rows = append(rows, strings.Join(record[:4], "|"))
	}
	return rows, out, err
}

func TestRightProgramsGetFullMarks(t *testing.T) {
	for _, c := range []struct {
		tool, file string
		flags      []string
	}{
		{"python3", "kuru/naive.py", nil},
		{"fpc", "cards/files.pas", []string{"--files"}},
		{"gcc", "stones/library.c", nil},
		{"fpc", "stones/library.pas", nil},
	} {
		t.Run(c.file, func(t *testing.T) {
			needs(t, c.tool)
			t.Parallel()
			game, name, _ := strings.Cut(c.file, "/")
			folder := folderOf(t, map[string]string{name: read(t, "testdata", c.file)})
			rows, out, err := judgeClass(t, folder, append(c.flags, game)...)
			if err != nil || !strings.HasSuffix(rows[1], "|10") {
				t.Errorf("%v\n%s", err, out)
			}
		})
	}
}

func TestAClassAsItIsHandedIn(t *testing.T) {
	needs(t, "gcc", "g++", "go")
	t.Parallel()
	const neverRight = "#include <stdio.h>\nint main() { puts(\"Nema reseni\"); }\n"
	folder, reports := folderOf(t, map[string]string{
		"007.C":            "\ufeff" + neverRight,
		"=pupil1 (new).c":  "int main() { return missing; }",
		"pupil4_test.go":   "package main\nfunc main() { println(\"debugging\") }",
		"notes.txt":        "",
		"hra.pas":          "unit hra;",
		".hidden/pupil3.c": neverRight,
		"Žák 2_41_assignsubmission_file/main.cpp": neverRight,
	}), t.TempDir()
	rows, out, err := judgeClass(t, folder, "kuru", "--reports", reports)
	want := []string{
		"\ufeffpupil|file|language|score", "'=pupil1 (new)|'=pupil1 (new).c|C|0", "'007|007.C|C|0",
		"pupil4_test|pupil4_test.go|Go|0", "Žák 2|Žák 2_41_assignsubmission_file/main.cpp|C++|0",
	}
	if diff := cmp.Diff(want, rows); diff != "" || !errors.Is(err, judge.ErrLostMarks) {
		t.Errorf("%v (-want +got):\n%s", err, diff)
	}
	wantParts(t, out, "does not compile: =pupil1 (new).c:1", "there is no such line",
		"Full marks: 0 of 4", "Passed over: notes.txt", "Passed over: hra.pas")
	wantParts(t, read(t, reports, "007.C.txt"), "the order 1 fits", "Score: 0/10")
}

func TestAMissingCompilerIsNotThePupilsFault(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	rows, out, err := judgeClass(t, folderOf(t, map[string]string{"pupil1.pas": "begin end."}), "cards")
	if !errors.Is(err, judge.ErrCannotJudge) || rows[1] != "pupil1|pupil1.pas|Pascal|" {
		t.Errorf("%v, %q", err, rows)
	}
	wantParts(t, out, "not judged: found no fpc")
}
