package frogs

import (
	"strconv"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/frogs"
)

// colourEmoji is indexed by colour less one. Pink has no circle that older phones can show.
var colourEmoji = []rune("🔴🟠🟡🟢🔵🟣🟤⚫⚪🌸")

var (
	frog  = chat.Icon{Emoji: "🐸"}
	snake = chat.Icon{Emoji: "🐍"}
)

// pegIcon pairs a colour with its number, so that colour never carries meaning alone.
func pegIcon(colour int) chat.Icon {
	number := strconv.Itoa(colour)
	return chat.Icon{Piece: "peg" + number, Emoji: string(colourEmoji[colour-1]), Text: number}
}

func pegs(code frogs.Code) string { return pegsAndHoles(code.Colours(), code.Pegs()) }

func pegsAndHoles(colours []int, places int) string {
	var out strings.Builder
	for _, colour := range colours {
		icon := pegIcon(colour)
		out.WriteString(text.Piece(icon.Piece, icon.Emoji+icon.Text, icon.Text+" "))
	}
	return out.String() + strings.Repeat(text.Piece("hole", "▫️", "_ "), places-len(colours))
}

// animals draws an answer as 🐸🐸🐍, or as counts where a row of that would be wider than a phone.
func animals(size frogs.Size, a frogs.Answer) string {
	const mostPegs = 5
	switch {
	case size.Pegs > mostPegs:
		return counts(a)
	case a == frogs.Answer{}:
		return "–"
	}
	return strings.Repeat(frog.Emoji, a.Frogs) + strings.Repeat(snake.Emoji, a.Snakes)
}

func counts(a frogs.Answer) string {
	return frog.Emoji + strconv.Itoa(a.Frogs) + " " + snake.Emoji + strconv.Itoa(a.Snakes)
}

// wideSpace is not folded away as a run of ordinary ones would be.
const wideSpace = "\u2002"

func rowLine(size frogs.Size, row frogs.Row) string {
	return pegs(row.Guess) + wideSpace + animals(size, row.Answer)
}

// mostPieces is how many pegs and animals a message can draw.
const mostPieces = 140

// rowsOf draws the guesses so far, each with a remark that may be empty.
func rowsOf(g game, remark func(turn) string) show.Part { return rowsWithin(mostPieces, g, remark) }

// rowsWithin writes the oldest guesses as digits where there are more pieces than it may draw.
func rowsWithin(pieces int, g game, remark func(turn) string) show.Part {
	firstDrawn := max(0, len(g.Turns)-pieces/min(2*g.Size.Pegs, g.Size.Pegs+5))
	var written, drawn []string
	for i, t := range g.Turns {
		switch {
		case i < firstDrawn && g.Mode == botGuesses: // the remark may be what points at a miscount
			written = append(written, text.Join("  ", t.Guess.String(), counts(t.Answer), remark(t)))
		case i < firstDrawn:
			written = append(written, t.Guess.String()+"  "+counts(t.Answer))
		default:
			drawn = append(drawn, text.Join(wideSpace, rowLine(g.Size, t.Row), remark(t)))
		}
	}
	return append(show.Listing(written...), show.Text(drawn...)...)
}
