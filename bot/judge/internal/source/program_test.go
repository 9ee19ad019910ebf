package source_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"pondbot/bot/judge/internal/handout"
	"pondbot/bot/judge/internal/source"
)

type files = map[string]string

// found is the entry and then its parts, or else the cause.
func found(handedIn files) string {
	var all []*source.File
	for _, name := range slices.Sorted(maps.Keys(handedIn)) {
		all = append(all, source.NewFile(name, name, []byte(handedIn[name])))
	}
	program, err := source.Find(all)
	if err != nil {
		return err.Error()
	}
	names := []string{program.Entry.Name}
	for _, part := range program.Parts {
		names = append(names, part.Name)
	}
	return strings.Join(names, " ")
}

func TestTheOneProgramIsFound(t *testing.T) {
	const (
		python = "print(input())\n"
		c      = "int main() { scanf(\"\"); }"
		java   = "class Main { public static void main(String[] a) { new Deck(System.in); } }"
	)
	starter := string(handout.Starters()["_files/kuru/starter.py"])
	for name, c := range map[string]struct {
		files files
		want  string
	}{
		"a module": {files{"z.py": "import logic\n" + python, "logic.py": "def f(): pass"}, "z.py logic.py"},
		"a module that runs": {
			files{"main.py": "import a\na.f()", "a.py": "if __name__ == '__main__': input()"}, "main.py a.py",
		},
		"a test":             {files{"a.py": python, "test_a.py": "import a\n" + python}, "a.py"},
		"a generator":        {files{"a.py": python, "gen.py": "print(1)"}, "a.py"},
		"an editor's sample": {files{"kuru.py": python, "main.py": "if True:\n  print('Hi')"}, "kuru.py"},
		"the starter":        {files{"mine.c": c, "starter.py": starter}, "mine.c"},
		"a copy":             {files{"a (1).py": python, "a.py": python}, "a (1).py"},
		"saved by Notepad":   {files{"a.py.txt": "\ufeff" + python}, "a.py"},
		"linked sources":     {files{"a.c": c, "b.c": "int f() {}", "b.h": "int f();"}, "a.c b.c"},
		"an included source": {files{"a.c": "#include \"b.c\"\n" + c, "b.c": "int f() {}"}, "a.c"},
		"main in a comment":  {files{"a.c": c, "b.c": "/* int main() { scanf(); } */"}, "a.c b.c"},
		"no main to be seen": {files{"a.c": "#include \"gone.c\""}, "a.c"},
		"Java's classes": {
			files{"Main.java": java, "Deck.java": "class Deck {}", "Old.java": "class Old {}"}, "Main.java Deck.java",
		},
		"a unit": {
			files{"p.lpr": "program p; uses U; begin end.", "u.pas": "unit u; readln"}, "p.lpr u.pas",
		},
		"an empty file": {files{"a.c": "\r\n"}, "there is no main program in a.c"},
		"only units":    {files{"u.pas": "unit u;"}, "there is no main program in u.pas"},
		"two programs": {
			files{"a.py": python, "b.c": c},
			"there is more than one program: a.py and b.c. Leave only the one to be judged",
		},
		"a foreign language":  {files{"A.cs": "a", "B.cs": "b"}, "A.cs"},
		"nothing but a photo": {files{"a.jpg": ""}, "there is no source file, only a.jpg"},
	} {
		if got := found(c.files); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
