package puzzle

import (
	"cmp"
	"slices"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/store"
)

// This file begins and stops unscored games. In a channel, a member has one open game of each kind.

// keptFinished is how many earlier games of a kind a member can still review.
const keptFinished = 3

// backControl shows the game that the caller was about to leave.
var backControl = play.Control[press]{Name: "board-back", Placement: chat.Private}

// StartTask implements Playable.
func (r Runner[T, S, M]) StartTask(
	c *play.Call, task string, policy Policy, guests ...chat.Member,
) (chat.Reply, error) {
	return r.Start(c, r.puzzle.Begin(r.puzzle.RestoreTask(task)), policy, guests...)
}

// Start begins the caller's game, in place of the one they had, and replies with it.
// A Duel takes one guest, who if blank may be anyone.
func (r Runner[T, S, M]) Start(c *play.Call, state S, policy Policy, guests ...chat.Member) (chat.Reply, error) {
	told, err := r.leaveOpenGame(c)
	if err != nil {
		return chat.Reply{}, err
	}
	b := Board{Board: store.Board{
		ID: play.NewID(), Game: r.info.Name, Policy: policy, Invited: policy == Duel,
		Players: append([]chat.Member{c.Member}, guests...), Until: time.Now().Add(play.IdleLimit).Unix(),
	}}
	if c.ServerLocale == "" && c.Server != "" {
		b.Locale = c.UserLocale
	}
	r.setState(&b, state)
	err = c.Boards.Update(c.Channel, func(current []*store.Board) (store.Edit, error) {
		return take(current, &b, c.Member.ID), nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	reply, err := c.Reply(r.drawState(c, b, state, ""))
	reply.FollowUps = told
	if b.Invited {
		reply.Notify = b.Players[Guest].ID
	}
	return reply, err
}

// leaveOpenGame makes way for another game of this kind. A tap may be a slip, so it asks first.
// Leaving a duel loses it, and the channel is to be told.
func (r Runner[T, S, M]) leaveOpenGame(c *play.Call) (told []chat.Message, err error) {
	b, found := latest(c, c.Member.ID, r.info.Name)
	if !found || b.Over {
		return nil, nil
	}
	inProgress := b.Turn > 0 || b.Invited || b.User(c.Member.ID).Draft != ""
	if c.Control != "" && !c.Confirmed && inProgress {
		say := c.ToUser
		question := c.ToUser.Text("game.ask_leave")
		if b.IsRunningDuel() {
			question = say.Text("game.ask_leave_duel")
		}
		return nil, c.AskFirst(append(r.info.Heading(say.Text(r.info.Title)), show.Text(question)...),
			say.Text("game.button_leave"), backControl.Button(say.Text("game.button_my_game"), b.press("")))
	}
	if !b.IsRunningDuel() {
		return nil, nil
	}
	ended, err := stop(c.To(chat.Public), r, b, c.Member)
	return []chat.Message{ended}, err
}

func (games Games) back(c *play.Call, p press) (chat.Reply, error) {
	game, b, err := games.find(c, p)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(game.Draw(c, b))
}

// stop ends a member's game and draws it. One who stops their own duel loses it, while a moderator calls it off.
func stop(c *play.Call, game Playable, b Board, whose chat.Member) (chat.Message, error) {
	var rival chat.Member
	if b.IsRunningDuel() {
		other := 1 - b.Player(whose)
		rival = b.Players[other]
		b.Won[other] = whose.ID == c.Member.ID
	}
	b.Over, b.Stopped = true, true
	if err := save(c, &b, nil); err != nil {
		return chat.Message{}, err
	}
	drawn := game.Draw(c, b)
	drawn.Notify = rival.ID
	return drawn, nil
}

// saveAsOwn is save for a board that the caller has just joined.
func saveAsOwn(c *play.Call, b *Board) error {
	return c.Boards.Update(c.Channel, func(current []*store.Board) (store.Edit, error) {
		if err := b.advance(c, current); err != nil {
			return store.Edit{}, err
		}
		return take(current, b, c.Member.ID), nil
	})
}

// take makes a board the member's own, in place of their open one and their oldest finished one.
func take(current []*store.Board, b *Board, member string) (edit store.Edit) {
	finished := 0
	for _, earlier := range takenBy(current, member, b.Game) {
		switch {
		case earlier.Over && finished < keptFinished:
			finished++
		case earlier.Over || len(earlier.Players) <= 1:
			edit.Delete = append(edit.Delete, earlier.ID)
		default:
			// The others get to see how it ended.
			ended := *earlier
			ended.Over, ended.Stopped = true, true
			ended.Turn++
			edit.Put = append(edit.Put, ended)
		}
	}
	stamp := play.Stamp()
	b.SetUser(store.User{Member: member, Taken: stamp, Touched: stamp})
	edit.Put = append(edit.Put, b.Board)
	return edit
}

// takenBy lists the boards of one game that a member has made their own, newest first.
func takenBy(boards []*store.Board, member, game string) (own []*store.Board) {
	now := time.Now()
	for _, b := range boards {
		if b.Game == game && b.User(member).Taken != 0 && !b.Expired(now) {
			own = append(own, b)
		}
	}
	slices.SortFunc(own, func(a, b *store.Board) int { return cmp.Compare(b.User(member).Taken, a.User(member).Taken) })
	return own
}

// latest returns the board of a game that a member took last, finished or not.
func latest(c *play.Call, member, game string) (Board, bool) {
	own := takenBy(c.Boards.In(c.Channel), member, game)
	if own == nil {
		return Board{}, false
	}
	return Board{Board: *own[0]}, true
}
