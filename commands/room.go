package commands

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"

	"pondbot/commands/chat"
	"pondbot/commands/internal/class"
	"pondbot/commands/internal/class/roster"
	"pondbot/commands/internal/community"
	"pondbot/commands/internal/general"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/round"
	"pondbot/commands/store"
)

// This file is for a room in a browser, which shows how things stand and keeps no history of messages.
// A viewer is a request that says who asks and where, with no command or control.

// View draws a subject as it stands, or returns chat.ErrNoView. It changes nothing.
// The message may be a view of what has taken the subject's place, as a round's result takes that of its boards.
func (b *Bot) View(ctx context.Context, viewer chat.Request, subject chat.Subject) (message chat.Message, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	message, err = view(b.world.NewCall(ctx, viewer, chat.Private, nil), subject)
	if isRefusal(err) {
		return chat.Message{}, chat.ErrNoView
	}
	return message, err
}

func isRefusal(err error) bool {
	_, refused := errors.AsType[*play.Interruption](err)
	return refused
}

func view(c *play.Call, subject chat.Subject) (chat.Message, error) {
	if subject == chat.LastBoard {
		return games.ViewLast(c)
	}
	rounds := round.Handlers{Games: games}
	switch kind, name := play.CutSubject(subject); kind {
	case play.BoardSubject:
		message, err := games.View(c, name)
		_, id := puzzle.CutBoard(name)
		if roundID, inRound := round.OfBoard(id); inRound && isRefusal(err) {
			return rounds.View(c, roundID)
		}
		return message, err
	case play.RulesSubject:
		if game, known := games.Named(name); known {
			return game.RulesView(c.Say), nil
		}
	case play.RoundSubject:
		return rounds.View(c, name)
	case play.PlanSubject:
		return rounds.ViewPlan(c)
	case play.SeasonSubject:
		return round.ViewSeason(c, name)
	case play.ClassSubject, play.GradebookSubject:
		return class.Handlers{Rounds: rounds}.View(c, name)
	}
	return chat.Message{}, chat.ErrNoView
}

// Overview says what is going on in the viewer's room. The viewer need name no member.
func (b *Bot) Overview(ctx context.Context, viewer chat.Request) (overview chat.Overview, err error) {
	c := b.world.NewCall(ctx, viewer, chat.Private, nil)
	epoch := b.store.Epoch()
	err = c.Records.Read(func(tx *store.Tx) {
		overview = round.Handlers{Games: games}.Overview(c, tx)
		class.AddTo(&overview, tx, c.Channel, epoch)
	})
	overview.Language = string(c.FixedLanguage())
	overview.Entries = append(overview.Entries, games.Entries(c)...)
	return overview, err
}

// AdoptZone gives the viewer's room a time zone, such as "Europe/Prague", unless it has one.
func (b *Bot) AdoptZone(ctx context.Context, viewer chat.Request, zone string) error {
	return community.AdoptZone(b.world.NewCall(ctx, viewer, chat.Private, nil), zone)
}

// EraseRoom deletes all that is kept about a room, its seats included, unless it has a class.
func (b *Bot) EraseRoom(ctx context.Context, channel string) error {
	return b.store.Erase(ctx, func(tx *store.Tx) error {
		if _, hasClass := roster.FindClass(tx, channel); hasClass {
			return ErrHasClass
		}
		general.EraseRoom(tx, b.store.Boards, channel)
		return nil
	})
}

// ErrHasClass keeps marks from going with a room. Closing the class hands them over first.
var ErrHasClass = errors.New("the room has a class")

// Evict deletes a member's games in a channel, and the rounds that they host there. Their marks stay.
func (b *Bot) Evict(tx *store.Tx, channel string, member chat.Member) error {
	round.Evict(tx, channel, member.ID)
	return puzzle.Evict(tx, b.store.Boards, channel, member)
}
