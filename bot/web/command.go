package web

import (
	"strconv"
	"strings"

	"pondbot/bot/web/internal/roster"
	"pondbot/bot/web/internal/view"
	"pondbot/commands"
	"pondbot/commands/chat"
)

// launch runs one of the home screen's buttons.
func (r *room) launch(v visit) error {
	launchers := commands.Launchers()
	at, err := strconv.Atoi(v.PostForm.Get("launcher"))
	if err != nil || at < 0 || at >= len(launchers) {
		return errNotShown
	}
	if launchers[at].Kind == chat.ToHost {
		return r.askForOptions(v, launchers[at].Command)
	}
	return r.answer(v, chat.Request{Command: launchers[at].Command, Options: launchers[at].Options})
}

// commandForm is for a command that a message names. Like Discord, it asks before it runs one.
func (r *room) commandForm(v visit) error { return r.askForOptions(v, v.Form.Get("name")) }

func (r *room) askForOptions(v visit, path string) error {
	command, found := r.table.Find(path)
	if !found {
		return errNotShown
	}
	return v.show(v.say.CommandForm(command, r.roster.Now().Seats))
}

func (r *room) runCommand(v visit) error {
	command, found := r.table.Find(v.PostForm.Get("command"))
	if !found {
		return errNotShown
	}
	request := chat.Request{Command: command.Name}
	for _, parameter := range command.Parameters {
		option, given, err := r.option(v, parameter)
		if err != nil {
			return err
		} else if given {
			request.Options = append(request.Options, option)
		}
	}
	return r.answerTyped(v, request)
}

func (r *room) option(v visit, parameter chat.Parameter) (option chat.Option, given bool, err error) {
	option.Name = parameter.Name
	if parameter.Kind == chat.Upload {
		option.File, given = v.upload(view.OptionField + parameter.Name)
		return option, given, nil
	}
	option.Text, err = v.text(view.OptionField + parameter.Name)
	if given = strings.TrimSpace(option.Text) != ""; given && parameter.Kind == chat.User {
		seat, found := r.roster.Now().WithID(option.Text)
		if option.Member = seat.Member; !found {
			err = roster.ErrNoSeat
		}
	}
	return option, given, err
}

// suggest fills the list under one field of a command's form.
func (r *room) suggest(v visit) error {
	return v.show(view.Suggestions(r.suggestions(v, v.Form.Get("command"), v.Form.Get("option"), v.Form.Get("typed"))))
}

func (r *room) suggestions(v visit, command, option, typed string) []chat.Item {
	if option == "" {
		return nil // the request would be the command itself
	}
	return r.handle(v, chat.Request{Command: command, Completing: option, Options: []chat.Option{{Name: option, Text: typed}}}).Suggestions
}
