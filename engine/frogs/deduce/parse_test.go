package deduce

import (
	"errors"
	"strings"
	"testing"
)

const clean = "3x5 233=1,0 121=0,2 132=1,1"

func TestATaskAsPeopleTypeIt(t *testing.T) {
	for _, typed := range []string{
		clean, "`" + clean + "`", "```text\n" + clean + "\n```", "\ufeff" + clean + ".", "task: " + clean,
		"3X5\r\n233=1,0\r\n\r\n121=0,2\r\n132=1,1\r\n", "3 × 5: 233 = 1, 0; 121 = 0, 2; 132 = 1, 1",
		"3x5\n2 3 3 = 1 0\n1 2 1 = 0 2\n1 3 2 = 1 1", "3x5\u00a0233:1/0\t121:0/2, 132:1/1",
	} {
		if got, err := Parse(typed); err != nil || got.String() != clean {
			t.Errorf("%q reads as %v, %v", typed, got, err)
		}
	}
}

func TestWhatIsNotATaskIsRefusedWithItsCause(t *testing.T) {
	for typed, want := range map[string]ParseError{
		"":                                    {Flaw: NoSize},
		"112=1,0 234=0,2":                     {Flaw: NoSize},
		"6x8 112233=1,0":                      {Flaw: BadSize},
		"99999999999999999999x4":              {Flaw: BadSize},
		"3x4 112=1,0 234":                     {Flaw: NotARow, Row: 2},
		"3x4 112=1,05":                        {Flaw: NotARow, Row: 1},
		clean + " 7":                          {Flaw: NotARow, Row: 4},
		"3x4 112=1,0 235=0,2":                 {Flaw: BadGuess, Row: 2},
		"3x4 1123=1,0":                        {Flaw: BadGuess, Row: 1},
		"3x4 112=2,1":                         {Flaw: BadAnswer, Row: 1},
		"3x4 112=3,0":                         {Flaw: GivenAway, Row: 1},
		"3x4" + strings.Repeat(" 112=1,0", 9): {Flaw: TooManyRows},
		"3x4 112=1,0 112=0,1":                 {Flaw: NoCode},
		"3x4 112=1,0":                         {Flaw: SeveralCodes},
	} {
		_, err := Parse(typed)
		if got, ok := errors.AsType[*ParseError](err); !ok || got.Flaw != want.Flaw || got.Row != want.Row {
			t.Errorf("%q: got %v, want %v", typed, err, &want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(clean)
	f.Fuzz(func(t *testing.T, typed string) {
		if task, err := Parse(typed); err == nil {
			checkSolution(t, Restore(task.String()))
		}
	})
}
