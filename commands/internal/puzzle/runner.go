package puzzle

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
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

// Instructive implements Playable.
func (r Runner[T, S, M]) Instructive(task string) bool {
	selective, selects := r.puzzle.(Selective[T])
	return !selects || selective.Instructive(r.puzzle.RestoreTask(task))
}

// ReadTask implements Playable.
func (r Runner[T, S, M]) ReadTask(c *play.Call, typed string) (string, error) {
	task, err := r.puzzle.ReadTask(c.Request, typed)
	if err != nil {
		return "", err
	}
	return task.String(), nil
}

// Rewrite implements Playable.
func (r Runner[T, S, M]) Rewrite(task string) string { return r.puzzle.RestoreTask(task).String() }

// Solution implements Playable.
func (r Runner[T, S, M]) Solution(c *play.Call, task string) chat.Message {
	return r.puzzle.Solution(c.Request, r.puzzle.RestoreTask(task))
}

// Mistake implements Playable.
func (r Runner[T, S, M]) Mistake(say text.Language, mistake round.Mistake) string {
	return r.puzzle.Mistake(say, mistake)
}

// Varies implements Playable.
func (r Runner[T, S, M]) Varies(task string, rng *rand.Rand) bool {
	first := r.disguise(task, rng)
	for range versionDraws {
		if r.disguise(task, rng) != first {
			return true
		}
	}
	return false
}

func (r Runner[T, S, M]) disguise(task string, rng *rand.Rand) string {
	return r.puzzle.Disguise(r.puzzle.RestoreTask(task), rng).String()
}

// StartTask implements Playable.
func (r Runner[T, S, M]) StartTask(c *play.Call, task string, policy Policy, guests ...chat.Member) (chat.Reply, error) {
	return r.Start(c, r.puzzle.Begin(r.puzzle.RestoreTask(task)), policy, guests...)
}

// Start begins the caller's game, in place of the one they had, and replies with it. A Duel takes one guest, who if blank may be anyone.
func (r Runner[T, S, M]) Start(c *play.Call, state S, policy Policy, guests ...chat.Member) (chat.Reply, error) {
	b, err := r.open(c, state, policy, guests)
	if err != nil {
		return chat.Reply{}, err
	}
	message := r.drawState(c, b, state, "")
	if b.Invited {
		message.Notify = b.Players[Guest].ID
	}
	return c.Reply(message)
}

func (r Runner[T, S, M]) open(c *play.Call, state S, policy Policy, guests []chat.Member) (Board, error) {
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
	if b.Won = status.Won; b.Attempt != nil {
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
	_, sided := r.puzzle.(Sided[S])
	return b.Policy.rules().frame(c, b, framed{r.info, r.puzzle.Status(state), sided}, r.puzzle.Draw(v))
}

func (r Runner[T, S, M]) review(c *play.Call, b Board) (chat.Message, error) {
	return r.puzzle.Review(c.Request, r.view(c, b, r.State(b)))
}
