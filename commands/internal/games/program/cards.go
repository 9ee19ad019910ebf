package program

import (
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/cards"
	"pondbot/engine/judge"
)

// Cards is the programming round of the game with this Info.
func Cards(of puzzle.Info) puzzle.Game { return newGame(of, "program.cards_name", cardsProblem{}) }

type cardsProblem struct{}

// A hand has a tenth as many cards as there are moves.
var moves = map[puzzle.Difficulty]int{puzzle.Easy: 1_000, puzzle.Medium: 2_000, puzzle.Hard: 4_000}

func (cardsProblem) input(seed uint64, difficulty puzzle.Difficulty) input {
	return cardsInput{judge.CardsFile(moves[difficulty], seed)}
}

func (cardsProblem) names() (in, out string) { return "joc7.in", "joc7.out" }

func (cardsProblem) statement(say text.Language) show.Part {
	sample := judge.CardsInput{Moves: 4, Hands: [2]cards.Pile{{1, 4, 2, 3}, {2, 1, 3, 4}}}
	statement := show.Text(say.Text("cards.rules"), say.Text("program.cards_statement"))
	return append(statement, example(say, cardsInput{sample})...)
}

type cardsInput struct{ judge.CardsInput }

// cardsFinding says which pile a wrong line is for,
// and which misreading of the rules gives that very output, if any does.
type cardsFinding struct {
	Pile judge.Pile `json:"pile"`
	Slip judge.Slip `json:"slip,omitempty"`
}

func (in cardsInput) check(output []byte) *finding {
	m := in.Check(output)
	if m == nil {
		return nil
	}
	f := newFinding(m.Mistake)
	if m.Fault == judge.ExtraLine {
		return f
	}
	f.Cards = &cardsFinding{Pile: m.Pile}
	f.Got = m.GotCards
	f.Want = m.WantCards
	f.Place = m.Place
	if len(m.Slips) > 0 {
		f.Cards.Slip = m.Slips[0]
	}
	if m.Cause != nil {
		f.Other = m.Cause.Number
	}
	return f
}

// cause names the move to look at in a debugger.
func (f finding) cause(say text.Language) string {
	if f.Cards == nil || f.Other == 0 {
		return ""
	}
	return say.Text("program.cards_cause", text.Int("move", f.Other))
}

func (c cardsFinding) about(say text.Language) string {
	if c.Pile == judge.Table {
		return say.Text("program.cards_table")
	}
	return say.Text("program.cards_hand", text.Str("player", string(rune('A'+c.Pile))))
}

func (c cardsFinding) likely(say text.Language) string {
	if c.Slip == "" {
		return ""
	}
	return say.Text("program.cards_likely", text.Str("slip", wordSlip(say, c.Slip)))
}

func wordSlip(say text.Language, slip judge.Slip) string {
	return say.Text(text.Variant("program.slip_", slip))
}
