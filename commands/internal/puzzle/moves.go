package puzzle

import (
	"slices"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/store"
)

// This file is the runner at play.

func (r Runner[T, S, M]) press(c *play.Call, b Board, act action, written string) (chat.Reply, error) {
	move, wellFormed := readMove[M](written)
	drafter, drafts := r.puzzle.(Drafter[S, M])
	asker, asks := r.puzzle.(Asker[S, M])
	switch {
	case act == accepting:
		return r.accept(c, b, written)
	case !wellFormed:
	case act == declining:
		return r.decline(c, b)
	case act == moving:
		return r.Move(c, b, move)
	case act == hinting:
		return r.Hint(c, b, move)
	case act == undoing:
		return r.Undo(c, b)
	case act == drafting && drafts && drafter.Draftable(r.State(b), move):
		return r.keepDraft(c, b, written)
	case act == asking && asks:
		state := r.State(b)
		form := asker.Form(c.ToUser, state, move)
		form.ID = formControl.ID(b.press(written))
		return chat.Reply{Form: &form}, checkTurn(c, b, r.puzzle.Status(state))
	case act == sendingForm && asks:
		move, err := asker.ReadForm(c.Request, r.State(b), move)
		if err != nil {
			return chat.Reply{}, err
		}
		return r.Move(c, b, move)
	}
	return chat.Reply{}, c.Malformed()
}

func (r Runner[T, S, M]) keepDraft(c *play.Call, b Board, draft string) (chat.Reply, error) {
	state := r.State(b)
	if err := checkTurn(c, b, r.puzzle.Status(state)); err != nil {
		return chat.Reply{}, err
	}
	b.touch(c.Member.ID, draft)
	if err := saveDraft(c, b); err != nil {
		return chat.Reply{}, err
	}
	if b.Policy == Together && !c.Private() {
		c = c.To(chat.Private)
	}
	return c.Reply(r.drawState(c, b, state, ""))
}

// Move plays a move for the caller, and replies with the board.
func (r Runner[T, S, M]) Move(c *play.Call, b Board, move M) (chat.Reply, error) {
	if b.Player(c.Member) < 0 {
		b.Players = append(slices.Clip(b.Players), c.Member)
	}
	if b.Policy == Together {
		if err := shareTurns(c, &b); err != nil {
			return chat.Reply{}, err
		}
	}
	// A move from a private copy of a shared board is for everybody to see.
	announced := b.Policy == Together && c.Private() && !c.Room
	mover := c
	if announced {
		mover = c.To(chat.Public)
	}
	reply, err := r.play(mover, b, func(turn Turn, state *S) (Effect[M], error) {
		if err := checkTurn(c, b, r.puzzle.Status(*state)); err != nil {
			return Effect[M]{}, err
		}
		return r.puzzle.Apply(turn, state, move)
	})
	if err != nil || !announced {
		return reply, err
	}
	sent := show.Note(c.Say.Text("game.move_sent"))
	return chat.Reply{Placement: chat.Replace, Message: sent, FollowUps: []chat.Message{reply.Message}}, nil
}

// Hint asks the puzzle's Coach about a draft. On a shared board it spoils nothing for the others.
func (r Runner[T, S, M]) Hint(c *play.Call, b Board, draft M) (chat.Reply, error) {
	if b.Policy == Together {
		b.LastHint = play.Alias(c.Member.ID, b.ID)
		if !c.Private() {
			c = c.To(chat.Private)
		}
	}
	return r.coach(c, b, func(coach Coach[S, M], turn Turn, state *S) (Effect[M], error) {
		// A practice board can be restarted or steered until it stands as an attempt does.
		if err := r.info.BarSolvers(c); err != nil {
			return Effect[M]{}, err
		}
		return coach.Hint(turn, state, draft)
	})
}

// Undo takes a move back, even one that ended the game.
func (r Runner[T, S, M]) Undo(c *play.Call, b Board) (chat.Reply, error) {
	return r.coach(c, b, func(coach Coach[S, M], turn Turn, state *S) (Effect[M], error) {
		if !turn.allowUndo() {
			return Effect[M]{}, c.Malformed()
		}
		return Effect[M]{}, coach.Undo(turn, state)
	})
}

type help[S, M any] func(Coach[S, M], Turn, *S) (Effect[M], error)

func (r Runner[T, S, M]) coach(c *play.Call, b Board, help help[S, M]) (chat.Reply, error) {
	coach, coaches := r.puzzle.(Coach[S, M])
	if !coaches || !r.terms(b).Coached {
		return chat.Reply{}, c.Refuse("game.no_coaching")
	}
	return r.play(c, b, func(turn Turn, state *S) (Effect[M], error) { return help(coach, turn, state) })
}

func (r Runner[T, S, M]) play(c *play.Call, b Board, change func(Turn, *S) (Effect[M], error)) (chat.Reply, error) {
	c = c.StartedIn(b.Locale)
	state := r.State(b)
	turn := Turn{c.Request, r.terms(b), b.Player(c.Member), func() error { return r.info.BarSolvers(c) }}
	effect, err := change(turn, &state)
	if err != nil {
		return chat.Reply{}, err
	}
	r.setState(&b, state)
	for _, mistake := range effect.Mistakes {
		if b.Attempt != nil && !slices.Contains(b.Attempt.Mistakes, mistake) {
			b.Attempt.Mistakes = append(b.Attempt.Mistakes, mistake)
		}
	}
	draft := writeMove(effect.Draft)
	if draft == writeMove(*new(M)) {
		draft = ""
	}
	b.touch(c.Member.ID, draft)
	var publish func(*store.Tx)
	if r.whenSolved != nil && b.Over && r.puzzle.Status(state).Solved {
		publish = func(tx *store.Tx) { r.whenSolved(c, tx, state) }
	}
	if err := save(c, &b, publish); err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(r.drawState(c, b, state, effect.Note))
}
