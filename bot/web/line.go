package web

import (
	"errors"
	"slices"
	"strings"

	"pondbot/bot/internal/cmdline"
	"pondbot/bot/web/internal/roster"
	"pondbot/bot/web/internal/view"
	"pondbot/commands/chat"
)

var errNeedsForm = errors.New("a file cannot be typed")

// runLine opens the command's form for a line that names a file, or none of the options that it needs.
func (r *room) runLine(v visit) error {
	line, err := v.text("line")
	if err != nil {
		return err
	}
	request, err := r.table.Parse(strings.TrimSpace(line), cmdline.Typist{
		Locale: v.say.Tag, Member: r.memberNamed,
		File: func(string) (chat.Attachment, error) { return chat.Attachment{}, errNeedsForm },
	})
	command, _ := r.table.Find(strings.TrimSpace(line))
	needsOptions := slices.ContainsFunc(command.Parameters, func(p chat.Parameter) bool { return p.Required })
	if errors.Is(err, errNeedsForm) || err == nil && needsOptions && len(request.Options) == 0 {
		return r.askForOptions(v, command.Name)
	} else if err != nil {
		return err
	}
	return r.answerTyped(v, request)
}

func (r *room) memberNamed(name string) (chat.Member, error) {
	for _, candidate := range []string{name, strings.TrimPrefix(name, "@")} {
		if seat, found := r.roster.Now().Named(candidate); found {
			return seat.Member, nil
		}
	}
	return chat.Member{}, roster.ErrNoSeat
}

func (r *room) complete(v visit) error {
	line := v.Form.Get("line")
	var completions []view.Completion
	if parameter, typed, found := r.table.Unfinished(line); found {
		for _, item := range r.valuesFor(v, line, parameter, strings.TrimSpace(typed)) {
			completions = append(completions, view.Completion{Line: strings.TrimSuffix(line, typed) + item.Value + " ", Word: item.Label})
		}
	}
	before, candidates := r.table.Candidates(line)
	for _, c := range candidates {
		completions = append(completions, view.Completion{Line: before + c.Word, Word: c.Word, About: c.About.In(v.say.Tag)})
	}
	return v.show(view.Completions(completions))
}

// valuesFor lists what the command table cannot: members, and the bot's suggestions.
func (r *room) valuesFor(v visit, line string, parameter chat.Parameter, typed string) (items []chat.Item) {
	const mostMembers = 25
	if parameter.Suggests {
		command, _ := r.table.Find(line)
		return r.suggestions(v, command.Name, parameter.Name, typed)
	}
	for _, seat := range r.roster.Now().Seats {
		fits := seat.Name != typed && strings.HasPrefix(strings.ToLower(seat.Name), strings.ToLower(typed))
		if parameter.Kind == chat.User && fits && len(items) < mostMembers {
			items = append(items, chat.Item{Value: seat.Name, Label: seat.Name})
		}
	}
	return items
}
