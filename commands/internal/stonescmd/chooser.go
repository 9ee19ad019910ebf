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

// moveRows offers every legal move: in menus as far as they hold them, and the rest through a form.
func moveRows(v view) []chat.Row {
	say := v.Say
	menus, unlisted := listMoves(v.State.Game)
	var rows []chat.Row
	for n, moves := range menus {
		menu := v.MoveMenu(strconv.Itoa(n), say.Text("stones.pick_move"))
		if len(menus) > 1 || len(unlisted) > 0 {
			menu.Placeholder = menuTitle(say, moves)
		}
		for _, offered := range moves {
			menu.Items = append(menu.Items, v.Item(arrow(offered), move(offered)))
		}
		rows = append(rows, chat.Row{Menu: menu})
	}
	if len(unlisted) > formButtons {
		return append(rows, play.Rows(1, play.Primary(v.Asking(say.Text("stones.button_type_move"), move{From: -1})))...)
	}
	var buttons []chat.Button
	for _, square := range unlisted {
		buttons = append(buttons, play.Primary(v.Asking(strconv.Itoa(square)+" → …", move{From: square})))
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

// Form asks where the draft's stone goes or, if it names none, for both squares.
func (stonesPuzzle) Form(say text.Language, game match, draft move) chat.Form {
	const longestPlaceholder = 100
	p, to := game.Position, chat.Field{Label: say.Text("stones.form_to")}
	i, chosen := p.Index(draft.From)
	if !chosen {
		origin := chat.Field{Label: say.Text("stones.form_from"), Placeholder: text.Clip(p.String(), longestPlaceholder)}
		return chat.Form{Title: say.Text("stones.form_title"), Fields: []chat.Field{origin, to}}
	}
	lowest := 0
	if game.Rules == stones.Sliding {
		lowest = p[i] - game.Rules.Room(p, i)
	}
	to.Placeholder = say.Text("stones.form_range", text.Int("lowest", lowest), text.Int("highest", p[i]-1))
	return chat.Form{Title: say.Text("stones.pick_from", text.Int("from", p[i])), Fields: []chat.Field{to}}
}

func (stonesPuzzle) ReadForm(c *play.Call, game match, draft move) (move, error) {
	from := ""
	if _, chosen := game.Position.Index(draft.From); chosen {
		from = strconv.Itoa(draft.From)
	}
	typed, err := readMove(c, from)
	return move(typed), err
}
