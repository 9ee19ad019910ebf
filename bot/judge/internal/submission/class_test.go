package submission_test

import (
	"archive/zip"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"pondbot/bot/judge/internal/submission"
)

type files = map[string]string

const program = "print(input())\n"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func zipOf(t *testing.T, contents files) string {
	t.Helper()
	return zipInOrder(t, contents, slices.Sorted(maps.Keys(contents)))
}

func zipInOrder(t *testing.T, contents files, names []string) string {
	t.Helper()
	var packed strings.Builder
	archive := zip.NewWriter(&packed)
	for _, name := range names {
		file, err := archive.Create(name)
		must(t, err)
		_, err = file.Write([]byte(contents[name]))
		must(t, err)
	}
	must(t, archive.Close())
	return packed.String()
}

// folderOf takes a name that ends in a slash for an empty folder, as a zip does.
func folderOf(t *testing.T, contents files) string {
	t.Helper()
	folder := t.TempDir()
	for name, text := range contents {
		path := filepath.Join(folder, name)
		if strings.HasSuffix(name, "/") {
			must(t, os.MkdirAll(path, 0o700))
			continue
		}
		must(t, errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)))
	}
	return folder
}

func zipped(t *testing.T, contents files) string {
	t.Helper()
	return filepath.Join(folderOf(t, files{"class.zip": zipOf(t, contents)}), "class.zip")
}

// rows has each pupil's name, and then their files or the cause.
func rows(t *testing.T, location string, outputs ...string) (all []string) {
	t.Helper()
	class, err := submission.Open(location, outputs...)
	must(t, err)
	defer class.Close()
	for _, pupil := range class.Pupils {
		handedIn, err := pupil.Files()
		var names []string
		for _, file := range handedIn {
			names = append(names, file.Name)
		}
		if err != nil {
			names = []string{err.Error()}
		}
		all = append(all, pupil.Name+": "+strings.Join(slices.Sorted(slices.Values(names)), " "))
	}
	return all
}

func wantRows(t *testing.T, got []string, want ...string) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestAFolderAndItsZipGiveEachPupilOneRow(t *testing.T) {
	for name, c := range map[string]struct {
		files files
		want  []string
	}{
		"Moodle with folders": {files{
			"Žák 1_7_assignsubmission_file/a.py":                  program,
			"Žák 1_7_assignsubmission_onlinetext/onlinetext.html": "",
			"Žák 1_8_assignsubmission_file_/b.py":                 program,
			"Žák 2_9_assignsubmission_file/":                      "",
		}, []string{"Žák 1 (7): a.py onlinetext.html", "Žák 1 (8): b.py", "Žák 2: "}},
		"Moodle without folders": {files{
			"Žák 1_7_assignsubmission_file_main.py":  program,
			"Žák 1_7_assignsubmission_file_logic.py": "",
			"Žák 2_8_assignsubmission_file_a.zip":    zipOf(t, files{"a.py": program}),
		}, []string{"Žák 1: logic.py main.py", "Žák 2: a.zip/a.py"}},
		"Moodle's zip in a folder": {files{
			"download.zip": zipOf(t, files{"p1_7_assignsubmission_file/a.py": program}),
			"late.py":      program,
		}, []string{"late: late.py", "p1: a.py"}},
		"gathered by hand": {files{
			"p10.py": program, "p2/a.py": program,
			"p3.zip":    zipOf(t, files{"in.zip": zipOf(t, files{"a.py": program})}),
			"notes.txt": "", "hra.h": "", ".DS_Store": "", "__MACOSX/._p10.py": "",
		}, []string{"p2: a.py", "p3: p3.zip/in.zip/a.py", "p10: p10.py"}},
		"clutter": {files{
			"p1/a.py": program, "p1/a.py~": program, "p1/.idea/b.py": program, "p1/__pycache__/a.pyc": "",
			"p1/mine/pyvenv.cfg": "", "p1/mine/bin/b.py": program, "p1/cmake-build-debug/id.c": "",
		}, []string{"p1: a.py"}},
		"a loose module": {files{
			"p1.py": "import logic\n" + program, "logic.py": "def f(): pass", "p2.py": "import p1\n" + program,
		}, []string{"p1: logic.py p1.py", "p2: p2.py"}},
	} {
		t.Run(name, func(t *testing.T) {
			wantRows(t, rows(t, folderOf(t, c.files)), c.want...)
			wantRows(t, rows(t, zipped(t, c.files)), c.want...)
		})
	}
}

