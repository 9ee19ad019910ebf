package grade

import (
	"context"
	"slices"
	"sync"

	"pondbot/bot/judge/internal/program"
	"pondbot/bot/judge/internal/words"
	"pondbot/engine/judge"
)

// Cards is the Game of cards.
func Cards(ctx context.Context, p program.Program, options Options) (Report, error) {
	b := batch{options, program.Files{InputName: "joc7.in", OutputNames: []string{"game7.out", "joc7.out"}}}
	evidence := slipEvidence{explains: map[judge.Slip]int{}, slips: map[string][]judge.Slip{}}
	try := func(ctx context.Context, p program.Program, in judge.CardsInput) (outcome, error) {
		return b.try(ctx, p, in, func(output []byte) *Failure {
			m := in.Check(output)
			evidence.add(in, m)
			return cardsFailure(in, m)
		})
	}
	sets := judge.CardsSets(options.Seed)
	report, shown, err := suite[judge.CardsInput]{Options: options, program: p, sets: sets, try: try}.report(ctx)
	if slip, found := evidence.likeliest(shown); err == nil && found {
		report.Failure.Why[0] = words.Say("cards.likely", report.Failure.Why[0], words.Say("slip."+string(slip)))
	}
	return report, err
}

// slipEvidence weighs slips over all runs, since several may explain one small deal.
type slipEvidence struct {
	mu       sync.Mutex
	explains map[judge.Slip]int
	slips    map[string][]judge.Slip // by input
}

func (e *slipEvidence) add(in judge.CardsInput, m *judge.CardsMistake) {
	if m == nil {
		return
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	if _, known := e.slips[in.String()]; known {
		return // a deal that is run again is no more evidence
	}
	e.slips[in.String()] = m.Slips
	for _, slip := range m.Slips {
		e.explains[slip]++
	}
}

// likeliest takes a slip that explains only this one output for chance.
func (e *slipEvidence) likeliest(in judge.CardsInput) (judge.Slip, bool) {
	slips := e.slips[in.String()]
	if len(slips) == 0 {
		return "", false
	}
	best := slices.MaxFunc(slips, func(a, b judge.Slip) int { return e.explains[a] - e.explains[b] })
	return best, e.explains[best] > 1
}

// placeholders stand for a pile that is empty.
var placeholders = [...]string{judge.HandOfA: "A", judge.HandOfB: "B", judge.Table: "0"}

func pileName(pile judge.Pile) words.Text {
	if pile == judge.Table {
		return words.Say("cards.table")
	}
	return words.Say("cards.hand", placeholders[pile])
}

func cardsFailure(in judge.CardsInput, m *judge.CardsMistake) *Failure {
	switch {
	case m == nil:
		return nil
	case m.Fault == judge.ExtraLine:
		return extraLine(m.Mistake)
	}
	failure := mistaken(m.Mistake, words.Say("cards.line", m.Line, pileName(m.Pile), cardsReason(m)))
	if failure.Verdict != Wrong {
		return failure
	}
	if m.Cause != nil {
		failure.Why = append(failure.Why, words.Say("cards.cause", m.WantCard, m.Cause.Number, cardsTurn(*m.Cause)))
	}
	failure.Why = append(failure.Why, cardsStory(in.Turns()))
	return failure
}

// cardsStory tells a short game whole, and the end of a long one.
func cardsStory(turns []judge.Turn) words.Text {
	const mostTurns, lastTurns = 12, 3
	lines := []words.Text{words.Say("cards.goes")}
	if len(turns) > mostTurns {
		lines[0] = words.Say("cards.ends")
		turns = turns[len(turns)-lastTurns:]
	}
	for _, turn := range turns {
		lines = append(lines, words.Say("cards.move", turn.Number, cardsTurn(turn)))
	}
	return words.Join("\n", lines...)
}

func cardsReason(m *judge.CardsMistake) words.Text {
	switch m.Fault {
	case judge.MissingLine:
		return words.Say("cards.missing_line")
	case judge.LineBreaks:
		return words.Say("cards.line_breaks")
	case judge.NoPlaceholder:
		return words.Say("cards.no_placeholder", placeholders[m.Pile])
	case judge.ClosingZero:
		return words.Say("cards.closing_zero")
	case judge.NotWon:
		return words.Say("cards.not_won", words.Count("cards.card_count", m.WantCards))
	case judge.MissedWin:
		return words.Say("cards.missed_win", placeholders[m.Pile])
	case judge.WrongOrder:
		return words.Say("cards.wrong_order", m.Place, m.WantCard, m.GotCard)
	case judge.WrongCards:
		return wrongCards(m)
	default:
		return words.Say("cards.strange_word", quoted(m.Word))
	}
}

func wrongCards(m *judge.CardsMistake) words.Text {
	difference := words.Say("cards.wrong_card", m.Place, m.WantCard, m.GotCard)
	wanted := words.Count("cards.card_count", m.WantCards)
	switch {
	case m.GotCards == m.WantCards:
		return difference
	case m.Place > min(m.GotCards, m.WantCards):
		return words.Say("cards.wrong_count", wanted, m.GotCards)
	default:
		return words.Say("cards.wrong_both", wanted, m.GotCards, difference)
	}
}

func cardsTurn(turn judge.Turn) words.Text {
	table := words.Say("cards.empty_table")
	if len(turn.Table) > 0 {
		table = words.Plain(turn.Table.String())
	}
	laid := words.Say("cards.lays", turn.Player, turn.Card, table)
	switch {
	case len(turn.Taken) > 0:
		return words.Say("cards.takes", laid, turn.Taken)
	case turn.Last:
		return words.Say("cards.wins", laid)
	default:
		return laid
	}
}
