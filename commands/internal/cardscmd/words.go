package cardscmd

import (
	"strconv"
	"strings"

	"pondbot/commands/internal/text"
	"pondbot/engine/cards"
)

// mostShown cards of a pile are written out.
const mostShown = 24

// teller puts one game into words.
type teller struct {
	say  text.Language
	face func(card int) string
}

func tell(say text.Language, deal cards.Deal) teller {
	t := teller{say: say, face: strconv.Itoa}
	if deal.Faces {
		t.face = cards.Face
	}
	return t
}

// pile shows both ends of a long pile.
func (t teller) pile(pile cards.Pile) string {
	if len(pile) == 0 {
		return t.say.Text("cards.empty")
	}
	if len(pile) > mostShown {
		const front, back = 8, 4
		return t.pile(pile[:front]) + " … " + t.pile(pile[len(pile)-back:])
	}
	faces := make([]string, len(pile))
	for i, card := range pile {
		faces[i] = t.face(card)
	}
	return strings.Join(faces, " ")
}

func (t teller) row(label string, pile cards.Pile) string {
	if len(pile) == 0 {
		return "**" + label + "** " + t.pile(pile)
	}
	return "**" + label + "** (" + t.say.Number(int64(len(pile))) + ") `" + t.pile(pile) + "`"
}

func (t teller) hands(hands [2]cards.Pile) string {
	return text.Lines(t.row(cards.A.String(), hands[cards.A]), t.row(cards.B.String(), hands[cards.B]))
}

func (t teller) position(p cards.Position) string {
	return text.Lines(t.hands(p.Hands), t.row(t.say.Text("cards.table"), p.Table))
}

// plain is a position on one line with no markdown.
func (t teller) plain(p cards.Position) string {
	return t.say.Text("cards.position",
		text.Str("a", t.pile(p.Hands[cards.A])), text.Str("b", t.pile(p.Hands[cards.B])), text.Str("table", t.pile(p.Table)))
}

func (t teller) move(m cards.Move) string {
	player, card := text.Str("player", m.Player.String()), text.Str("card", t.face(m.Card))
	if len(m.Taken) == 0 {
		return t.say.Text("cards.lays", player, card)
	}
	return t.say.Text("cards.captures", player, card, text.Str("taken", t.pile(m.Taken)))
}

func (t teller) verdict(deal cards.Deal, result cards.Result) string {
	var verdict string
	switch winner, won := result.Winner(); {
	case won:
		verdict = t.say.Count("cards.wins", result.Moves, text.Str("player", winner.String()))
	case deal.Moves == cards.ToTheEnd:
		verdict = t.say.Text("cards.endless")
	default:
		verdict = t.say.Count("cards.draw", result.Moves)
	}
	switch loop := result.Loop; {
	case loop == nil:
		return verdict
	case loop.Start == 0:
		return text.Lines(verdict, t.say.Count("cards.loop_from_start", loop.Length))
	default:
		return text.Lines(verdict, t.say.Count("cards.loop", loop.Length, text.Str("start", t.say.Number(loop.Start))))
	}
}
