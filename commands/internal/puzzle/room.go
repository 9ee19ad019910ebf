package puzzle

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// This file is for a room, where each member has a view of their own of any board.

var resignControl = play.Control[press]{Name: play.RoomOnly + "resign", Placement: chat.Replace}

func (b Board) subject() chat.Subject { return play.BoardSubject.Named(b.Game + "/" + b.ID) }

// CutBoard takes the name in a board's subject apart.
func CutBoard(name string) (game, id string) {
	game, id, _ = strings.Cut(name, "/")
	return game, id
}

// kind says what a board is to those who do not play it.
func (b Board) kind(game Info) chat.EntryKind {
	switch {
	case game.Secret:
		return chat.SecretGame
	case b.Invited:
		return chat.Challenge
	case b.Policy == Duel:
		return chat.Duel
	case b.Policy == Together:
		return chat.SharedGame
	case b.Policy == Solo:
		return chat.SoloGame
	}
	return chat.SecretGame
}

// toMove is the member whom a duel waits for, if any.
func (b Board) toMove(status Status) string {
	switch {
	case b.Policy != Duel || b.Over:
		return ""
	case b.Invited:
		return b.Players[Guest].ID
	}
	return b.Players[status.Turns%2].ID
}

// mayMove reports whether it is a member's place to move now.
func (b Board) mayMove(member chat.Member, status Status) bool {
	if b.Policy == Duel {
		return !b.Invited && b.toMove(status) == member.ID
	}
	return b.admits(member)
}

// asOwnView says what a drawn board is a view of, and leaves only the controls that are the caller's.
func (b Board) asOwnView(c *play.Call, game Framed, drawn chat.Message) chat.Message {
	player := b.Player(c.Member)
	mayMove := b.mayMove(c.Member, game.Status)
	drawn = drawn.WithControls(func(control chat.Button) bool {
		switch name := play.ControlName(control.ID); name {
		case RulesControl.Name:
			return true
		case acceptControl.Name:
			return player != Challenger && b.admits(c.Member)
		case declineControl.Name:
			return player >= 0
		default:
			return mayMove || (b.Over && player >= 0)
		}
	})
	if b.IsRunningDuel() && player >= 0 {
		drawn = show.WithButton(drawn, resignControl.Button(c.Say.Text("game.button_give_up"), b.press("")))
	}
	if b.IsRunningDuel() && !mayMove {
		mover := play.Names(c.Say, b.Players, longestName)[game.Turns%2]
		waiting := c.Say.Text("game.waiting_for", text.Str("name", mover))
		drawn = show.Replacing(chat.Heading, drawn, game.Heading(waiting))
	}
	drawn.Subject = b.subject()
	drawn.Version = strconv.Itoa(b.Turn)
	drawn.ToMove = b.toMove(game.Status)
	if b.Attempt != nil && b.Attempt.Round != "" {
		drawn.About = play.RoundSubject.Named(b.Attempt.Round)
	}
	return drawn
}

func (games Games) resign(c *play.Call, p press) (chat.Reply, error) {
	game, b, err := games.find(c, p)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case b.Player(c.Member) < 0:
		return chat.Reply{}, game.Info().notYours(c, b)
	case !b.IsRunningDuel():
		return c.Reply(game.Draw(c, b))
	case !c.Confirmed:
		back := backControl.Button(c.ToUser.Text("game.button_my_game"), p)
		question := show.Text(c.ToUser.Text("game.ask_leave_duel"))
		return chat.Reply{}, c.AskFirst(question, c.ToUser.Text("game.button_give_up"), back)
	}
	ended, err := stop(c, game, b, c.Member)
	return chat.Reply{Placement: chat.Replace, Message: ended}, err
}

// View draws a board for the caller, who may be only watching. It refuses one that is gone.
func (games Games) View(c *play.Call, name string) (chat.Message, error) {
	gameName, id := CutBoard(name)
	game, known := games.Named(gameName)
	if !known {
		return chat.Message{}, chat.ErrNoView
	}
	b, err := game.Info().find(c, id)
	if err != nil {
		return chat.Message{}, err
	}
	if b.kind(game.Info()) == chat.SecretGame && b.Player(c.Member) < 0 {
		return chat.Message{}, chat.ErrNoView
	}
	return game.Draw(c, b), nil
}

// ViewLast draws the unfinished board that the caller touched last.
func (games Games) ViewLast(c *play.Call) (chat.Message, error) {
	boards, err := attemptsHere(c)
	boards = append(boards, boardsHere(c, func(b Board) bool { return b.User(c.Member.ID).Touched != 0 })...)
	boards = slices.DeleteFunc(boards, func(b Board) bool { return b.Over || !games.has(b.Game) })
	if err != nil || len(boards) == 0 {
		return chat.Message{}, cmp.Or(err, chat.ErrNoView)
	}
	b := lastTouched(boards, c.Member.ID)
	game, _ := games.Named(b.Game)
	return game.Draw(c, b), nil
}

// Entries lists the channel's unfinished games. Within a kind the oldest is first, so that the top seldom changes.
func (games Games) Entries(c *play.Call) (entries []chat.Entry) {
	titles := map[string]chat.Localised{}
	for _, game := range games {
		titles[game.Info().Name] = play.Localise(func(say text.Language) string { return say.Text(game.Info().Title) })
	}
	boards := boardsHere(c, func(b Board) bool { return !b.Over && titles[b.Game] != nil })
	slices.SortFunc(boards, byAge)
	for _, b := range boards {
		game, _ := games.Named(b.Game)
		info := game.Info()
		entry := chat.Entry{
			Subject: b.subject(), Kind: b.kind(info), Version: strconv.Itoa(b.Turn),
			Icon: info.Icon, Colour: info.Colour, Title: titles[b.Game], Players: b.Players,
		}
		if b.Policy == Duel {
			entry.ToMove = b.toMove(game.status(b))
		}
		entries = append(entries, entry)
	}
	slices.SortStableFunc(entries, func(a, b chat.Entry) int { return cmp.Compare(a.Kind, b.Kind) })
	return entries
}

func (r Runner[T, S, M]) status(b Board) Status { return r.puzzle.Status(r.State(b)) }

// Evict is Forget in one channel.
func Evict(tx *store.Tx, boards *store.Boards, channel string, member chat.Member) error {
	return boards.UpdateWith(tx, channel, func(current []*store.Board) (store.Edit, error) {
		return without(current, member), nil
	})
}