// The order of a pupil's files decides which of two copies is judged, and which file a cause names first.
func filesInOrder(t *testing.T, location string) (names []string) {
	t.Helper()
	class, err := submission.Open(location)
	must(t, err)
	defer class.Close()
	handedIn, err := class.Pupils[0].Files()
	must(t, err)
	for _, file := range handedIn {
		names = append(names, file.Name)
	}
	return names
}

func TestAZipPackedInAnyOrderIsReadLikeItsFolder(t *testing.T) {
	contents := files{"p1/a.py": "", "p1/b.py": "", "p1/a/bc.py": "", "p1/a-/c.py": "", "p2/a.py": ""}
	want := []string{"a.py", "b.py", "a/bc.py", "a-/c.py"}
	wantRows(t, filesInOrder(t, folderOf(t, contents)), want...)

	names := slices.Sorted(maps.Keys(contents))
	for range 2 {
		folder := folderOf(t, files{"class.zip": zipInOrder(t, contents, names)})
		wantRows(t, filesInOrder(t, filepath.Join(folder, "class.zip")), want...)
		slices.Reverse(names)
	}
}

func TestLoosePartsComeInTheSameOrderEveryTime(t *testing.T) {
	class := folderOf(t, files{
		"A.java": "class A { public static void main(String[] a) { new Deck(System.in); } }",
		"B.java": "class Deck {}", "C.java": "class Deck {}", "D.java": "class Deck {}",
	})
	for range 20 {
		wantRows(t, filesInOrder(t, class), "B.java", "C.java", "D.java", "A.java")
	}
}

func TestAZipAsWindowsOrAMacMakesIt(t *testing.T) {
	class := zipped(t, files{"3A\\\xa6\xa0k 1\\a.py": program, "3A/Z\u030ca\u0301k 2/a.py": program})
	wantRows(t, rows(t, class), "Žák 1: a.py", "Žák 2: a.py")
}

func TestAZipPastALimitCostsOnlyItsOwnerTheirMark(t *testing.T) {
	many := files{}
	for i := range 2001 {
		many[fmt.Sprint(i)] = ""
	}
	deep := zipOf(t, files{"a.py": program})
	for range 4 {
		deep = zipOf(t, files{"z.zip": deep})
	}
	wantRows(t, rows(t, folderOf(t, files{
		"absolute.zip": zipOf(t, files{"/a.py": program}),
		"deep.zip":     deep,
		"fine.zip":     zipOf(t, files{"a.py": program}),
		"large.zip":    zipOf(t, files{"a.py": strings.Repeat(" ", 33<<20)}),
		"many.zip":     zipOf(t, many),
		"outside.zip":  zipOf(t, files{`..\fine\a.py`: program}),
	})),
		"absolute: absolute.zip has an entry that points outside it: /a.py",
		"deep: deep.zip/z.zip/z.zip/z.zip/z.zip lies inside more than 3 other zips",
		"fine: fine.zip/a.py",
		"large: with large.zip/a.py it unpacks to more than 32 MB",
		"many: there are more than 2000 files",
		"outside: outside.zip has an entry that points outside it: ../fine/a.py",
	)
}

func TestALinkDoesNotLeadToAClassmate(t *testing.T) {
	class := folderOf(t, files{"p1/a.py": program, "p2/": ""})
	if err := os.Symlink("../p1/a.py", filepath.Join(class, "p2", "a.py")); err != nil {
		t.Skip(err)
	}
	wantRows(t, rows(t, class), "p1: a.py", "p2: ")
}

func TestTheJudgesOwnReportsAreNoPupil(t *testing.T) {
	class := folderOf(t, files{"p1.py": program, "reports/p1.py.txt": "Score: 10/10"})
	wantRows(t, rows(t, class, filepath.Join(class, "reports")), "p1: p1.py")
}
