package web

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"pondbot/commands/chat"
)

// maxField is the most characters that handlers expect in a field or an option.
const maxField = 4000

func (r *room) sendForm(v visit) error {
	form, shown := r.channel.Form(v.seat.ID, v.PostForm.Get("form"))
	if !shown {
		return errNotShown
	}
	request := chat.Request{Control: form.ID, Origin: form.Origin}
	for i, field := range form.Fields {
		given, err := v.fillIn(&request, field, "field"+strconv.Itoa(i))
		if err != nil {
			return err
		} else if !given && !field.Optional {
			return errEmptyField
		}
	}
	return r.answerTyped(v, request)
}

func (v visit) fillIn(request *chat.Request, field chat.Field, name string) (given bool, err error) {
	if field.Upload != "" {
		file, given := v.upload(name)
		if given {
			request.Options = append(request.Options, chat.Option{Name: field.Upload, File: file})
		}
		return given, nil
	}
	text, err := v.text(name)
	request.Values = append(request.Values, text)
	return strings.TrimSpace(text) != "", err
}

// text refuses what is too long. A maxlength would have the browser cut a paste short without a word.
func (v visit) text(name string) (string, error) {
	text := strings.ToValidUTF8(strings.ReplaceAll(v.PostForm.Get(name), "\r\n", "\n"), "\ufffd")
	if utf8.RuneCountInString(text) > maxField {
		return "", errLongText
	}
	return text, nil
}
