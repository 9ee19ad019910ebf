package web

import (
	"errors"
	"slices"

	"pondbot/commands/chat"
)

// This file holds a member to the controls that they were shown, as Discord does.

// offersKept is how far behind a page may be when somebody presses. The bot answers a late press itself.
const offersKept = 16

// offer is the controls of one view.
type offer struct {
	place  place
	origin chat.Origin
	rows   []chat.Row
}

// offerOf takes the message without the controls that are for others.
func offerOf(seen sight, own chat.Message) offer {
	o := offer{place: seen.place, origin: seen.origin()}
	for _, block := range own.Blocks {
		switch {
		case block.Kind == chat.Controls:
			o.rows = append(o.rows, block.Row)
		case block.Grid != nil:
			o.rows = append(o.rows, chat.Row{Buttons: block.Grid.Buttons()})
		case block.Table != nil:
			o.rows = append(o.rows, chat.Row{Buttons: block.Table.Buttons()})
		}
	}
	if own.Stage != nil {
		o.rows = append(o.rows, chat.Row{Buttons: []chat.Button{own.Stage.Next}})
	}
	return o
}

func (t *tab) remember(o offer) {
	t.offers = append(t.offers[max(0, len(t.offers)+1-offersKept):], o)
}

func (o offer) takes(control string, values []string) bool {
	return slices.ContainsFunc(o.rows, func(row chat.Row) bool {
		if row.Menu != nil && row.Menu.ID == control {
			return menuTakes(row.Menu, values)
		}
		isLive := func(b chat.Button) bool { return b.ID == control && !b.Disabled }
		return len(values) == 0 && slices.ContainsFunc(row.Buttons, isLive)
	})
}

func menuTakes(menu *chat.Menu, values []string) bool {
	listed := 0
	for _, item := range menu.Items {
		if slices.Contains(values, item.Value) {
			listed++
		}
	}
	return listed == len(values) && (listed == 1 || listed > 1 && menu.Several)
}

// pressed reads a press, if the tab was offered its control lately or the place offers it now.
func (r *room) pressed(e exchange, t *tab) (chat.Request, error) {
	from := readPlace(e.PostForm.Get("from"))
	request := chat.Request{Control: e.PostForm.Get("control"), Values: e.PostForm["value"]}
	fits := func(o offer) bool {
		request.Origin = o.origin
		return request.Control != "" && o.takes(request.Control, request.Values)
	}
	t.mu.Lock()
	wasOffered := slices.ContainsFunc(t.offers, func(o offer) bool { return o.place == from && fits(o) })
	t.mu.Unlock()
	if wasOffered {
		return request, nil
	}
	seen, err := r.look(e, from)
	if errors.Is(err, chat.ErrNoView) || (err == nil && !fits(offerOf(seen, r.card(e, seen).Message))) {
		err = errNotShown
	}
	return request, err
}
