package puzzle

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/round"
	"pondbot/engine/session"
)

// Runner plays one puzzle. It holds no state of its own.
type Runner[T fmt.Stringer, S, M any] struct {
	info   Info
	puzzle Puzzle[T, S, M]
}

// NewRunner returns the runner of a puzzle.
func NewRunner[T fmt.Stringer, S, M any](info Info, puzzle Puzzle[T, S, M]) Runner[T, S, M] {
	return Runner[T, S, M]{info, puzzle}
}

// Info implements Playable.
func (r Runner[T, S, M]) Info() Info { return r.info }

// Set implements Playable.
func (r Runner[T, S, M]) Set(seed uint64, difficulty round.Difficulty) string {
	return r.puzzle.Set(seed, difficulty).String()
}

// ReadTask implements Playable.
func (r Runner[T, S, M]) ReadTask(c *play.Call, typed string) (string, error) {
	task, err := r.puzzle.ReadTask(c, typed)
	if err != nil {
		return "", err
	}
	return task.String(), nil
}

// Rewrite implements Playable.
func (r Runner[T, S, M]) Rewrite(task string) string { return r.puzzle.RestoreTask(task).String() }

// Solution implements Playable.
func (r Runner[T, S, M]) Solution(c *play.Call, task string) chat.Message {
	return r.puzzle.Solution(c, r.puzzle.RestoreTask(task))
}

// Mistake implements Playable.
func (r Runner[T, S, M]) Mistake(say text.Language, mistake round.Mistake) string {
	return r.puzzle.Mistake(say, mistake)
}

func (r Runner[T, S, M]) disguise(task string, rng *rand.Rand) string {
	return r.puzzle.Disguise(r.puzzle.RestoreTask(task), rng).String()
}

// StartTask implements Playable.
func (r Runner[T, S, M]) StartTask(c *play.Call, task string, policy Policy, guests ...chat.Member) (chat.Reply, error) {
	return r.Start(c, r.puzzle.Begin(r.puzzle.RestoreTask(task)), policy, guests...)
}

// Start begins the caller's game, in place of the one they had, and replies with it. A Duel takes one guest.
func (r Runner[T, S, M]) Start(c *play.Call, state S, policy Policy, guests ...chat.Member) (chat.Reply, error) {
	b, err := r.Open(c, state, policy, guests...)
	if err != nil {
		return chat.Reply{}, err
	}
	message := r.drawState(c, b, state, "")
	if b.Invited {
		message.Notify = b.Players[Guest].ID
	}
	return c.Reply(message)
}

// Open is Start for a handler that goes on to play the board.
func (r Runner[T, S, M]) Open(c *play.Call, state S, policy Policy, guests ...chat.Member) (Board, error) {
	b := Board{ID: play.NewID(), Game: r.info.Name, Policy: policy, Players: append([]chat.Member{c.Member}, guests...), Invited: policy == Duel}
	if c.ServerLocale == "" && c.Server != "" {
		b.Locale = c.UserLocale
	}
	r.setState(&b, state)
	err := c.Update(func(tx *session.Tx) error {
		err := policy.rules().record(c, tx, &b)
		if err == nil {
			err = take(tx, b, c.Member.ID)
		}
		if err == nil && policy == Together {
			err = changeSeat(tx, b, everyone, func(s *seat) { s.Taken = play.Stamp() })
		}
		if err != nil {
			return err
		}
		return put(tx, b)
	})
	return b, err
}

// State returns a copy of a board's state.
func (r Runner[T, S, M]) State(b Board) (state S) {
	if err := json.Unmarshal(b.State, &state); err != nil {
		panic(fmt.Errorf("decoding a game of %s: %w", r.info.Name, err)) // setState wrote it
	}
	return state
}

// setState also works out what the state means for the board.
func (r Runner[T, S, M]) setState(b *Board, state S) {
	var err error
	if b.State, err = json.Marshal(state); err != nil {
		panic(err) // only a change of code can cause it
	}
	status := r.puzzle.Status(state)
	b.Over = status.Solved || status.Over || (status.Tries >= r.terms(*b).MostTries && !status.MidTry)
	if b.Attempt != nil {
		b.Attempt.Tries, b.Attempt.Solved = status.Tries, status.Solved
	}
}

func (r Runner[T, S, M]) terms(b Board) Terms {
	terms := b.Policy.rules().terms()
	if terms.MostTries = r.info.MostTries; terms.Scored {
		terms.MostTries = r.info.ScoredTries
	}
	return terms
}

