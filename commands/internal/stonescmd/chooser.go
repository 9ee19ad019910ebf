package stonescmd

import (
	"slices"
	"strconv"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/stones"
)

const (
	menuItems   = 25
	maxMenus    = 3
	formButtons = 4
)

// chooser offers every legal move: in menus as far as they hold them, and the rest through a form.
type chooser struct {
	// menuID makes the ID of the nth menu, whose values readMove takes.
	menuID func(n int) string
	// formID makes the ID of a button that opens moveForm.
	formID func(from string) string
}

func (ch chooser) rows(say text.Language, game stones.Game) []chat.Row {
	menus, unlisted := listMoves(game)
	var rows []chat.Row
	for n, moves := range menus {
		menu := &chat.Menu{ID: ch.menuID(n), Placeholder: say.Text("stones.pick_move")}
		if len(menus) > 1 || len(unlisted) > 0 {
			menu.Placeholder = menuTitle(say, moves)
		}
		for _, move := range moves {
			menu.Items = append(menu.Items, chat.Item{Value: encodeMove(move), Label: arrow(move)})
		}
		rows = append(rows, chat.Row{Menu: menu})
	}
	if len(unlisted) > formButtons {
		return append(rows, play.Rows(1, chat.Button{ID: ch.formID(""), Label: say.Text("stones.button_type_move"), Style: chat.Primary})...)
	}
	var buttons []chat.Button
	for _, square := range unlisted {
		from := strconv.Itoa(square)
		buttons = append(buttons, chat.Button{ID: ch.formID(from), Label: from + " → …", Style: chat.Primary})
	}
	return append(rows, play.Rows(formButtons, buttons...)...)
}

// listMoves packs the moves into menus, each stone's into one, and names the stones that did not fit.
func listMoves(game stones.Game) (menus [][]stones.Move, unlisted []int) {
	for i, square := range game.Position {
		room, last := game.Rules.Room(game.Position, i), len(menus)-1
		switch {
		case room == 0:
		case last >= 0 && room <= menuItems-len(menus[last]):
			menus[last] = slices.AppendSeq(menus[last], game.Rules.Moves(game.Position, i))
		case room <= menuItems && len(menus) < maxMenus:
			menus = append(menus, slices.Collect(game.Rules.Moves(game.Position, i)))
		default:
			unlisted = append(unlisted, square)
		}
	}
	return menus, unlisted
}

func menuTitle(say text.Language, moves []stones.Move) string {
	first, last := moves[0].From, moves[len(moves)-1].From
	if first == last {
		return say.Text("stones.pick_from", text.Int("from", first))
	}
	return say.Text("stones.pick_from_range", text.Int("first", first), text.Int("last", last))
}

func encodeMove(move stones.Move) string {
	return strconv.Itoa(move.From) + " " + strconv.Itoa(move.To)
}

// moveForm asks where the stone on from goes or, if from names no stone, for both squares.
func moveForm(say text.Language, game stones.Game, from string) *chat.Form {
	const longestPlaceholder = 100
	p, to := game.Position, chat.Field{Label: say.Text("stones.form_to")}
	i := slices.IndexFunc(p, func(square int) bool { return strconv.Itoa(square) == from })
	if i < 0 {
		origin := chat.Field{Label: say.Text("stones.form_from"), Placeholder: text.Clip(p.String(), longestPlaceholder)}
		return &chat.Form{Title: say.Text("stones.form_title"), Fields: []chat.Field{origin, to}}
	}
	lowest := 0
	if game.Rules == stones.Sliding {
		lowest = p[i] - game.Rules.Room(p, i)
	}
	to.Placeholder = say.Text("stones.form_range", text.Int("lowest", lowest), text.Int("highest", p[i]-1))
	return &chat.Form{Title: say.Text("stones.pick_from", text.Int("from", p[i])), Fields: []chat.Field{to}}
}
