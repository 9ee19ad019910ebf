package frogs

import (
	"fmt"

	"pondbot/engine/frogs/internal/rules"
)

// Answer is the reply to a guess.
type Answer struct {
	// Frogs counts the places where guess and code agree.
	Frogs int `json:"f"`
	// Snakes counts how many more could agree if the guess were reordered.
	Snakes int `json:"s"`
}

// Row is a guess and its answer.
type Row struct {
	Guess  Code   `json:"g"`
	Answer Answer `json:"a"`
}

// String gives the contest's notation: "1 2".
func (a Answer) String() string { return fmt.Sprintf("%d %d", a.Frogs, a.Snakes) }

// Score answers a guess at a code of the same length.
func Score(code, guess Code) Answer {
	return answerOf(code.packed.Tally().Score(guess.packed.Tally()), code.Pegs())
}

// Win is the answer that ends a game.
func (s Size) Win() Answer { return Answer{Frogs: s.Pegs} }

// Answers lists every answer that exists on this board: fewest frogs first, then fewest snakes.
func (s Size) Answers() []Answer {
	outcomes := rules.Size(s).Outcomes()
	answers := make([]Answer, len(outcomes))
	for i, outcome := range outcomes {
		answers[i] = answerOf(outcome, s.Pegs)
	}
	return answers
}

// Reason says why an answer cannot exist.
type Reason int

const (
	// Negative is a count below zero.
	Negative Reason = iota + 1
	// TooMany is more frogs and snakes than there are pegs.
	TooMany
	// LoneSnake is one snake when all the other pegs are frogs, which leaves it nowhere to go.
	LoneSnake
	// OddSnakes is an odd number of snakes with only two colours, where they come in pairs.
	OddSnakes
)

// AnswerError reports an answer that no guess gets from any code.
type AnswerError struct {
	Answer Answer
	Size   Size
	Reason Reason
}

func (e *AnswerError) Error() string {
	var why string
	switch e.Reason {
	case Negative:
		why = "a count cannot be negative"
	case TooMany:
		why = fmt.Sprintf("frogs and snakes add up to %d at most", e.Size.Pegs)
	case LoneSnake:
		why = "when all pegs but one are frogs, the last has no other place to go"
	case OddSnakes:
		why = "with two colours, snakes come in pairs"
	}
	return fmt.Sprintf("the answer %v is impossible: %s", e.Answer, why)
}

// CheckAnswer returns an *AnswerError unless the answer is one of Answers.
func (s Size) CheckAnswer(a Answer) error {
	var reason Reason
	switch {
	case a.Frogs < 0 || a.Snakes < 0:
		reason = Negative
	case a.Snakes > s.Pegs-a.Frogs:
		reason = TooMany
	case a.Frogs == s.Pegs-1 && a.Snakes == 1:
		reason = LoneSnake
	case s.Colours == 2 && a.Snakes%2 == 1:
		reason = OddSnakes
	default:
		return nil
	}
	return &AnswerError{Answer: a, Size: s, Reason: reason}
}

func answerOf(outcome rules.Outcome, pegs int) Answer {
	frogs := pegs - outcome.Misses()
	return Answer{Frogs: frogs, Snakes: outcome.Matches() - frogs}
}

func (a Answer) outcome(pegs int) rules.Outcome {
	return rules.NewOutcome(pegs-a.Frogs, a.Frogs+a.Snakes)
}
