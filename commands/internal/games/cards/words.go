package cards

import (
	"slices"
	"strconv"
	"strings"

	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/cards"
)

const (
	// More cards in a pile than these would wrap on a phone.
	mostShown = 24 // written out
	mostDrawn = 10
	mostLarge = 7

	highestDrawn = 20
)

// teller puts one game into words.
type teller struct {
	say  text.Language
	face func(card int) string
	// drawable says that every card of the deal has a picture.
	drawable bool
}

func tell(say text.Language, deal cards.Deal) teller {
	t := teller{say: say, face: strconv.Itoa}
	if deal.Faces {
		t.face = cards.Face
	}
	t.drawable = slices.Max(slices.Concat(deal.Hands[:]...)) <= highestDrawn
	return t
}

// pile shows both ends of a long pile.
func (t teller) pile(pile cards.Pile) string {
	if len(pile) == 0 {
		return t.say.Text("cards.empty")
	}
	if len(pile) > mostShown {
		const (
			front = 8
			back  = 4
		)
		return t.pile(pile[:front]) + " … " + t.pile(pile[len(pile)-back:])
	}
	faces := make([]string, len(pile))
	for i, card := range pile {
		faces[i] = t.face(card)
	}
	return strings.Join(faces, " ")
}

// cards draws a pile's faces where it can, and otherwise writes it.
func (t teller) cards(pile cards.Pile) string {
	switch {
	case len(pile) == 0:
		return t.pile(pile)
	case !t.drawable || len(pile) > mostDrawn:
		return text.Code(t.pile(pile))
	}
	var faces strings.Builder
	for _, card := range pile {
		face := t.face(card)
		faces.WriteString(text.Piece("card"+face, show.Keycap(card, "⟦"+face+"⟧"), face+" "))
	}
	return faces.String()
}

func (t teller) row(label string, pile cards.Pile) string {
	if len(pile) > mostShown {
		label += " (" + t.say.Number(int64(len(pile))) + ")"
	}
	return label + " " + t.cards(pile)
}

// labelA and labelB are equally wide, so that the hands line up.
var labelA, labelB = text.Piece("", "🅰️", "A"), text.Piece("", "🅱️", "B")

func (t teller) hands(hands [2]cards.Pile) show.Part {
	a, b := t.row(labelA, hands[cards.A]), t.row(labelB, hands[cards.B])
	if t.drawable && max(len(hands[cards.A]), len(hands[cards.B])) <= mostLarge {
		return show.Large(a, b)
	}
	return show.Text(a, b)
}

func (t teller) position(p cards.Position) show.Part {
	return show.Text(
		t.row(labelA, p.Hands[cards.A]),
		t.row(labelB, p.Hands[cards.B]),
		t.row(text.Bold(t.say.Text("cards.table")), p.Table),
	)
}

// plain is a position on one line with no markdown.
func (t teller) plain(p cards.Position) string {
	return t.say.Text("cards.position",
		text.Str("a", t.pile(p.Hands[cards.A])),
		text.Str("b", t.pile(p.Hands[cards.B])),
		text.Str("table", t.pile(p.Table)),
	)
}

func (t teller) move(m cards.Move) string {
	player, card := text.Str("player", m.Player.String()), text.Str("card", t.cards(cards.Pile{m.Card}))
	if len(m.Taken) == 0 {
		return t.say.Text("cards.lays", player, card)
	}
	return t.say.Text("cards.captures", player, card, text.Str("taken", t.cards(m.Taken)))
}

func (t teller) verdict(deal cards.Deal, result cards.Result) string {
	switch winner, won := result.Winner(); {
	case won:
		return t.say.Count("cards.wins", result.Moves, text.Str("player", winner.String()))
	case deal.Moves == cards.ToTheEnd:
		return t.say.Text("cards.endless")
	}
	return t.say.Count("cards.draw", result.Moves)
}

func (t teller) loop(loop *cards.Loop) string {
	switch {
	case loop == nil:
		return ""
	case loop.Start == 0:
		return t.say.Count("cards.loop_from_start", loop.Length)
	}
	return t.say.Count("cards.loop", loop.Length, text.Str("start", t.say.Number(loop.Start)))
}
