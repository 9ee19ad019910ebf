package web

import (
	"strconv"
	"strings"

	"pondbot/bot/web/internal/seats"
	"pondbot/bot/web/internal/view"
	"pondbot/commands/chat"
)

// launch runs one of the home screen's buttons, or opens its panel.
func (r *room) launch(e exchange, t *tab) (outcome, error) {
	i, err := strconv.Atoi(e.PostForm.Get("launcher"))
	if err != nil || i < 0 || i >= len(r.launchers) {
		return outcome{}, errNotShown
	}
	launcher := r.launchers[i]
	if launcher.Panel != nil {
		return outcome{dialog: e.say.Panel(launcher, r.rivalsOf(e.seat.ID))}, nil
	}
	request := chat.Request{Command: launcher.Command, Options: launcher.Options}
	reply := r.handle(e, request)
	reply.Placement = chat.Private // a look at the standings is no news to the others
	return r.deliver(e, t, request, reply)
}

// rivalsOf lists everybody else, those with a page open first.
func (r *room) rivalsOf(member string) []seats.Seat {
	var here, away []seats.Seat
	present := r.latest.Load().present
	for _, seat := range r.seats.Now().Seats {
		switch {
		case seat.ID == member:
		case present[seat.ID]:
			here = append(here, seat)
		default:
			away = append(away, seat)
		}
	}
	return append(here, away...)
}

// commandForm is for a command that a message names. It asks before it runs one.
func (r *room) commandForm(e exchange, _ *tab) (outcome, error) {
	return r.askForOptions(e, e.PostForm.Get("command"))
}

func (r *room) askForOptions(e exchange, path string) (outcome, error) {
	command, found := r.table.Find(path)
	if !found {
		return outcome{}, errNotShown
	}
	return outcome{dialog: e.say.CommandForm(command, r.seats.Now().Seats)}, nil
}

func (r *room) runCommand(e exchange, t *tab) (outcome, error) {
	command, found := r.table.Find(e.PostForm.Get("command"))
	if !found {
		return outcome{}, errNotShown
	}
	request := chat.Request{Command: command.Name}
	for _, parameter := range command.Parameters {
		option, given, err := r.option(e, parameter)
		if err != nil {
			return outcome{}, err
		}
		if given {
			request.Options = append(request.Options, option)
		}
	}
	return r.answerTyped(e, t, request)
}

func (r *room) option(e exchange, parameter chat.Parameter) (option chat.Option, given bool, err error) {
	option.Name = parameter.Name
	if parameter.Kind == chat.Upload {
		option.File, given = e.upload(view.OptionField + parameter.Name)
		return option, given, nil
	}
	option.Text, err = e.text(view.OptionField + parameter.Name)
	given = strings.TrimSpace(option.Text) != ""
	if given && parameter.Kind == chat.User {
		seat, found := r.seats.Now().WithID(option.Text)
		if !found {
			return option, given, seats.ErrNoSeat
		}
		option.Member = seat.Member
	}
	return option, given, err
}

// suggest fills the list under one field of a command's form.
func (r *room) suggest(e exchange) error {
	items := r.suggestions(e, e.Form.Get("command"), e.Form.Get("option"), e.Form.Get("typed"))
	return e.show(view.Suggestions(items))
}

func (r *room) suggestions(e exchange, command, option, typed string) []chat.Item {
	if option == "" {
		return nil // the request would be the command itself
	}
	request := chat.Request{Command: command, Completing: option, Options: []chat.Option{{Name: option, Text: typed}}}
	return r.handle(e, request).Suggestions
}
