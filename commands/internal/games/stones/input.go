package stones

import (
	"errors"
	"slices"

	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/input/typed"
	"pondbot/engine/stones"
)

// readPosition is for a reply with no room to say how the text was read, so it refuses a doubtful number.
func readPosition(c *play.Request, written string) (stones.Position, error) {
	reading, err := parsePosition(c, written)
	if err == nil && reading.PassedOver != "" {
		err = refusePosition(c, c.ToUser.Text("typed.stray_number", text.Str("word", text.Quote(reading.PassedOver))))
	}
	return reading.Position, err
}

// readRemarkedPosition also says, in the language of the reply, which of two readings was taken.
func readRemarkedPosition(c *play.Request, written string) (position stones.Position, remark string, err error) {
	reading, err := parsePosition(c, written)
	switch {
	case err != nil:
		return nil, "", err
	case reading.PassedOver != "":
		remark = c.Say.Text("typed.passed_over", text.Str("word", text.Quote(reading.PassedOver)))
	case reading.FirstMayCount:
		remark = c.Say.Text("typed.first_may_count", text.Int("first", len(reading.Position)-1))
	}
	return reading.Position, remark, nil
}

// parsePosition refuses with the cause and an example.
func parsePosition(c *play.Request, written string) (stones.Reading, error) {
	reading, err := stones.ReadPosition(written)
	if flawed, ok := errors.AsType[*stones.PositionError](err); ok {
		err = refusePosition(c, flaw(c.ToUser, flawed))
	}
	return reading, err
}

func refusePosition(c *play.Request, cause string) error {
	return play.Refusal(cause, c.ToUser.Text("stones.position_example"))
}

func flaw(say text.Language, flawed *stones.PositionError) string {
	word := text.Quote(flawed.Word)
	switch flawed.Flaw {
	case stones.NoStones:
		return say.Text("stones.flaw_no_stones")
	case stones.TooManyStones:
		return say.Text("stones.flaw_too_many", text.Int("stones", stones.MaxStones))
	case stones.NotANumber:
		return say.Text("stones.flaw_not_a_number", text.Str("word", word))
	case stones.OffTheStrip:
		return say.Text("stones.flaw_off_the_strip", text.Str("word", word), text.Int("last", stones.MaxSquare))
	case stones.SharedSquare:
		return say.Text("stones.flaw_shared_square", text.Str("word", word))
	case stones.NotUTF8:
		return say.Text("paste.cause_not_utf8")
	case stones.CountOrSquare:
		return say.Text("stones.flaw_count_or_square", text.Str("word", word))
	default:
		return say.Text("stones.flaw_already_over")
	}
}

// readMove takes two squares from a control's argument, which may be empty, and its values.
func readMove(c *play.Request, argument string) (stones.Move, error) {
	var squares []int
	for _, written := range slices.Concat([]string{argument}, c.Values) {
		for _, item := range typed.List(written, nil) {
			numbers, err := stones.ParseNumbers(item)
			if err != nil {
				word := text.Str("word", text.Quote(written))
				return stones.Move{}, c.Refuse("stones.not_a_square", word, text.Int("last", stones.MaxSquare))
			}
			squares = append(squares, numbers...)
		}
	}
	if len(squares) != 2 {
		return stones.Move{}, c.Refuse("stones.one_number_each")
	}
	return stones.Move{From: squares[0], To: squares[1]}, nil
}

// refuseMove says why a move is illegal, and where the stones are.
func refuseMove(c *play.Request, position stones.Position, err error) error {
	illegal, ok := errors.AsType[*stones.MoveError](err)
	if !ok {
		return err
	}
	say := c.ToUser
	from := text.Int("from", illegal.Move.From)
	blocker := text.Int("blocker", illegal.Blocker)
	var cause string
	switch illegal.Foul {
	case stones.NoStone:
		cause = say.Text("stones.foul_no_stone", from)
	case stones.NotLeft:
		cause = say.Text("stones.foul_not_left", from)
	case stones.BelowZero:
		cause = say.Text("stones.foul_below_zero")
	case stones.OntoStone:
		cause = say.Text("stones.foul_onto_stone", blocker)
	default:
		cause = say.Text("stones.foul_over_stone", blocker)
	}
	return play.RefusalWith(show.Message(0, show.Text(cause), show.Small(text.Code(position.String()))))
}
