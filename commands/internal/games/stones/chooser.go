package stones

import (
	"slices"
	"strconv"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/stones"
)

// Squares are offered as buttons while they fit in mostRows, then in a menu, and past that through a form.
const (
	mostRows  = 2
	menuItems = 25
)

func movableStones(m match) (squares []int) {
	for i, square := range m.Position {
		if m.Rules.Room(m.Position, i) > 0 && !m.isPinned(square) {
			squares = append(squares, square)
		}
	}
	return squares
}

// chosenStone is the square of the stone that was tapped, or of the only one that can move, or else 0.
func chosenStone(v view) int {
	movable := movableStones(v.State)
	switch {
	case len(movable) == 1:
		return movable[0]
	case slices.Contains(movable, v.Draft.From):
		return v.Draft.From
	}
	return 0
}

// moveChooser asks for a stone, and then for its square.
func moveChooser(v view, chosen int) show.Part {
	return slices.Concat(stoneChooser(v, chosen), squareChooser(v, chosen))
}

func stoneChooser(v view, chosen int) show.Part {
	movable := movableStones(v.State)
	if len(movable) <= 1 {
		return nil
	}
	question := v.Say.Text("stones.which_stone")
	var buttons []chat.Button
	menu := v.DraftMenu("stone", question)
	for _, square := range movable {
		button := v.Drafting(strconv.Itoa(square), move{From: square})
		item := v.Item(strconv.Itoa(square), move{From: square})
		if square == chosen {
			button = show.Primary(button)
			item.Selected = true
		}
		buttons = append(buttons, button)
		menu.Items = append(menu.Items, item)
	}
	return offer(question, buttons, menu, v.Asking(v.Say.Text("stones.button_type_move"), move{From: -1}))
}

func squareChooser(v view, chosen int) show.Part {
	game := v.State.Game
	i, isChosen := game.Position.Index(chosen)
	if !isChosen || chosen == 0 {
		return nil
	}
	question := v.Say.Text("stones.which_square", text.Int("from", chosen))
	var buttons []chat.Button
	menu := v.MoveMenu("square", question)
	for offered := range game.Rules.Moves(game.Position, i) {
		if len(buttons) > menuItems {
			break
		}
		buttons = append(buttons, v.Move(strconv.Itoa(offered.To), move(offered)))
		menu.Items = append(menu.Items, v.Item(arrow(offered), move(offered)))
	}
	slices.Reverse(buttons) // as on the strip
	return offer(question, buttons, menu, v.Asking(strconv.Itoa(chosen)+" → …", move{From: chosen}))
}

func offer(question string, buttons []chat.Button, menu *chat.Menu, form chat.Button) show.Part {
	rows := show.Buttons(buttons...)
	switch {
	case len(rows) <= mostRows:
		return append(show.Text(question), rows...)
	case len(menu.Items) <= menuItems:
		return show.Menu(menu)
	}
	return show.Buttons(show.Primary(form))
}

// Form asks where the draft's stone goes or, if it names none, for both squares.
func (stonesPuzzle) Form(say text.Language, game match, draft move) chat.Form {
	const longestPlaceholder = 100
	p := game.Position
	to := chat.Field{Label: say.Text("stones.form_to")}
	i, chosen := p.Index(draft.From)
	if !chosen {
		squares := text.Clip(p.String(), longestPlaceholder)
		origin := chat.Field{Label: say.Text("stones.form_from"), Placeholder: squares}
		return chat.Form{Title: say.Text("stones.form_title"), Fields: []chat.Field{origin, to}}
	}
	lowest := 0
	if game.Rules == stones.Sliding {
		lowest = p[i] - game.Rules.Room(p, i)
	}
	to.Placeholder = say.Text("stones.form_range", text.Int("lowest", lowest), text.Int("highest", p[i]-1))
	return chat.Form{Title: say.Text("stones.pick_from", text.Int("from", p[i])), Fields: []chat.Field{to}}
}

func (stonesPuzzle) ReadForm(c *play.Request, game match, draft move) (move, error) {
	from := ""
	if _, chosen := game.Position.Index(draft.From); chosen {
		from = strconv.Itoa(draft.From)
	}
	typed, err := readMove(c, from)
	return move(typed), err
}
