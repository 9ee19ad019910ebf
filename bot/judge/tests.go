package judge

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"pondbot/bot/contest"
	"pondbot/bot/judge/internal/handout"
	"pondbot/engine/judge"
)

// Tests is `pondbot tests`.
type Tests struct {
	Task
	Seed   uint64 `default:"1" help:"The number that the random tests are made from."`
	Folder string `name:"out" required:"" placeholder:"FOLDER" help:"The folder to write into."`
}

// Help follows the subcommand's summary.
func (*Tests) Help() string {
	return "The task is in three languages. Kuru and cards also get their test sets as .in and .ans files, " +
		"and stones its library for C and Pascal."
}

// Run writes the files.
func (t *Tests) Run(streams contest.Streams) error {
	if err := t.check(); err != nil {
		return err
	}
	if err := os.MkdirAll(t.Folder, 0o777); err != nil {
		return err
	}
	written, kept, err := handout.Edition{Rules: t.rules(), Language: t.language()}.Write(t.Folder, t.Game)
	if err != nil {
		return err
	}
	tests := 0
	switch t.Game {
	case "kuru":
		tests, err = writeSets(t.Folder, judge.KuruSets(t.Seed))
	case "cards":
		tests, err = writeSets(t.Folder, judge.CardsSets(t.Seed))
	}
	if err != nil {
		return err
	}
	if tests > 0 {
		written = append(written, fmt.Sprintf("and %d tests as .in and .ans files", tests))
	}
	fmt.Fprintf(streams.Out, "Wrote into %s: %s\n", t.Folder, strings.Join(written, ", "))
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
			inputErr := os.WriteFile(stem+".in", []byte(in.String()), 0o666)
			answerErr := os.WriteFile(stem+".ans", []byte(in.Answer()), 0o666)
			if err := errors.Join(inputErr, answerErr); err != nil {
				return 0, err
			}
			tests++
		}
	}
	return tests, nil
}
