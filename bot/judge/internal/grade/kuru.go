package grade

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"pondbot/bot/judge/internal/program"
	"pondbot/engine/judge"
	"pondbot/engine/kuru"
)

// Kuru is the Game of Kuru.
func Kuru(ctx context.Context, p program.Program, options Options) (Report, error) {
	b := batch{options, p, program.Files{InputName: "KURU.IN", OutputNames: []string{"KURU.OUT"}}}
	try := func(ctx context.Context, in judge.KuruInput) (outcome, error) {
		return b.try(ctx, in, func(output []byte) *Failure { return kuruFailure(in, in.Check(output)) })
	}
	report, shown, err := suite[judge.KuruInput]{options, judge.KuruSets(options.Seed), try, eachPuzzleAlone}.report(ctx)
	if err != nil || len(shown) < 2 {
		return report, err
	}
	if alone, err := try(ctx, shown[len(shown)-1:]); err == nil && alone.failure == nil && report.Failure.Verdict != TooSlow {
		report.Failure.Why = append(report.Failure.Why,
			"Given the last puzzle alone, the program is right. Check that it reads all of each puzzle, ends each line, and starts each puzzle afresh.")
	}
	return report, ctx.Err()
}

// eachPuzzleAlone lists the smallest first. Unlike halving, it waits for a program that hangs only once.
func eachPuzzleAlone(in judge.KuruInput) []judge.KuruInput {
	const most = 100
	alone := slices.Collect(slices.Chunk(in, 1))
	slices.SortStableFunc(alone, func(a, b judge.KuruInput) int {
		return cmp.Compare(a[0].Doors+len(a[0].Statements), b[0].Doors+len(b[0].Statements))
	})
	return alone[:min(len(alone), most)]
}

func kuruFailure(in judge.KuruInput, m *judge.KuruMistake) *Failure {
	switch {
	case m == nil:
		return nil
	case m.Fault == judge.ExtraLine:
		return extraLine(m.Mistake)
	}
	puzzle := in[m.Puzzle-1]
	failure := mistaken(m.Mistake, fmt.Sprintf("Puzzle %d, line %d of the output: %s", m.Puzzle, m.Line, kuruReason(puzzle, m)))
	switch {
	case m.Inverse:
		failure.Why = append(failure.Why, "The line gives each animal's door. It should give each door's animal.")
	case m.Fault == judge.NoSuchAnimal && m.Animal == 0:
		failure.Why = append(failure.Why, "Animals count from 1, and a door that no statement names needs one too.")
	}
	if failure.Verdict == Wrong && m.Fault != judge.NotTheOnlyOrder {
		failure.Why = append(failure.Why, kuruProof(m.Proof))
	}
	return failure
}

func kuruReason(puzzle kuru.Puzzle, m *judge.KuruMistake) string {
	switch m.Fault {
	case judge.MissingLine:
		return "there is no such line. Each puzzle needs one."
	case judge.LineBreaks:
		return "the words are right, but each puzzle's answer must be one line of its own."
	case judge.WrongLength:
		return fmt.Sprintf("it has %s, but the puzzle has %s. Put spaces between the animals.", counted(m.Length, "number"), counted(puzzle.Doors, "door"))
	case judge.NoSuchAnimal:
		return fmt.Sprintf("door %d gets animal %d, but the animals are 1 to %d.", m.Place, m.Animal, puzzle.Doors)
	case judge.RepeatedAnimal:
		return fmt.Sprintf("animal %d is on both door %d and door %d.", m.Animal, m.OtherPlace, m.Place)
	case judge.BrokenStatement:
		s := puzzle.Statements[m.Statement-1]
		return fmt.Sprintf("the order breaks statement %d, \"%v\". Door %d must have animal %s, and it gets %d.",
			m.Statement, s, m.Place, listed(slices.Compact([]int{s.Animal, s.Other}), "or"), m.Animal)
	case judge.NotTheOnlyOrder:
		return fmt.Sprintf("that order fits, but so does %s, which has animal %d on door %d. The answer is \"Vice reseni\".", brief(m.Witness), m.Witness[m.Place-1], m.Place)
	case judge.HasSolution:
		return fmt.Sprintf("it says that there is no solution, but the order %s fits every statement.", brief(m.Witness))
	case judge.HasOneSolution:
		return fmt.Sprintf("it says that there are several solutions, but %s is the only one.", brief(m.Witness))
	case judge.HasNoSolution:
		return "it says that there are several solutions, but there is none."
	default:
		return fmt.Sprintf("%q does not belong there. A line is the animals with spaces between them, \"Vice reseni\" or \"Nema reseni\", and nothing else.", m.Word)
	}
}

func kuruProof(proof kuru.Explanation) string {
	if f := proof.Freedom; f != nil {
		return fmt.Sprintf("There are several solutions: %s and %s both fit.", brief(f.First), brief(f.Second))
	}
	if c := proof.Contradiction; c != nil {
		var doors []int
		for _, choice := range c.Choices {
			doors = append(doors, choice.Place)
		}
		left := "no animal"
		if len(c.Animals) > 0 {
			left = "only " + named("animal", c.Animals)
		}
		return fmt.Sprintf("There is no solution: %s leave %s for %s.", named("statement", c.Statements), left, named("door", doors))
	}
	const mostSteps = 8
	lines := []string{"There is exactly one solution:"}
	for _, step := range proof.Steps[:min(len(proof.Steps), mostSteps)] {
		lines = append(lines, fmt.Sprintf("- Door %d has animal %d: %s.", step.Place, step.Animal, kuruStep(step)))
	}
	if more := len(proof.Steps) - mostSteps; more > 0 {
		lines = append(lines, fmt.Sprintf("- And so on, for %s.", counted(more, "more door")))
	}
	return strings.Join(lines, "\n")
}

func kuruStep(step kuru.Step) string {
	statements := named("statement", step.Statements)
	switch step.Rule {
	case kuru.Told:
		return statements + " says so"
	case kuru.Overlap:
		return statements + " have no other in common"
	case kuru.Taken:
		return fmt.Sprintf("%s also allows %d, but door %d has that", statements, step.Other, step.OtherPlace)
	default:
		return "it is the only one left"
	}
}
