package stones_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"pondbot/commands/chat"
	stonesgame "pondbot/commands/internal/games/stones"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/testing/playtest"
	"pondbot/commands/internal/text"
	"pondbot/engine/stones"
)

// spaced puts the most stones a fixed distance apart, the last two a little further.
func spaced(last, distance int) stones.Position {
	p := make(stones.Position, stones.MaxStones)
	for i := range p {
		p[i] = last - 1 - (len(p)-1-i)*distance
	}
	p[len(p)-1]++
	return p
}

var extremePositions = []stones.Position{
	{stones.MaxSquare}, {2, 5, 9}, spaced(40, 1), spaced(99, 3), spaced(900, 26),
	spaced(stones.MaxSquare, 3), spaced(stones.MaxSquare, 33_000_001),
}

// eachExtreme gives the languages turns, as all of them everywhere would draw too many pictures.
func eachExtreme(try func(text.Language, stones.Rules, stones.Position)) {
	for i, p := range extremePositions {
		for j, rules := range []stones.Rules{stones.Sliding, stones.Jumping} {
			try(text.Languages[(i+j)%len(text.Languages)], rules, p)
		}
	}
}

func checkFitsAPhone(t *testing.T, message chat.Message) {
	t.Helper()
	const columns, rows = 32, 5
	if len(message.Plain().Rows) > rows {
		t.Errorf("%d rows of controls", len(message.Plain().Rows))
	}
	for i, part := range strings.Split(message.Plain().Text, "```") {
		for line := range strings.SplitSeq(part, "\n") {
			inBlock := i%2 == 1
			if inBlock && utf8.RuneCountInString(line) > columns {
				t.Errorf("%q is too wide", line)
			}
		}
	}
}

func TestBoardsAndFormsFitAtTheExtremes(t *testing.T) {
	eachExtreme(func(say text.Language, rules stones.Rules, p stones.Position) {
		player := playtest.NewPlayer(t, say)
		board := player.Type("stones start", "position", p.String(), "rules", string(rules))
		checkFitsAPhone(t, board.Message)
		for _, row := range board.Plain().Rows {
			isForm := len(row.Buttons) > 0 && row.Buttons[0].Style == chat.Primary
			if isForm && player.Send(chat.Request{Control: row.Buttons[0].ID}).Form == nil {
				t.Errorf("%q opens no form", row.Buttons[0].Label)
			}
		}
		move := rules.BestMove(p)
		moved := player.Type("stones move", "from", fmt.Sprint(move.From), "to", fmt.Sprint(move.To))
		checkFitsAPhone(t, moved.Message)
		player.Type("stones hint")
	})
}

func TestAnalysisNamesEveryWinningMoveAtTheExtremes(t *testing.T) {
	eachExtreme(func(say text.Language, rules stones.Rules, p stones.Position) {
		reply := playtest.NewPlayer(t, say).Type("stones analyse", "position", p.String(), "rules", string(rules))
		checkFitsAPhone(t, reply.Message)
		whole := reply.Plain().Text + playtest.File(reply.Message, "stones.txt")
		for _, move := range rules.WinningMoves(p) {
			if !strings.Contains(whole, fmt.Sprint(move.From, " → ", move.To)) {
				t.Errorf("%v is missing from:\n%s", move, whole)
			}
		}
	})
}

func TestRoundMessagesFitAtTheExtremes(t *testing.T) {
	const room = 1700 // a round adds a line or two
	for i, p := range extremePositions {
		c := playtest.Call(t, chat.Request{UserLocale: string(text.Languages[i%len(text.Languages)])})
		board, err := stonesgame.Game.StartTask(c, p.String(), puzzle.Solo)
		if err != nil {
			t.Fatal(err)
		}
		playtest.Fits(t, board.Message, room)
		playtest.Fits(t, stonesgame.Game.Solution(c, p.String()), room)
	}
}
