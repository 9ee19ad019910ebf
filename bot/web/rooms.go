package web

import (
	"crypto/rand"
	"errors"

	"pondbot/bot/web/internal/view"
	"pondbot/commands/chat"
)

// This file takes the host from one class to another. Each answer has the page load afresh.

// roomList is the host's, with this room marked.
func (r *room) roomList() (list []view.Room) {
	for _, each := range r.all() {
		list = append(list, view.Room{
			ID:     each.channel,
			Class:  each.latest.Load().Class,
			Code:   each.seats.Now().Code,
			IsHere: each == r,
		})
	}
	return list
}

func (r *room) switchRoom(e exchange) error {
	to, found := r.roomOf(e.PostForm.Get("room"))
	if !found {
		return errNotShown
	}
	return r.moveHost(e, to)
}

func roomForm(e exchange, _ *tab) (outcome, error) { return outcome{dialog: e.say.RoomForm()}, nil }

// openRoom makes a room with a class in it.
func (r *room) openRoom(e exchange) error {
	name, err := e.text("name")
	if err != nil {
		return err
	}
	made, err := r.addRoom(rand.Text())
	if err != nil {
		return err
	}
	open := chat.Request{Command: "class open", Options: []chat.Option{{Name: "name", Text: name}}}
	if reply := r.bot.Handle(e.Context(), made.fromHost(e, open)); reply.Outcome != chat.Answered {
		refused := refusal{e.say.Words(r.card(e, sight{message: reply.Message}))}
		return errors.Join(refused, r.eraseRoom(e.Context(), made))
	}
	signal(made.changed)
	return r.moveHost(e, made)
}

func (r *room) deleteRoom(e exchange) error {
	if err := r.eraseRoom(e.Context(), r); err != nil {
		return err
	}
	return r.moveHost(e, r.all()[0])
}
