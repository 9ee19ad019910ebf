package judge

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"pondbot/bot/contest"
	"pondbot/bot/judge/internal/handout"
	"pondbot/engine/judge"
)

const testsUsage = `Usage: pondbot tests GAME [flags] --out FOLDER

Writes the task of frogs, stones, kuru or cards in three languages, with starter programs.
Kuru and cards also get their test sets as .in and .ans files, and stones its library for C and Pascal.

`

// Tests is `pondbot tests`.
func Tests(args []string, streams contest.Streams) error {
	var t task
	flags := flag.NewFlagSet("pondbot tests", flag.ContinueOnError)
	folder := flags.String("out", "", "the `folder` to write into")
	switch rest, err := t.parse(flags, testsUsage, args, streams.Out); {
	case err != nil:
		return err
	case len(rest) > 0 || *folder == "":
		return fmt.Errorf("name one folder, as in: pondbot tests %s --out FOLDER", t.game)
	}
	if err := os.MkdirAll(*folder, 0o777); err != nil {
		return err
	}
	written, kept, err := handout.Write(*folder, t.game, t.rules)
	if err != nil {
		return err
	}
	tests := 0
	switch t.game {
	case "kuru":
		tests, err = writeSets(*folder, judge.KuruSets(t.seed))
	case "cards":
		tests, err = writeSets(*folder, judge.CardsSets(t.seed))
	}
	if err != nil {
		return err
	}
	if tests > 0 {
		written = append(written, fmt.Sprintf("and %d tests as .in and .ans files", tests))
	}
	fmt.Fprintf(streams.Out, "Wrote into %s: %s\n", *folder, strings.Join(written, ", "))
	if len(kept) > 0 {
		fmt.Fprintf(streams.Out, "Kept as they were: %s\n", strings.Join(kept, ", "))
	}
	return nil
}

// answered is a test with one right output.
type answered interface {
	fmt.Stringer
	Answer() string
}

// writeSets names a file by the numbers that the judge reports: 03-name-02.in is test 2 of set 3.
func writeSets[Input answered](folder string, sets []judge.Set[Input]) (tests int, err error) {
	for i, set := range sets {
		for j, in := range set.Inputs {
			stem := filepath.Join(folder, fmt.Sprintf("%02d-%s-%02d", i+1, set.Name, j+1))
			if err := errors.Join(os.WriteFile(stem+".in", []byte(in.String()), 0o666), os.WriteFile(stem+".ans", []byte(in.Answer()), 0o666)); err != nil {
				return 0, err
			}
			tests++
		}
	}
	return tests, nil
}
