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
const mostRows, menuItems = 2, 25

func movableStones(game stones.Game) (squares []int) {
	for i, square := range game.Position {
		if game.Rules.Room(game.Position, i) > 0 {
			squares = append(squares, square)
		}
	}
	return squares
}

// chosenStone is the square of the stone that was tapped, or of the only one that can move, or else 0.
func chosenStone(v view) int {
	if movable := movableStones(v.State.Game); len(movable) == 1 {
		return movable[0]
	} else if slices.Contains(movable, v.Draft.From) {
		return v.Draft.From
	}
	return 0
}

// moveChooser asks for a stone, and then for its square.
func moveChooser(v view, chosen int) (part show.Part) {
	say, game := v.Say, v.State.Game
	if movable := movableStones(game); len(movable) > 1 {
		var buttons []chat.Button
		menu := v.DraftMenu("stone", say.Text("stones.which_stone"))
		for _, square := range movable {
			button, item := v.Drafting(strconv.Itoa(square), move{From: square}), v.Item(strconv.Itoa(square), move{From: square})
			if item.Selected = square == chosen; item.Selected {
				button = show.Primary(button)
			}
			buttons, menu.Items = append(buttons, button), append(menu.Items, item)
		}
		part = offer(say.Text("stones.which_stone"), buttons, menu, v.Asking(say.Text("stones.button_type_move"), move{From: -1}))
	}
	i, isChosen := game.Position.Index(chosen)
	if !isChosen || chosen == 0 {
		return part
	}
	question := say.Text("stones.which_square", text.Int("from", chosen))
	var buttons []chat.Button
	menu := v.MoveMenu("square", question)
	for offered := range game.Rules.Moves(game.Position, i) {
		if len(buttons) > menuItems {
			break
		}
		buttons, menu.Items = append(buttons, v.Move(strconv.Itoa(offered.To), move(offered))), append(menu.Items, v.Item(arrow(offered), move(offered)))
	}
	slices.Reverse(buttons) // as on the strip
	return append(part, offer(question, buttons, menu, v.Asking(strconv.Itoa(chosen)+" → …", move{From: chosen}))...)
}

func offer(question string, buttons []chat.Button, menu *chat.Menu, form chat.Button) show.Part {
	switch rows := show.Buttons(buttons...); {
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

func (stonesPuzzle) ReadForm(c *play.Request, game match, draft move) (move, error) {
	from := ""
	if _, chosen := game.Position.Index(draft.From); chosen {
		from = strconv.Itoa(draft.From)
	}
	typed, err := readMove(c, from)
	return move(typed), err
}
