package judge_test

import (
	"archive/zip"
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"pondbot/bot/judge"
)

func zipOf(t *testing.T, files map[string]string) string {
	t.Helper()
	var packed strings.Builder
	archive := zip.NewWriter(&packed)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		file, err := archive.Create(name)
		if err == nil {
			_, err = file.Write([]byte(files[name]))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return packed.String()
}

func TestWhatPupilsReallyHandInGetsFullMarks(t *testing.T) {
	t.Parallel()
	sample := func(name string) string { return read(t, "testdata/cards", name) }
	type files = map[string]string
	for name, c := range map[string]struct {
		tool  string
		files files
	}{
		"a module, beside an environment": {"python3", files{
			"main.py": sample("main.py"), "logic.py": sample("logic.py"),
			"venv/lib/tool.py": "print(input())", "env2/pyvenv.cfg": "", "env2/bin/activate_this.py": "print(input())",
		}},
		"only a zip": {"gcc", files{"work.zip": zipOf(t, files{"cards/main.c": sample("right.c")})}},
		"Java":       {"javac", files{"Main (1).java": sample("Main.java")}},
		"Lazarus": {"fpc", files{
			"project1.lpr": "program project1;\n{$mode objfpc}{$H+}\nuses Game;\n{$R *.res}\nbegin PlayCards end.",
			"project1.lpi": "<CONFIG/>", "Game.pas": sample("Game.pas"), "backup/project1.lpr": "begin readln end.",
		}},
		"Delphi": {"fpc", files{
			"Project1.dpr": "program Project1;\r\n{$APPTYPE CONSOLE}\r\n{$R *.res}\r\n" +
				"uses System.SysUtils, Game in 'Game.pas';\r\nbegin PlayCards; Readln end.\r\n",
			"Game.pas": sample("Game.pas"),
		}},
		"Crt": {"fpc", files{
			"a.pas": "uses crt, game; begin clrscr; PlayCards; readkey end.", "Game.pas": sample("Game.pas"),
		}},
		"files unless ONLINE_JUDGE": {"gcc", files{
			"a.c": cardsInC(t, "\n#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\n"),
		}},
		"a local array of 16 MB": {"gcc", files{"a.c": cardsInC(t, "volatile char big[16 << 20]; big[0] = 1;")}},
		"void main": {"gcc", files{
			"a.c": strings.NewReplacer("int main", "void main", "return 0;", `printf(" ");`).Replace(sample("right.c")),
		}},
		"C in several files": {"gcc", files{
			"main.c":     "#include \"Game.h\"\nint main(void) { return play(); }",
			"inc/game.h": "int play(void);", "game.h": "int play(void);",
			"src/game.c": strings.Replace(sample("right.c"), "main", "play", 1),
		}},
	} {
		t.Run(name, func(t *testing.T) {
			needs(t, c.tool)
			t.Parallel()
			class := t.TempDir()
			fill(t, filepath.Join(class, "pupil1"), c.files)
			rows, out, err := judgeClass(t, class, "cards")
			if err != nil || len(rows) != 2 || strings.Contains(out, "tried to") {
				t.Errorf("%v\n%s", err, out)
			}
		})
	}
}

func TestWhatCannotBeJudgedHasARowWithNoScoreAndACause(t *testing.T) {
	t.Parallel()
	class := folderOf(t, map[string]string{"download.zip": zipOf(t, map[string]string{
		"Jan Žák_11_assignsubmission_file/":          "",
		"Jan Žák_12_assignsubmission_file/main.rs":   "fn main() {}",
		"Pupil 3_13_assignsubmission_file/a.py":      "print(input())",
		"Pupil 3_13_assignsubmission_file/b.py":      "print(int(input()))",
		"Pupil 4_14_assignsubmission_file/work.docx": "",
		"Pupil 5_15_assignsubmission_file/work.rar":  "",
		"Pupil 6_16_assignsubmission_file/work.zip":  "cut short",
		"Pupil 7_17_assignsubmission_file/work.zip":  zipOf(t, map[string]string{"../../a.py": "print(input())"}),
	})})
	rows, out, err := judgeClass(t, filepath.Join(class, "download.zip"), "cards")
	var scores []string
	for _, row := range rows[1:] {
		cells := strings.Split(row, "|")
		scores = append(scores, cells[0]+"="+cells[3])
	}
	want := []string{"Jan Žák (11)=", "Jan Žák (12)=", "Pupil 3=", "Pupil 4=", "Pupil 5=", "Pupil 6=", "Pupil 7="}
	if diff := cmp.Diff(want, scores); diff != "" || !errors.Is(err, judge.ErrCannotJudge) {
		t.Errorf("%v (-want +got):\n%s", err, diff)
	}
	wantParts(t, out, "nothing was handed in", "cannot build Rust", "more than one program: a.py and b.py",
		"only work.docx", "unpack work.rar", "work.zip cannot be read", "points outside it",
		"Without a score: 7 of 7", "Full marks: 0 of 7")
}

func TestReadingAheadIsToldFromAMissingFlush(t *testing.T) {
	needs(t, "gcc")
	t.Parallel()
	frogs := func(flush, format string) string {
		return `#include <stdio.h>
			int main() { int a, b; do { puts("1 1 2 2"); ` + flush + ` }
			while (scanf("` + format + `", &a, &b) == 2); }`
	}
	class := folderOf(t, map[string]string{
		"ahead.c": frogs("fflush(stdout);", `%d %d\n`),
		"held.c":  frogs("", "%d %d"),
	})
	_, out, _ := judgeClass(t, class, "frogs", "--time", "0.2", "--seed", "1")
	wantParts(t, unwrapped(out),
		"ahead 0/10 too slow: The program reads past the end", "held 0/10 too slow: The program forgot to flush")
}

func TestReportsFollowTheLanguageButTheCSVAndTheLastLineDoNot(t *testing.T) {
	needs(t, "gcc")
	t.Setenv("LC_ALL", "sk_SK.UTF-8")
	class := folderOf(t, map[string]string{"pupil1.c": "int main() { return 3; }"})
	marks := filepath.Join(t.TempDir(), "marks.csv")
	for lang, want := range map[string]string{"": "skončil chybou", "cs": "návratovým kódem", "EN": "ended with"} {
		reports := t.TempDir()
		out, _ := run("judge", "cards", "--lang="+lang, "--each", class,
			"--out", marks, "--reports", reports, "--trust")
		wantParts(t, read(t, reports, "pupil1.c.txt"), want, "\nScore: 0/10\n")
		wantParts(t, read(t, marks), "crashed: The program ended with exit status 3")
		wantParts(t, out, "Full marks: 0 of 1")
	}
	slovak := read(t, handOut(t, t.TempDir(), "frogs"), "starter.py")
	czech := read(t, handOut(t, t.TempDir(), "frogs", "--lang", "cs"), "starter.py")
	english := read(t, handOut(t, t.TempDir(), "frogs", "--lang", "en"), "starter.py")
	if slovak == czech || czech == english || english == slovak {
		t.Errorf("the starters' comments do not differ:\n%s\n%s\n%s", slovak, czech, english)
	}
}
