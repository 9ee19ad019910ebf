package judge

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	encoding "golang.org/x/text/encoding/unicode"

	"pondbot/engine/kuru"
)

// threeVerdicts has the answer "2 3 1", "Vice reseni", "Nema reseni".
var threeVerdicts = KuruInput{written(3, "122 223"), written(2, "112"), written(2, "111 211")}

func TestKuruOutputsAsPeopleSaveThem(t *testing.T) {
	encoder := encoding.UTF16(encoding.LittleEndian, encoding.UseBOM).NewEncoder()
	utf16, err := encoder.String("2 3 1\r\nVice reseni\r\nNema reseni\r\n")
	if err != nil {
		t.Fatal(err)
	}
	for _, output := range []string{
		threeVerdicts.Answer(), utf16,
		"\ufeff2 3 1 \r\nVice reseni \r\nNema reseni\x1a",
		"\n  2\t3\u00a01\n\nVICE  RESENI\rNemá řešení\n\n\n",
		"02 03 01\nVice reseni\nNema reseni",
	} {
		if m := threeVerdicts.Check([]byte(output)); m != nil {
			t.Errorf("%q is refused: %+v", output, m.Mistake)
		}
	}
}

func TestKuruMistakes(t *testing.T) {
	// first places a mistake in the first puzzle, and on the first line of the output.
	first := func(fault Fault, got string, m KuruMistake) KuruMistake {
		m.Mistake = Mistake{Fault: fault, Line: 1, Got: got}
		m.Puzzle = 1
		m.InputLine = 2
		return m
	}
	for output, want := range map[string]KuruMistake{
		"":            first(MissingLine, "", KuruMistake{}),
		"2 3":         first(WrongLength, "2 3", KuruMistake{Length: 2}),
		"1 2 0":       first(NoSuchAnimal, "1 2 0", KuruMistake{Animal: 0, Place: 3}),
		"2 3 2":       first(RepeatedAnimal, "2 3 2", KuruMistake{Animal: 2, Place: 3, OtherPlace: 1}),
		"2 1 3":       first(BrokenStatement, "2 1 3", KuruMistake{Animal: 1, Place: 2, Statement: 2}),
		"3 1 2":       first(BrokenStatement, "3 1 2", KuruMistake{Animal: 3, Place: 1, Statement: 1, Inverse: true}),
		"Vice reseni": first(HasOneSolution, "Vice reseni", KuruMistake{Witness: kuru.Order{2, 3, 1}}),
		"Nema reseni": first(HasSolution, "Nema reseni", KuruMistake{Witness: kuru.Order{2, 3, 1}}),
		"[2, 3, 1]":   {Mistake: Mistake{StrangeWord, 1, "[2, 3, 1]", "[2,"}, Puzzle: 1, InputLine: 2},

		"2 3 1\n\n1 2": {
			Mistake: Mistake{NotTheOnlyOrder, 3, "1 2", ""},
			Puzzle:  2, InputLine: 6, Place: 1, Witness: kuru.Order{2, 1},
		},
		"2 3 1\n2 1": {
			Mistake: Mistake{NotTheOnlyOrder, 2, "2 1", ""},
			Puzzle:  2, InputLine: 6, Place: 1, Witness: kuru.Order{1, 2},
		},
		"2 3 1\nVice reseni\nVice reseni": {
			Mistake: Mistake{HasNoSolution, 3, "Vice reseni", ""},
			Puzzle:  3, InputLine: 9,
		},
		"2 3 1 Vice reseni\nNema reseni":     first(LineBreaks, "2 3 1 Vice reseni", KuruMistake{}),
		"2 3 1\nVice reseni\nNema reseni\nx": {Mistake: Mistake{ExtraLine, 4, "x", ""}},
	} {
		got := threeVerdicts.Check([]byte(output))
		if diff := cmp.Diff(&want, got, cmpopts.IgnoreTypes(kuru.Explanation{})); diff != "" {
			t.Errorf("%q (-want +got):\n%s", output, diff)
		}
	}
}

func checkContestPuzzles(t *testing.T, in KuruInput) {
	t.Helper()
	read, err := kuru.Parse(strings.NewReader(in.String()))
	sameSize := func(a, b kuru.Puzzle) bool { return a.Doors == b.Doors && len(a.Statements) == len(b.Statements) }
	if err != nil || !slices.EqualFunc(read, in, sameSize) {
		t.Fatalf("the input does not read back (%v):\n%.200s", err, in)
	}
	for _, p := range in {
		if p.Doors > maxKuru || len(p.Statements) < 1 || len(p.Statements) > maxKuru {
			t.Errorf("%d doors and %d statements are outside the contest's limits", p.Doors, len(p.Statements))
		}
	}
}

func TestEveryKuruSetHasEveryVerdictWithinTheLimits(t *testing.T) {
	for seed := range uint64(3) {
		for _, set := range KuruSets(seed) {
			seen := map[kuru.Verdict]bool{}
			for _, in := range set.Inputs {
				checkContestPuzzles(t, in)
				for _, p := range in {
					seen[p.Solve().Verdict] = true
				}
			}
			if len(seen) != 3 {
				t.Errorf("seed %d: %s has only the verdicts %v", seed, set.Name, seen)
			}
		}
	}
}

// The task promises these sizes to pupils.
func TestKuruSetsKeepTheTasksPromises(t *testing.T) {
	for seed := range uint64(10) {
		for i, set := range KuruSets(seed) {
			for _, in := range set.Inputs {
				doors := slices.MaxFunc(in, func(a, b kuru.Puzzle) int { return a.Doors - b.Doors }).Doors
				if len(in) > 300 || i < 6 && doors > 6 || doors > 100 && len(in) > 2 {
					t.Errorf("seed %d: %s has %d puzzles of up to %d doors", seed, set.Name, len(in), doors)
				}
			}
		}
	}
}

func TestKuruFilesDifferAndPointIntoThemselves(t *testing.T) {
	in := KuruFile(1)
	checkContestPuzzles(t, in)
	if size := len(in.String()); len(in) != 140 || size < 60_000 || size > 100_000 {
		t.Errorf("%d puzzles in %d bytes", len(in), size)
	}
	if in.String() != KuruFile(1).String() || in.Check([]byte(KuruFile(2).Answer())) == nil {
		t.Error("a file must depend on its seed, and on nothing else")
	}
	answer := strings.SplitAfter(in.Answer(), "\n")
	m := in.Check([]byte(strings.Join(answer[:99], "")))
	got := strings.Split(in.String(), "\n")[m.InputLine]
	want := in[99].Statements[0].String()
	if m.Puzzle != 100 || got != want {
		t.Errorf("puzzle %d starts with %q, want puzzle 100 and %q", m.Puzzle, got, want)
	}
}

func TestSmallerKuruInputsAreSmallerAndLegal(t *testing.T) {
	for _, in := range KuruSets(1)[4].Inputs {
		for smaller := range in[:6].Smaller() {
			checkContestPuzzles(t, smaller)
			doors := func(in KuruInput) (sum int) {
				for _, p := range in {
					sum += p.Doors + len(p.Statements)
				}
				return sum
			}
			if doors(smaller) >= doors(in[:6]) {
				t.Fatalf("no smaller:\n%s", smaller)
			}
		}
	}
}