func (r Runner[T, S, M]) press(c *play.Call, b Board, act action, written string) (chat.Reply, error) {
	move, wellFormed := readMove[M](written)
	drafter, drafts := r.puzzle.(Drafter[S, M])
	asker, asks := r.puzzle.(Asker[S, M])
	switch {
	case !wellFormed:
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
		move, err := asker.ReadForm(c, r.State(b), move)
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
	b.draft = draft
	err := c.Update(func(tx *session.Tx) error {
		if !standsAt(tx, b) {
			return play.ErrConflict
		}
		return changeSeat(tx, b, c.Member.ID, func(s *seat) { s.Draft = draft })
	})
	if err != nil {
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
		b.Players = append(b.Players, c.Member)
	}
	// A move from a private copy of a shared board is for everybody to see.
	announced := b.Policy == Together && c.Private()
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
	return chat.Reply{Placement: chat.Replace, Message: show.Note(c.Say.Text("game.move_sent")), FollowUps: []chat.Message{reply.Message}}, nil
}

// Hint asks the puzzle's Coach about a draft.
func (r Runner[T, S, M]) Hint(c *play.Call, b Board, draft M) (chat.Reply, error) {
	return r.coach(c, b, func(coach Coach[S, M], turn Turn, state *S) (Effect[M], error) { return coach.Hint(turn, state, draft) })
}

// Undo takes a move back, even one that ended the game.
func (r Runner[T, S, M]) Undo(c *play.Call, b Board) (chat.Reply, error) {
	return r.coach(c, b, func(coach Coach[S, M], turn Turn, state *S) (Effect[M], error) {
		return Effect[M]{}, coach.Undo(turn, state)
	})
}

func (r Runner[T, S, M]) coach(c *play.Call, b Board, help func(Coach[S, M], Turn, *S) (Effect[M], error)) (chat.Reply, error) {
	coach, coaches := r.puzzle.(Coach[S, M])
	if !coaches || !r.terms(b).Coached {
		return chat.Reply{}, c.Refuse("game.no_coaching")
	}
	return r.play(c, b, func(turn Turn, state *S) (Effect[M], error) { return help(coach, turn, state) })
}

func (r Runner[T, S, M]) play(c *play.Call, b Board, change func(Turn, *S) (Effect[M], error)) (chat.Reply, error) {
	c = c.StartedIn(b.Locale)
	state := r.State(b)
	effect, err := change(Turn{c, r.terms(b), b.Player(c.Member)}, &state)
	if err != nil {
		return chat.Reply{}, err
	}
	r.setState(&b, state)
	for _, mistake := range effect.Mistakes {
		if b.Attempt != nil && !slices.Contains(b.Attempt.Mistakes, mistake) {
			b.Attempt.Mistakes = append(b.Attempt.Mistakes, mistake)
		}
	}
	if b.draft = writeMove(effect.Draft); b.draft == writeMove(*new(M)) {
		b.draft = ""
	}
	err = save(c, &b, func(tx *session.Tx) error {
		if publisher, publishes := r.puzzle.(Publisher[S]); publishes && b.Over && r.puzzle.Status(state).Solved {
			if err := publisher.Publish(c, tx, state); err != nil {
				return err
			}
		}
		return changeSeat(tx, b, c.Member.ID, func(s *seat) {
			if s.Draft = b.draft; b.Attempt == nil && !r.info.Secret {
				s.Touched = play.Stamp()
			}
		})
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(r.drawState(c, b, state, effect.Note))
}

func (r Runner[T, S, M]) view(c *play.Call, b Board, state S) View[S, M] {
	v := View[S, M]{
		Say: c.Say, State: state, Terms: r.terms(b), Over: b.Over, Stopped: b.Stopped, Unplayed: b.Invited, Players: b.Players,
		board: b, info: r.info, Common: b.Policy == Together && !c.Private(),
	}
	if !v.Common {
		v.Draft, _ = readMove[M](b.draft) // it was read before it was kept
	}
	return v
}

func (r Runner[T, S, M]) draw(c *play.Call, b Board) chat.Message {
	return r.drawState(c, b, r.State(b), "")
}

func (r Runner[T, S, M]) drawState(c *play.Call, b Board, state S, note string) chat.Message {
	c = c.StartedIn(b.Locale)
	v := r.view(c, b, state)
	v.Note = note
	return b.Policy.rules().frame(c, b, r.info, r.puzzle.Status(state), r.puzzle.Draw(v))
}

func (r Runner[T, S, M]) review(c *play.Call, b Board) (chat.Message, error) {
	return r.puzzle.Review(c, r.view(c, b, r.State(b)))
}
