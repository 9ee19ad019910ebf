package stones

import (
	"fmt"
	"strconv"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/picture"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/stones"
)

// lastEmojiSquare keeps a row of emoji on one line of a phone.
const lastEmojiSquare = 11

// drawRow draws a position on one line, with the last move and a chosen stone marked.
// A short one is made of emoji, so that a tap needs no upload.
func drawRow(say text.Language, p stones.Position, last *stones.Move, chosen int) show.Part {
	end := p[len(p)-1]
	if last != nil {
		end = max(end, last.From)
	}
	if end > lastEmojiSquare {
		drawn := picture.Board{Stones: p, Move: (*picture.Move)(last), Chosen: chosen}
		alt := say.Text("stones.alt_row", text.Str("squares", p.String()))
		return show.Files(chat.File{Name: "stones.png", Data: drawn.PNG(), Alt: alt})
	}
	var row strings.Builder
	for square := range end + 1 {
		_, taken := p.Index(square)
		number := strconv.Itoa(square)
		isChosen := chosen != 0 && square == chosen
		hasJustMoved := chosen == 0 && last != nil && square == last.To
		switch {
		case isChosen || hasJustMoved:
			row.WriteString(text.Piece("moved"+number, "🔶", "◆"))
		case taken:
			row.WriteString(text.Piece("stone"+number, "🪨", "●"))
		case last != nil && square == last.From:
			row.WriteString(text.Piece("left"+number, "💦", "○"))
		default:
			row.WriteString(text.Piece("pad"+number, show.Keycap(square, "▫️"), "·"))
		}
	}
	const mostLargeSquares = 8
	if end < mostLargeSquares {
		return show.Large(row.String())
	}
	return show.Text(row.String())
}

func arrow(move stones.Move) string { return strconv.Itoa(move.From) + " → " + strconv.Itoa(move.To) }

func rulesName(say text.Language, rules stones.Rules) string {
	return say.Text(text.Variant("stones.rules_", rules))
}

// pairsPicture shows a position's pairs and their XOR, and a move. It runs inside Call.Work.
func pairsPicture(say text.Language, rules stones.Rules, p stones.Position, move *stones.Move) show.Part {
	strip := picture.Strip{Stones: p, Move: (*picture.Move)(move), Gaps: rules == stones.Sliding}
	var values []string
	for _, pair := range rules.Pairs(p) {
		strip.Pairs = append(strip.Pairs, picture.Pair(pair))
		values = append(values, fmt.Sprintf("%d (%b)", pair.Value, pair.Value))
	}
	alt := say.Text("stones.alt_pairs",
		text.Str("squares", p.String()), text.Str("values", say.List(values)), text.Int("xor", rules.Value(p)))
	return show.Files(chat.File{Name: "stones.png", Data: strip.PNG(), Alt: alt})
}
