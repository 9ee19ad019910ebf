package contest

import (
	"context"
	"errors"
	"fmt"

	"pondbot/engine/cards"
)

// Cards plays out the deal in a file or on standard input, and prints how it stands.
type Cards struct {
	File   string `arg:"" default:"-" help:"The deal (default: standard input)."`
	Budget int64  `default:"${budget}" help:"Give up after this many moves with no winner and no loop."`
}

// Run is `pondbot cards`.
func (c *Cards) Run(streams Streams) error {
	if c.Budget < 1 {
		return errors.New("--budget must be 1 or more")
	}
	deal, err := read(c.File, streams, cards.Parse)
	if err != nil {
		return err
	}
	if deal.PassedOver != "" {
		fmt.Fprintf(streams.Err, "%q is taken for a title or a comment, and the number of moves is %d\n",
			deal.PassedOver, deal.Moves)
	}
	if deal.Uneven() {
		fmt.Fprintf(streams.Err, "the hands differ in length: A has %d and B has %d\n",
			len(deal.Hands[cards.A]), len(deal.Hands[cards.B]))
	}
	result, err := deal.Play(context.Background(), c.Budget)
	if err != nil {
		return fmt.Errorf("%w; try a larger --budget", err)
	}
	if loop := result.Loop; loop != nil {
		fmt.Fprintf(streams.Err, "the game loops: the position after move %d comes back every %d moves\n",
			loop.Start, loop.Length)
	}
	_, err = fmt.Fprint(streams.Out, result.Position)
	return err
}
