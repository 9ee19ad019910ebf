package cards

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/cards"
)

// moment is a game after some move. Controls carry it, so every copy of
// the board goes its own way and a doubled click changes nothing.
type moment struct {
	Replay string
	Move   int64
}

// stepButton has a name because two buttons may lead to the same moment, and their IDs must differ.
type stepButton struct {
	To   moment
	Name string
}

func stepPressed(c *play.Call, pressed stepButton) (chat.Reply, error) { return step(c, pressed.To) }

func step(c *play.Call, at moment) (chat.Reply, error) {
	if err := info.BarSolvers(c); err != nil {
		return chat.Reply{}, err
	}
	game, err := replays.Find(c, at.Replay)
	if err != nil {
		return chat.Reply{}, err
	}
	wanted := max(0, min(at.Move, game.Last))

	var message chat.Message
	before := cards.Deal{Moves: max(0, wanted-1), Hands: game.Hands, Faces: game.Faces}
	err = simulate(c.Request, before, func(result cards.Result) error {
		p := result.Position
		var move cards.Move
		if wanted > 0 {
			p, move = p.Next()
		}
		message = game.draw(tell(c.Say, before), p, move, c.Room)
		message.Blocks = append(message.Blocks, game.controls(c.Say, at.Replay, p, c.Private())...)
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(message)
}

func (r replay) draw(t teller, p cards.Position, move cards.Move, inRoom bool) chat.Message {
	title := t.say.Text("cards.move_of",
		text.Str("move", t.say.Number(p.Moves)), text.Str("last", t.say.Number(r.Last)))
	happened := t.say.Text("cards.at_start")
	if p.Moves > 0 {
		happened = t.move(move)
	}
	next := t.say.Text("cards.turn", text.Str("player", p.Turn().String()))
	if p.Moves == r.Last {
		next = t.verdict(cards.Deal{Moves: r.Moves}, cards.Result{Position: p})
	}
	piles := t.position(p)
	if inRoom {
		piles[0].Kind = chat.Large // a page shrinks what would not fit
	}
	if !t.drawable || max(len(p.Hands[cards.A]), len(p.Hands[cards.B]), len(p.Table)) > mostDrawn {
		piles = show.Files(t.tablePicture(p, move))
	}
	return info.Message(info.Heading(title), show.Text(happened), show.Divider(), piles, show.Small(next))
}

func (r replay) controls(say text.Language, id string, p cards.Position, private bool) show.Part {
	button := func(key text.Key, move int64) chat.Button {
		move = max(0, min(move, r.Last))
		target := stepButton{To: moment{id, move}, Name: string(key)}
		return show.DisabledIf(move == p.Moves, stepControl.Button(say.Text(key), target))
	}
	capture := r.Last
	if p.Moves < r.Last {
		capture = p.NextCapture()
	}
	buttons := []chat.Button{
		button("cards.button_start", 0),
		button("paste.button_back", p.Moves-1),
		button("paste.button_next", p.Moves+1),
		button("cards.button_capture", capture),
		button("cards.button_end", r.Last),
	}
	buttons[2].Style = chat.Primary
	if private {
		here := stepButton{To: moment{id, p.Moves}}
		buttons = append(buttons, shareControl.Button(say.Text("paste.button_share"), here))
	}
	return append(show.Buttons(buttons[:3]...), show.Buttons(buttons[3:]...)...)
}
