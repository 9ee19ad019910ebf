package grade

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"pondbot/bot/judge/internal/program"
	"pondbot/engine/judge"
)

// Cards is the Game of cards.
func Cards(ctx context.Context, p program.Program, options Options) (Report, error) {
	b := batch{options, p, program.Files{InputName: "joc7.in", OutputNames: []string{"game7.out", "joc7.out"}}}
	evidence := slipEvidence{explains: map[judge.Slip]int{}, slips: map[string][]judge.Slip{}}
	try := func(ctx context.Context, in judge.CardsInput) (outcome, error) {
		return b.try(ctx, in, func(output []byte) *Failure {
			m := in.Check(output)
			evidence.add(in, m)
			return cardsFailure(in, m)
		})
	}
	report, shown, err := suite[judge.CardsInput]{options, judge.CardsSets(options.Seed), try, nil}.report(ctx)
	if slip, found := evidence.likeliest(shown); err == nil && found {
		report.Failure.Why[0] += " Likely slip: " + slipWords[slip]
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

var slipWords = map[judge.Slip]string{
	judge.NoReversal:     "it takes a capture oldest card first. The cards are taken newest first.",
	judge.LaidCardLast:   "it takes the card just laid last. That card is the newest, so it goes first.",
	judge.OnlyLaidFirst:  "after the card just laid, it takes the rest oldest first. All are taken newest first.",
	judge.TableReversed:  "it prints the table newest card first. The table is printed oldest first.",
	judge.OneMoveMore:    "it plays n + 1 moves.",
	judge.OneMoveFewer:   "it plays n - 1 moves.",
	judge.MovesInPairs:   "it gives each player n moves. Each card laid is one move.",
	judge.LastCardWins:   "it lets a last card win even when that card captures. The capture comes first.",
	judge.PlaysAfterWin:  "it lets the other player move after a win. The game ends at once.",
	judge.WholeTable:     "it takes the whole table. Cards older than the equal one stay.",
	judge.PairOnly:       "it takes only the two equal cards. All between them go too.",
	judge.MatchStays:     "it leaves the older of the two equal cards on the table. Both are taken.",
	judge.LaidCardLost:   "it loses the card that makes a capture. That card is taken too.",
	judge.TopCardOnly:    "it compares a card only with the newest on the table. Any card there can match.",
	judge.TakenToFront:   "it puts captured cards at the front of the hand. They go to the back.",
	judge.TakenByOther:   "it gives a capture to the other player. The mover takes it.",
	judge.CaptureReplays: "it gives an extra move for a capture. The players always alternate.",
	judge.SecondStarts:   "it lets B start. A starts.",
	judge.WinnerMisnamed: "it names the wrong winner. The player who runs out of cards wins.",
}

var (
	pileNames    = [...]string{judge.HandOfA: "A's hand", judge.HandOfB: "B's hand", judge.Table: "the table"}
	placeholders = [...]string{judge.HandOfA: "A", judge.HandOfB: "B", judge.Table: "0"}
)

func cardsFailure(in judge.CardsInput, m *judge.CardsMistake) *Failure {
	switch {
	case m == nil:
		return nil
	case m.Fault == judge.ExtraLine:
		return extraLine(m.Mistake)
	}
	failure := mistaken(m.Mistake, fmt.Sprintf("Line %d of the output, %s: %s", m.Line, pileNames[m.Pile], cardsReason(m)))
	if failure.Verdict != Wrong {
		return failure
	}
	if m.Cause != nil {
		failure.Why = append(failure.Why, fmt.Sprintf("The %d gets there in move %d, when %s.", m.WantCard, m.Cause.Number, cardsTurn(*m.Cause)))
	}
	const mostTurns = 12
	turns := in.Turns()
	story := "The game goes:"
	if len(turns) > mostTurns {
		story, turns = "The game ends:", turns[len(turns)-3:]
	}
	for _, turn := range turns {
		story += fmt.Sprintf("\n- Move %d: %s.", turn.Number, cardsTurn(turn))
	}
	failure.Why = append(failure.Why, story)
	return failure
}

func cardsReason(m *judge.CardsMistake) string {
	switch m.Fault {
	case judge.MissingLine:
		return "there is no such line. The output always has three."
	case judge.LineBreaks:
		return "the words are right, but A's hand, B's hand and the table must each be one line."
	case judge.NoPlaceholder:
		return fmt.Sprintf("it is empty, so the line must be %q.", placeholders[m.Pile])
	case judge.ClosingZero:
		return "the cards are right, but only the input has a closing 0."
	case judge.NotWon:
		return fmt.Sprintf("it names a winner, but this player still has %s.", counted(m.WantCards, "card"))
	case judge.MissedWin:
		return fmt.Sprintf("this player has run out of cards and won, so the line must be %q.", placeholders[m.Pile])
	case judge.WrongOrder:
		return fmt.Sprintf("it has the right cards in the wrong order. Card %d should be %d, not %d.", m.Place, m.WantCard, m.GotCard)
	case judge.WrongCards:
		return wrongCards(m)
	default:
		return fmt.Sprintf("%q does not belong there. A line is cards with spaces between them, or else A, B or 0 alone.", m.Word)
	}
}

func wrongCards(m *judge.CardsMistake) string {
	difference := fmt.Sprintf("card %d should be %d, not %d.", m.Place, m.WantCard, m.GotCard)
	if m.GotCards == m.WantCards {
		return difference
	}
	if m.Place > min(m.GotCards, m.WantCards) {
		return fmt.Sprintf("it should have %s, not %d.", counted(m.WantCards, "card"), m.GotCards)
	}
	return fmt.Sprintf("it should have %s, not %d, and %s", counted(m.WantCards, "card"), m.GotCards, difference)
}

func cardsTurn(turn judge.Turn) string {
	table := "the empty table"
	if len(turn.Table) > 0 {
		table = turn.Table.String()
	}
	laid := fmt.Sprintf("%v lays %d on %s", turn.Player, turn.Card, table)
	switch {
	case len(turn.Taken) > 0:
		return fmt.Sprintf("%s and takes %v", laid, turn.Taken)
	case turn.Last:
		return laid + ", has no cards left and wins"
	default:
		return laid
	}
}
