package cardscmd

import (
	"strconv"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/cards"
)

// step shows a game after some move. Its arguments are a replay and that move,
// so every copy of the board goes its own way and a doubled click changes nothing.
func step(c *play.Call, private bool) (chat.Reply, error) {
	id := c.Arg(0)
	game, err := replays.Find(c, id)
	if err != nil {
		return chat.Reply{}, err
	}
	wanted, _ := strconv.ParseInt(c.Arg(1), 10, 64)
	wanted = max(0, min(wanted, game.Last))

	var message chat.Message
	before := cards.Deal{Moves: max(0, wanted-1), Hands: game.Hands, Faces: game.Faces}
	err = simulate(c, before, func(result cards.Result) error {
		p, move := result.Position, cards.Move{}
		if wanted > 0 {
			p, move = p.Next()
		}
		message = game.draw(tell(c.Say, before), p, move)
		message.Rows = game.controls(c.Say, id, p, private)
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(message)
}

func (r replay) draw(t teller, p cards.Position, move cards.Move) chat.Message {
	title := t.say.Text("cards.move_of", text.Str("move", t.say.Number(p.Moves)), text.Str("last", t.say.Number(r.Last)))
	happened := t.say.Text("cards.at_start")
	if p.Moves > 0 {
		happened = t.move(move)
	}
	next := t.say.Text("cards.turn", text.Str("player", p.Turn().String()))
	if p.Moves == r.Last {
		next = t.verdict(cards.Deal{Moves: r.Moves}, cards.Result{Position: p})
	}
	return chat.Message{
		Text:  text.Paragraphs(text.Lines("**"+title+"**", happened), t.position(p), next),
		Files: []chat.File{t.tablePicture(title, happened, p, move)},
	}
}

func (r replay) controls(say text.Language, id string, p cards.Position, private bool) []chat.Row {
	// Two buttons may lead to the same move, and their keys keep their IDs apart.
	button := func(control, key string, move int64) chat.Button {
		move = max(0, min(move, r.Last))
		return chat.Button{
			ID:    play.ID(control, id, strconv.FormatInt(move, 10), key),
			Label: say.Text(key), Disabled: control == stepControl && move == p.Moves,
		}
	}
	capture := r.Last
	if p.Moves < r.Last {
		capture = p.NextCapture()
	}
	buttons := []chat.Button{
		button(stepControl, "cards.button_start", 0),
		button(stepControl, "paste.button_back", p.Moves-1),
		button(stepControl, "paste.button_next", p.Moves+1),
		button(stepControl, "cards.button_capture", capture),
		button(stepControl, "cards.button_end", r.Last),
	}
	buttons[2].Style = chat.Primary
	if private {
		buttons = append(buttons, button(shareControl, "paste.button_share", p.Moves))
	}
	return play.Rows(3, buttons...)
}
