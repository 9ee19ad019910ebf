package program

import (
	"slices"

	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/judge"
	"pondbot/engine/kuru"
)

// Kuru is the programming round of the game with this Info.
func Kuru(of puzzle.Info) puzzle.Game { return newGame(of, "program.kuru_name", kuruProblem{}) }

type kuruProblem struct{}

// mostDoors lets a program that tries every order pass an easy file, and no other.
var mostDoors = map[puzzle.Difficulty]int{puzzle.Easy: 7, puzzle.Medium: 150, puzzle.Hard: 1000}

func (kuruProblem) input(seed uint64, difficulty puzzle.Difficulty) input {
	tooLarge := func(p kuru.Puzzle) bool { return p.Doors > mostDoors[difficulty] }
	return kuruInput{slices.DeleteFunc(judge.KuruFile(seed), tooLarge)}
}

func (kuruProblem) names() (in, out string) { return "KURU.IN", "KURU.OUT" }

func (kuruProblem) statement(say text.Language) show.Part {
	sample := kuru.Puzzle{Doors: 3, Statements: []kuru.Statement{
		{Place: 1, Animal: 2, Other: 3},
		{Place: 3, Animal: 2, Other: 2},
	}}
	return append(show.Text(say.Text("program.kuru_statement")), example(say, kuruInput{judge.KuruInput{sample}})...)
}

type kuruInput struct{ judge.KuruInput }

// kuruFinding says which puzzle a wrong line answers.
type kuruFinding struct {
	Puzzle    int  `json:"puzzle"`
	InputLine int  `json:"input_line"`
	Inverse   bool `json:"inverse,omitempty"`
}

func (in kuruInput) check(output []byte) *finding {
	m := in.Check(output)
	if m == nil {
		return nil
	}
	f := newFinding(m.Mistake)
	if m.Puzzle > 0 {
		f.Kuru = &kuruFinding{m.Puzzle, m.InputLine, m.Inverse}
		f.Got = m.Animal
		f.Want = in.KuruInput[m.Puzzle-1].Doors
		f.Place = m.Place
		f.Other = m.OtherPlace
	}
	switch m.Fault {
	case judge.WrongLength:
		f.Got = m.Length
	case judge.BrokenStatement:
		f.Other = m.InputLine + m.Statement
	default:
	}
	return f
}

func (k kuruFinding) about(say text.Language) string {
	return say.Text("program.kuru_puzzle", text.Int("puzzle", k.Puzzle), text.Int("line", k.InputLine))
}

func (k kuruFinding) likely(say text.Language) string {
	if !k.Inverse {
		return ""
	}
	return say.Text("program.kuru_inverse")
}
