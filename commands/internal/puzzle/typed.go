package puzzle

import (
	"cmp"
	"slices"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
)

// This file finds the board for typed commands, and for a game's own controls.

// Latest returns the caller's newest board, finished or not, unless they gave it up.
func (r Runner[T, S, M]) Latest(c *play.Call) (Board, bool) {
	b, found := latest(c, c.Member.ID, r.info.Name)
	return b, found && !b.Stopped
}

// Shared returns the channel's newest open board that anyone may play.
func (r Runner[T, S, M]) Shared(c *play.Call) (Board, bool) {
	shared := boardsHere(c, func(b Board) bool { return b.Game == r.info.Name && b.Policy == Together && !b.Over })
	if shared == nil {
		return Board{}, false
	}
	return slices.MaxFunc(shared, byAge), true
}

func boardsHere(c *play.Call, wanted func(Board) bool) (found []Board) {
	now := time.Now()
	for _, stored := range c.Boards.In(c.Channel) {
		if b := (Board{Board: *stored}); !b.Expired(now) && wanted(b) {
			found = append(found, b)
		}
	}
	return found
}

func byAge(a, b Board) int {
	return cmp.Compare(a.User(a.Players[0].ID).Taken, b.User(b.Players[0].ID).Taken)
}

// OnOwn makes a command that works on the caller's open game.
func (r Runner[T, S, M]) OnOwn(handle func(*play.Call, Board) (chat.Reply, error)) play.Handler {
	return func(c *play.Call) (chat.Reply, error) {
		b, found := r.Latest(c)
		if !found || b.Over {
			return chat.Reply{}, r.NoGame(c)
		}
		return handle(c, b)
	}
}

// NoGame refuses a caller who has no open game, and says how to start one.
func (r Runner[T, S, M]) NoGame(c *play.Call) error {
	return r.UnlessInRound(c, c.Refuse("general.no_game", text.Str("command", text.Command(r.info.Start))))
}

// UnlessInRound returns the refusal or, to a caller who is playing this game in a contest, their board there.
// The typed move is not played, since a command's options are public.
func (r Runner[T, S, M]) UnlessInRound(c *play.Call, refusal error) error {
	attempts, err := attemptsHere(c)
	attempts = slices.DeleteFunc(attempts, func(b Board) bool { return b.Over || b.Game != r.info.Name })
	if err != nil || len(attempts) == 0 {
		return cmp.Or(err, refusal)
	}
	board := r.Draw(c.To(chat.Private), lastTouched(attempts, c.Member.ID))
	return play.RefusalWith(show.Above(show.Text(c.ToUser.Text("round.use_board")), board))
}

// Viewed returns a board for anyone to look at, or refuses.
func (r Runner[T, S, M]) Viewed(c *play.Call, ref Ref) (Board, error) {
	return r.info.viewed(c, ref.Board)
}

// Reply answers with a board as it stands.
func (r Runner[T, S, M]) Reply(c *play.Call, b Board) (chat.Reply, error) {
	return c.Reply(r.Draw(c, b))
}

// lastTouched prefers a game that is still open to a newer one that is over.
func lastTouched(boards []Board, member string) Board {
	if slices.ContainsFunc(boards, func(b Board) bool { return !b.Over }) {
		boards = slices.DeleteFunc(boards, func(b Board) bool { return b.Over })
	}
	return slices.MaxFunc(boards, func(a, b Board) int {
		return cmp.Or(cmp.Compare(a.User(member).Touched, b.User(member).Touched), byAge(a, b))
	})
}

// Show replies with the board, of any of these games and under any policy, that the caller last touched here.
// For want of one it takes a board that anyone may play. What only its player may see is shown in private.
func (games Games) Show(c *play.Call) (reply chat.Reply, found bool, err error) {
	boards, err := attemptsHere(c)
	boards = append(boards, boardsHere(c, func(b Board) bool {
		user := b.User(c.Member.ID)
		return user.Taken != 0 || user.Touched != 0 || (b.Policy == Together && !b.Over)
	})...)
	boards = slices.DeleteFunc(boards, func(b Board) bool { return !games.has(b.Game) })
	if err != nil || len(boards) == 0 {
		return reply, false, err
	}
	b := lastTouched(boards, c.Member.ID)
	game, _ := games.Named(b.Game)
	if b.Attempt != nil || game.Info().Secret {
		c = c.To(chat.Private)
	}
	reply, err = c.Reply(game.Draw(c, b))
	return reply, true, err
}

// Stop ends the open game, of any of these, that a member last touched here, and draws it.
func (games Games) Stop(c *play.Call, member chat.Member) (drawn chat.Message, found bool, err error) {
	boards := boardsHere(c, func(b Board) bool { return games.has(b.Game) && !b.Over && b.User(member.ID).Taken != 0 })
	if boards == nil {
		return drawn, false, nil
	}
	b := lastTouched(boards, member.ID)
	game, _ := games.Named(b.Game)
	drawn, err = stop(c, game, b, member)
	return drawn, true, err
}

func (games Games) has(name string) bool {
	_, found := games.Named(name)
	return found
}
