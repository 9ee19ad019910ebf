package stonescmd

import (
	"errors"
	"slices"

	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/stones"
)

var flawKeys = [...]string{
	stones.NoStones:      "stones.flaw_no_stones",
	stones.TooManyStones: "stones.flaw_too_many",
	stones.NotANumber:    "stones.flaw_not_a_number",
	stones.OffTheStrip:   "stones.flaw_off_the_strip",
	stones.SharedSquare:  "stones.flaw_shared_square",
	stones.CountOrSquare: "stones.flaw_count_or_square",
	stones.AlreadyOver:   "stones.flaw_already_over",
}

var foulKeys = [...]string{
	stones.NoStone:   "stones.foul_no_stone",
	stones.NotLeft:   "stones.foul_not_left",
	stones.BelowZero: "stones.foul_below_zero",
	stones.OntoStone: "stones.foul_onto_stone",
	stones.OverStone: "stones.foul_over_stone",
}

// readPosition parses what somebody typed, or refuses with the cause and an example.
func readPosition(c *play.Call, typed string) (stones.Position, error) {
	position, err := stones.ParsePosition(typed)
	if flawed, ok := errors.AsType[*stones.PositionError](err); ok {
		cause := c.ToUser.Text(flawKeys[flawed.Flaw],
			text.Str("word", text.Quote(flawed.Word)), text.Int("stones", stones.MaxStones), text.Int("last", stones.MaxSquare))
		return nil, play.Refusal(text.Lines(cause, c.ToUser.Text("stones.position_example")))
	}
	return position, err
}

// readMove takes two squares from a control's argument, which may be empty, and its values.
func readMove(c *play.Call, argument string) (stones.Move, error) {
	var squares []int
	for _, typed := range slices.Concat([]string{argument}, c.Values) {
		numbers, err := stones.ParseNumbers(typed)
		if err != nil {
			return stones.Move{}, c.Refuse("stones.not_a_square", text.Str("word", text.Quote(typed)), text.Int("last", stones.MaxSquare))
		}
		squares = append(squares, numbers...)
	}
	if len(squares) != 2 {
		return stones.Move{}, c.Refuse("stones.one_number_each")
	}
	return stones.Move{From: squares[0], To: squares[1]}, nil
}

// refuseMove says why a move is illegal, and where the stones are.
func refuseMove(c *play.Call, position stones.Position, err error) error {
	illegal, ok := errors.AsType[*stones.MoveError](err)
	if !ok {
		return err
	}
	cause := c.ToUser.Text(foulKeys[illegal.Foul], text.Int("from", illegal.Move.From), text.Int("blocker", illegal.Blocker))
	return play.Refusal(text.Lines(cause, positionLine(c.ToUser, position)))
}
