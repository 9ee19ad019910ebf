package puzzle

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
)

// press is what every control of a board carries.
type press struct {
	Game string
	Ref
	// Move is a move or a draft, or else a menu's name.
	Move string
}

func (b Board) press(move string) press { return press{b.Game, Ref{b.ID, b.Turn}, move} }

var (
	moveControl      = play.Control[press]{Name: "board-move", Placement: chat.Replace}
	moveMenuControl  = play.Control[press]{Name: "board-move-menu", Placement: chat.Replace}
	draftControl     = play.Control[press]{Name: "board-draft", Placement: chat.Replace}
	draftMenuControl = play.Control[press]{Name: "board-draft-menu", Placement: chat.Replace}
	ownDraftControl  = play.Control[press]{Name: "board-own-draft", Placement: chat.Private}
	askControl       = play.Control[press]{Name: "board-ask", Placement: chat.Replace, OpensForm: true}
	formControl      = play.Control[press]{Name: "board-form", Placement: chat.Replace}
	hintControl      = play.Control[press]{Name: "board-hint", Placement: chat.Replace}
	ownHintControl   = play.Control[press]{Name: "board-own-hint", Placement: chat.Private}
	undoControl      = play.Control[press]{Name: "board-undo", Placement: chat.Replace}
	acceptControl    = play.Control[press]{Name: "board-accept", Placement: chat.Replace}
	declineControl   = play.Control[press]{Name: "board-decline", Placement: chat.Replace}
	reviewControl    = play.Control[press]{Name: "board-review", Placement: chat.Private}
)

type action int

const (
	moving action = iota
	drafting
	asking
	sendingForm
	hinting
	undoing
	accepting
	declining
)

func (games Games) controls() []play.ControlRoute {
	does := func(act action) func(*play.Call, press) (chat.Reply, error) {
		return func(c *play.Call, p press) (chat.Reply, error) { return games.pressed(c, p, act) }
	}
	picks := func(act action) func(*play.Call, press) (chat.Reply, error) {
		return func(c *play.Call, p press) (chat.Reply, error) {
			p.Move = c.Value(0)
			return games.pressed(c, p, act)
		}
	}
	return []play.ControlRoute{
		moveControl.On(does(moving)), moveMenuControl.On(picks(moving)),
		draftControl.On(does(drafting)), draftMenuControl.On(picks(drafting)), ownDraftControl.On(does(drafting)),
		askControl.On(does(asking)), formControl.On(does(sendingForm)),
		hintControl.On(does(hinting)), ownHintControl.On(does(hinting)), undoControl.On(does(undoing)),
		acceptControl.On(does(accepting)), declineControl.On(does(declining)),
		reviewControl.On(games.review), resignControl.On(games.resign),
		askGiveUpControl.On(askToGiveUp), giveUpControl.On(games.giveUp), backControl.On(games.back),
	}
}

// find loads the board that a press names.
func (games Games) find(c *play.Call, p press) (Game, Board, error) {
	game, known := games.Named(p.Game)
	if !known {
		return game, Board{}, c.Malformed()
	}
	b, err := game.Info().find(c, p.Board)
	return game, b, err
}

// pressed refuses a bystander and a finished game, and answers a stale click with the true board.
func (games Games) pressed(c *play.Call, p press, act action) (chat.Reply, error) {
	game, b, err := games.find(c, p)
	if err != nil {
		return chat.Reply{}, err
	}
	info := game.Info()
	switch {
	case !b.admits(c.Member):
		return chat.Reply{}, info.notYours(c, b)
	case b.Stopped && b.Policy == Together:
		// The others may not have seen it end.
		return chat.Reply{}, play.RefusalWith(game.Draw(c.To(chat.Private), b))
	case b.Over && act == undoing && b.Turn == p.Turn && mayReopen(c, b):
		return game.press(c, b, act, p.Move)
	case b.Over && b.Attempt == nil && !info.Secret:
		return chat.Reply{}, info.gameOver(c)
	case b.Over || (b.Turn != p.Turn && !outlivesMoves(c, b, p, act)):
		return c.Reply(game.Draw(c, b))
	}
	return game.press(c, b, act, p.Move)
}

// mayReopen reports whether Undo can take back the move that ended a game. It cannot once a newer one has begun.
func mayReopen(c *play.Call, b Board) bool {
	newest, _ := latest(c, c.Member.ID, b.Game)
	return b.Policy == Solo && !b.Stopped && newest.ID == b.ID
}

// outlivesMoves reports whether a stale press on a shared board still counts, being a player's own work.
func outlivesMoves(c *play.Call, b Board, p press, act action) bool {
	switch {
	case b.Policy != Together || p.Turn < 0 || act == undoing:
		return false
	case act == hinting:
		// A private hint leaves the public board behind, so only the same player's second press is stale.
		return !c.Origin.Private && b.LastHint != play.Alias(c.Member.ID, b.ID)
	}
	return act != moving || c.Origin.Private
}

// viewed is find for a control that only looks.
func (i Info) viewed(c *play.Call, id string) (Board, error) {
	b, err := i.find(c, id)
	if err == nil && b.Attempt != nil {
		err = contests[b.Policy].MayLook(c, b)
	}
	return b, err
}

func (i Info) gameOver(c *play.Call) error {
	return c.Refuse("general.game_over", text.Str("command", text.Command(i.Start)))
}

func (i Info) notYours(c *play.Call, b Board) error {
	owner := text.Str("name", play.Name(c.ToUser, b.Players[0]))
	return c.Refuse("general.not_your_game", owner, text.Str("command", text.Command(i.Start)))
}

// ReviewButton is for a contest to put under an attempt that is over.
func (b Board) ReviewButton(say text.Language) chat.Button {
	return reviewControl.Button(say.Text("game.button_review"), b.press(""))
}

func (games Games) review(c *play.Call, p press) (chat.Reply, error) {
	game, known := games.Named(p.Game)
	if !known {
		return chat.Reply{}, c.Malformed()
	}
	b, err := game.Info().viewed(c, p.Board)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case !b.Over:
		return chat.Reply{}, c.Refuse("game.review_later")
	case b.Attempt == nil:
		// The review of a practice game tells as much as its hints.
		if err := game.Info().BarSolvers(c); err != nil {
			return chat.Reply{}, err
		}
	}
	message, err := game.Review(c, b)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(message)
}
