package train

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// This file leads from one puzzle to the next.

// session is the caller's training in a game, with the board of their latest puzzle.
type session struct {
	record
	playable puzzle.Game
	board    puzzle.Board
	hasBoard bool
	// knowsRules lasts for one reply.
	knowsRules bool
}

// load refuses a caller who is kept from the game's solvers, as a miss shows a part of a solution.
func (h Handlers) load(c *play.Call, name string) (s session, err error) {
	game, known := h.trained().Named(name)
	if !known {
		return s, c.Malformed()
	}
	s.playable = game
	err = c.Records.Read(func(tx *store.Tx) {
		tx.Fail(puzzle.Barred(c, tx, game.Info().Solvers()))
		s.record = findRecord(tx, c.Member.ID, name)
		s.board, s.hasBoard = puzzle.FindAttempt(tx, c.Member, contest{}.Home(c), s.latest.Board)
	})
	return s, err
}

func (h Handlers) next(c *play.Call, from boardRef) (chat.Reply, error) {
	s, err := h.load(c, from.Game)
	if err != nil {
		return chat.Reply{}, err
	}
	return s.resume(c, from.Board)
}

// resume shows the open puzzle, unless that is an unrated one to pass over. Otherwise it sets a new one.
func (s session) resume(c *play.Call, passOver string) (chat.Reply, error) {
	isPassedOver := s.atStake == "" && s.board.ID == passOver
	if s.hasBoard && !s.board.Over && !isPassedOver {
		return c.Reply(s.draw(c))
	}
	var chosen exercise
	err := c.Work(play.Medium, func() error {
		draw := func(level puzzle.Difficulty) exercise { return newExercise(s.playable, c.Rand.Uint64(), level) }
		chosen = s.choose(draw, c.Rand)
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return s.begin(c, chosen, s.playable.Info().Solvers())
}

// practise sets a finished puzzle again, unrated.
func (h Handlers) practise(c *play.Call, ref boardRef) (chat.Reply, error) {
	s, err := h.load(c, ref.Game)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case !s.hasBoard || s.board.ID != ref.Board:
		return chat.Reply{}, contest{}.Gone(c, ref.Board)
	case !s.board.Over:
		return c.Reply(s.draw(c))
	}
	same := exercise{Task: s.latest.Task, Level: s.latest.Level, Rating: s.latest.Rating, Ideas: s.latest.Ideas}
	return s.begin(c, same, "")
}

// begin stores a puzzle in place of the latest, and only then shows it.
func (s session) begin(c *play.Call, e exercise, atStake string) (chat.Reply, error) {
	home := contest{}.Home(c)
	earlier := s.latest.Board
	e.Board = boardID(s.game)
	s.latest = e
	s.atStake = atStake
	s.board = s.playable.NewAttempt(c.Member, puzzle.Training, e.Board, puzzle.Attempt{Home: home, Task: e.Task})
	err := c.Records.Write(func(tx *store.Tx) error {
		if findRecord(tx, s.member, s.game).latest.Board != earlier {
			return play.ErrConflict
		}
		s.board.Attempt.Until = s.save(c, tx)
		puzzle.DeleteAttempt(tx, c.Member, home, earlier)
		puzzle.PutAttempt(tx, s.board)
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(s.draw(c))
}

func continueButton(say text.Language, game string) chat.Button {
	return show.Primary(nextControl.Button(say.Text("train.button_continue"), boardRef{Game: game}))
}
