package stonescmd

import (
	"strconv"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/picture"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/text"
	"pondbot/engine/stones"
)

// phoneColumns is as wide as a code block gets before a phone wraps it.
const phoneColumns = 32

func stripOf(p stones.Position, move *stones.Move) picture.Strip {
	return picture.Strip{Stones: p, Move: (*picture.Move)(move)}
}

// drawStrip draws a position as a code block, with a ring where the last move began.
func drawStrip(p stones.Position, last *stones.Move) string {
	var lines []string
	var marks, numbers strings.Builder
	endRow := func() {
		lines = append(lines, strings.TrimRight(marks.String(), " "), strings.TrimRight(numbers.String(), " "))
		marks.Reset()
		numbers.Reset()
	}
	for _, cell := range stripOf(p, last).Cells() {
		width := max(2, len(cell.Label)) + 1
		if cell.Label == "" {
			width = 2
		}
		if numbers.Len()+width > phoneColumns {
			endRow()
		}
		marks.WriteString(strings.Repeat(" ", width-2) + mark(p, last, cell) + " ")
		numbers.WriteString(strings.Repeat(" ", width-1-len(cell.Label)) + cell.Label + " ")
	}
	endRow()
	return codeBlock(text.Lines(lines...))
}

func mark(p stones.Position, last *stones.Move, cell picture.Cell) string {
	_, taken := p.Index(cell.Square)
	switch {
	case cell.Stretch:
		return "…"
	case taken:
		return "●"
	case last != nil && cell.Square == last.From:
		return "○"
	}
	return "·"
}

func codeBlock(content string) string { return "```\n" + content + "\n```" }

func arrow(move stones.Move) string { return strconv.Itoa(move.From) + " → " + strconv.Itoa(move.To) }

// positionLine ends a board, so that its last code span is the position in contest notation.
func positionLine(say text.Language, p stones.Position) string {
	return say.Text("stones.position", text.Str("squares", p.String()))
}

func rulesName(say text.Language, rules stones.Rules) string {
	return say.Text(text.Variant("stones.rules_", rules))
}

// attach adds a picture to a message. It runs inside Call.Work.
func attach(c *play.Call, message chat.Message, strip picture.Strip) chat.Message {
	alt := c.Say.Text("stones.alt",
		text.Str("title", strip.Title), text.Str("squares", stones.Position(strip.Stones).String()), text.Str("caption", strip.Caption))
	message.Files = append(message.Files, chat.File{Name: "stones.png", Data: strip.PNG(), Alt: alt})
	return message
}

// drawing makes a handler that attaches a picture wait for a core.
func drawing(run play.Handler) play.Handler {
	return func(c *play.Call) (reply chat.Reply, err error) {
		err = c.Work(play.Medium, func() error {
			reply, err = run(c)
			return err
		})
		return reply, err
	}
}

// showPicture draws a board as it stands, with its last move.
func showPicture(c *play.Call, b puzzle.Board) (chat.Reply, error) {
	m := runner.State(b)
	strip := stripOf(m.Position, lastMove(m.Game))
	strip.Title, strip.Caption = c.Say.Text("stones.name"), c.Say.Text(text.Variant("stones.goal_", m.Rules))
	if last := lastMove(m.Game); last != nil {
		strip.Caption = c.Say.Text("stones.last_move", text.Str("move", arrow(*last)))
	}
	return drawing(func(c *play.Call) (chat.Reply, error) {
		return c.Reply(attach(c, chat.Message{Text: positionLine(c.Say, m.Position)}, strip))
	})(c)
}
