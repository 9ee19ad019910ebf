package web

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"pondbot/bot/web/internal/view"
	"pondbot/commands/chat"
)

// maxField is the most characters that handlers expect in a field or an option.
const maxField = 4000

func openerOf(e exchange, request chat.Request) view.Opener {
	return view.Opener{
		Command: request.Command, From: e.PostForm.Get("from"), Control: request.Control, Values: request.Values,
	}
}

// sendForm asks the bot for the form again, so that none need be kept, and one that is open outlasts a restart.
func (r *room) sendForm(e exchange, t *tab) (outcome, error) {
	opener := chat.Request{Command: e.PostForm.Get("command")}
	var err error
	if opener.Command == "" {
		opener, err = r.pressed(e, t)
	}
	if err == nil && !r.bot.Plan(opener).MayOpenForm {
		err = errNotShown
	}
	if err != nil {
		return outcome{}, err
	}
	opened := r.handle(e, opener)
	if opened.Form == nil {
		return r.deliver(e, t, opener, opened)
	}

	request := chat.Request{Control: opened.Form.ID, Origin: opener.Origin}
	for i, field := range opened.Form.Fields {
		given, err := e.fillIn(&request, field, "field"+strconv.Itoa(i))
		if err != nil {
			return outcome{}, err
		}
		if !given && !field.Optional {
			return outcome{}, errEmptyField
		}
	}
	return r.answerTyped(e, t, request)
}

func (e exchange) fillIn(request *chat.Request, field chat.Field, name string) (given bool, err error) {
	if field.Upload != "" {
		file, given := e.upload(name)
		if given {
			request.Options = append(request.Options, chat.Option{Name: field.Upload, File: file})
		}
		return given, nil
	}
	text, err := e.text(name)
	request.Values = append(request.Values, text)
	return strings.TrimSpace(text) != "", err
}

// text refuses what is too long. A maxlength would have the browser cut a paste short without a word.
// The ticks of one question come as one text, with commas between them.
func (e exchange) text(name string) (string, error) {
	text := strings.Join(e.PostForm[name], ", ")
	text = strings.ToValidUTF8(strings.ReplaceAll(text, "\r\n", "\n"), "\ufffd")
	if utf8.RuneCountInString(text) > maxField {
		return "", errLongText
	}
	return text, nil
}
