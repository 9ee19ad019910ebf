package grade

import (
	"cmp"
	"context"
	"slices"

	"pondbot/bot/judge/internal/program"
	"pondbot/bot/judge/internal/words"
	"pondbot/engine/judge"
	"pondbot/engine/kuru"
)

// Kuru is the Game of Kuru.
func Kuru(ctx context.Context, p program.Program, options Options) (Report, error) {
	b := batch{options, program.Files{InputName: "KURU.IN", OutputNames: []string{"KURU.OUT"}}}
	try := func(ctx context.Context, p program.Program, in judge.KuruInput) (outcome, error) {
		return b.try(ctx, p, in, func(output []byte) *Failure { return kuruFailure(in, in.Check(output)) })
	}
	sets := judge.KuruSets(options.Seed)
	s := suite[judge.KuruInput]{Options: options, program: p, sets: sets, try: try, suspects: eachPuzzleAlone}
	report, shown, err := s.report(ctx)
	if err != nil || len(shown) < 2 || report.Failure.Verdict == TooSlow {
		return report, err
	}
	alone, err := try(ctx, p, shown[len(shown)-1:])
	if err == nil && alone.failure == nil {
		report.Failure.Why = append(report.Failure.Why, words.Say("kuru.alone"))
	}
	return report, err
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
	failure := mistaken(m.Mistake, words.Say("kuru.line", m.Puzzle, m.Line, kuruReason(in[m.Puzzle-1], m)))
	switch {
	case m.Inverse:
		failure.Why = append(failure.Why, words.Say("kuru.inverse"))
	case m.Fault == judge.NoSuchAnimal && m.Animal == 0:
		failure.Why = append(failure.Why, words.Say("kuru.from_one"))
	}
	if failure.Verdict == Wrong && m.Fault != judge.NotTheOnlyOrder {
		failure.Why = append(failure.Why, kuruProof(m.Proof))
	}
	return failure
}

func kuruReason(puzzle kuru.Puzzle, m *judge.KuruMistake) words.Text {
	switch m.Fault {
	case judge.MissingLine:
		return words.Say("kuru.missing_line")
	case judge.LineBreaks:
		return words.Say("kuru.line_breaks")
	case judge.WrongLength:
		numbers := words.Count("kuru.number_count", m.Length)
		return words.Say("kuru.wrong_length", numbers, words.Count("kuru.door_count", puzzle.Doors))
	case judge.NoSuchAnimal:
		return words.Say("kuru.no_such_animal", m.Place, m.Animal, puzzle.Doors)
	case judge.RepeatedAnimal:
		return words.Say("kuru.repeated_animal", m.Animal, m.OtherPlace, m.Place)
	case judge.BrokenStatement:
		statement := puzzle.Statements[m.Statement-1]
		return words.Say("kuru.broken_statement", m.Statement, statement, m.Place, allowedBy(statement), m.Animal)
	case judge.NotTheOnlyOrder:
		return words.Say("kuru.not_only_order", brief(m.Witness), m.Witness[m.Place-1], m.Place)
	case judge.HasSolution:
		return words.Say("kuru.has_solution", brief(m.Witness))
	case judge.HasOneSolution:
		return words.Say("kuru.has_one_solution", brief(m.Witness))
	case judge.HasNoSolution:
		return words.Say("kuru.has_no_solution")
	default:
		return words.Say("kuru.strange_word", quoted(m.Word))
	}
}

func allowedBy(statement kuru.Statement) words.Text {
	if statement.Animal == statement.Other {
		return words.List([]int{statement.Animal})
	}
	return words.Say("general.or", statement.Animal, statement.Other)
}

// named gives "door 1" or "doors 1 and 2", from the keys of those two messages.
func named(one, several string, numbers []int) words.Text {
	if len(numbers) == 1 {
		return words.Say(one, numbers[0])
	}
	return words.Say(several, words.List(numbers))
}

func kuruProof(proof kuru.Explanation) words.Text {
	if f := proof.Freedom; f != nil {
		return words.Say("kuru.several", brief(f.First), brief(f.Second))
	}
	if c := proof.Contradiction; c != nil {
		var doors []int
		for _, choice := range c.Choices {
			doors = append(doors, choice.Place)
		}
		left := words.Say("kuru.no_animal")
		if len(c.Animals) > 0 {
			left = named("kuru.animal", "kuru.animals", c.Animals)
		}
		statements := named("kuru.statement", "kuru.statements", c.Statements)
		return words.Say("kuru.none", statements, left, named("kuru.door", "kuru.doors", doors))
	}
	const mostSteps = 8
	lines := []words.Text{words.Say("kuru.one")}
	for _, step := range proof.Steps[:min(len(proof.Steps), mostSteps)] {
		lines = append(lines, words.Say("kuru.step", step.Place, step.Animal, kuruStep(step)))
	}
	if more := len(proof.Steps) - mostSteps; more > 0 {
		lines = append(lines, words.Count("kuru.so_on", more))
	}
	return words.Join("\n", lines...)
}

func kuruStep(step kuru.Step) words.Text {
	statements := named("kuru.statement", "kuru.statements", step.Statements)
	switch step.Rule {
	case kuru.Told:
		return words.Say("kuru.told", statements)
	case kuru.Overlap:
		return words.Say("kuru.overlap", statements)
	case kuru.Taken:
		return words.Say("kuru.taken", statements, step.Other, step.OtherPlace)
	default:
		return words.Say("kuru.last_left")
	}
}
