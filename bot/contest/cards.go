package contest

import (
	"context"
	"errors"
	"flag"
	"fmt"

	"pondbot/engine/cards"
)

// Cards plays out the deal in a file or on standard input, and prints how it stands.
func Cards(args []string, streams Streams) error {
	flags := flag.NewFlagSet("pondbot cards", flag.ContinueOnError)
	budget := flags.Int64("budget", cards.Budget, "give up after this many `moves` with no winner and no loop")
	deal, err := readFileArgument(flags, args, streams, cards.Parse)
	if err != nil {
		return err
	}
	if *budget < 1 {
		return errors.New("--budget must be 1 or more")
	}
	if deal.PassedOver != "" {
		fmt.Fprintf(streams.Err, "%q is taken for a title or a comment, and the number of moves is %d\n", deal.PassedOver, deal.Moves)
	}
	if deal.Uneven() {
		fmt.Fprintf(streams.Err, "the hands differ in length: A has %d and B has %d\n",
			len(deal.Hands[cards.A]), len(deal.Hands[cards.B]))
	}
	result, err := deal.Play(context.Background(), *budget)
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
