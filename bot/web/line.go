package web

import (
	"errors"
	"slices"
	"strings"

	"pondbot/bot/internal/cmdline"
	"pondbot/bot/web/internal/seats"
	"pondbot/bot/web/internal/view"
	"pondbot/commands/chat"
)

var errNeedsForm = errors.New("a file cannot be typed")

// runLine opens the command's form for a line that names a file, or none of the options that it needs.
func (r *room) runLine(e exchange, t *tab) (outcome, error) {
	line, err := e.text("line")
	if err != nil {
		return outcome{}, err
	}
	line = strings.TrimSpace(line)
	request, err := r.table.Parse(line, cmdline.Typist{
		Locale: e.say.Tag,
		Member: r.memberNamed,
		File:   func(string) (chat.Attachment, error) { return chat.Attachment{}, errNeedsForm },
	})
	command, _ := r.table.Find(line)
	needsOptions := slices.ContainsFunc(command.Parameters, func(p chat.Parameter) bool { return p.Required })
	if errors.Is(err, errNeedsForm) || (err == nil && needsOptions && len(request.Options) == 0) {
		return r.askForOptions(e, command.Name)
	}
	if err != nil {
		return outcome{}, err
	}
	return r.answerTyped(e, t, request)
}

func (r *room) memberNamed(name string) (chat.Member, error) {
	for _, candidate := range []string{name, strings.TrimPrefix(name, "@")} {
		if seat, found := r.seats.Now().Named(candidate); found {
			return seat.Member, nil
		}
	}
	return chat.Member{}, seats.ErrNoSeat
}

func (r *room) complete(e exchange) error {
	line := e.Form.Get("line")
	var completions []view.Completion
	if parameter, typed, found := r.table.Unfinished(line); found {
		before := strings.TrimSuffix(line, typed)
		for _, item := range r.valuesFor(e, line, parameter, strings.TrimSpace(typed)) {
			completions = append(completions, view.Completion{Line: before + item.Value + " ", Word: item.Label})
		}
	}
	before, candidates := r.table.Candidates(line)
	for _, c := range candidates {
		about := c.About.In(e.say.Tag)
		completions = append(completions, view.Completion{Line: before + c.Word, Word: c.Word, About: about})
	}
	return e.show(view.Completions(completions))
}

// valuesFor lists what the command table cannot: members, and the bot's suggestions.
func (r *room) valuesFor(e exchange, line string, parameter chat.Parameter, typed string) (items []chat.Item) {
	const mostMembers = 25
	if parameter.Suggests {
		command, _ := r.table.Find(line)
		return r.suggestions(e, command.Name, parameter.Name, typed)
	}
	for _, seat := range r.seats.Now().Seats {
		fits := seat.Name != typed && strings.HasPrefix(strings.ToLower(seat.Name), strings.ToLower(typed))
		if parameter.Kind == chat.User && fits && len(items) < mostMembers {
			items = append(items, chat.Item{Value: seat.Name, Label: seat.Name})
		}
	}
	return items
}
