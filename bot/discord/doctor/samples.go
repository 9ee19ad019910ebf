package doctor

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"

	"pondbot/bot/discord/internal/encode"
	"pondbot/commands"
	"pondbot/commands/chat"
)

// topic is the game or other subject that begins the name of a command or a control.
var topic = regexp.MustCompile(`^[a-z]*`)

// sample is a message that the bot has really made.
type sample struct {
	chat.Message
	// source is the command or the control that it answers.
	source string
}

// sampler plays with a bot of its own, in memory, and keeps the first message of each kind:
// for each topic's commands, and for its controls, one of every mix of components and files.
type sampler struct {
	bot     *commands.Bot
	members int
	pressed map[string]bool
	kinds   map[string]bool
	samples []sample
}

// gatherSamples puts those with files last, so that a missing Attach Files is told from a missing Send Messages.
func gatherSamples(ctx context.Context) ([]sample, error) {
	bot, err := commands.Open(commands.Settings{Seed: 1})
	if err != nil {
		return nil, err
	}
	s := sampler{bot: bot, pressed: map[string]bool{}, kinds: map[string]bool{}}
	for _, command := range commands.Table() {
		if len(command.Subcommands) == 0 && !command.MessageMenu {
			s.tryEach(ctx, invocations(command.Name, command))
		}
		for i, subcommand := range command.Subcommands {
			var preparation []chat.Request
			if i > 0 {
				// A group's first subcommand starts whatever the others act on.
				first := command.Subcommands[0]
				preparation = invocations(command.Name+" "+first.Name, first)[:1]
			}
			s.tryEach(ctx, invocations(command.Name+" "+subcommand.Name, subcommand), preparation...)
		}
	}
	byFiles := func(a, b sample) int { return cmp.Compare(len(a.Plain().Files), len(b.Plain().Files)) }
	slices.SortStableFunc(s.samples, byFiles)
	return append(s.samples, specimen()), bot.Close()
}

// invocations returns the command with its required options, and then with each choice of each option.
func invocations(name string, command chat.Command) []chat.Request {
	var required []chat.Option
	for _, parameter := range command.Parameters {
		if parameter.Required && len(parameter.Choices) > 0 {
			required = append(required, chat.Option{Name: parameter.Name, Text: parameter.Choices[0].Value})
		} else if parameter.Required {
			required = append(required, chat.Option{Name: parameter.Name, Text: strconv.FormatInt(parameter.Min, 10)})
		}
	}
	requests := []chat.Request{{Command: name, Options: required}}
	for _, parameter := range command.Parameters {
		isThis := func(option chat.Option) bool { return option.Name == parameter.Name }
		others := slices.DeleteFunc(slices.Clone(required), isThis)
		for _, choice := range parameter.Choices {
			options := append(slices.Clip(others), chat.Option{Name: parameter.Name, Text: choice.Value})
			requests = append(requests, chat.Request{Command: name, Options: options})
		}
	}
	return requests
}

// tryEach makes each request as a new member in a new channel, where no earlier game or rate limit is in the way.
func (s *sampler) tryEach(ctx context.Context, requests []chat.Request, preparation ...chat.Request) {
	for _, request := range requests {
		s.members++
		for _, step := range preparation {
			s.ask(ctx, step)
		}
		s.explore(ctx, request)
	}
}

// ask returns the messages of a reply, unless it is a refusal or a form, which no channel can be sent.
func (s *sampler) ask(ctx context.Context, request chat.Request) (messages []chat.Message, private bool) {
	id := strconv.Itoa(s.members)
	request.Member = chat.Member{ID: id, Name: "Sample"}
	request.Moderator = true
	request.UserLocale = "en-US"
	request.Server = id
	request.Channel = id
	request.Manager = true
	request.Reports = true
	reply := s.bot.Handle(ctx, request)
	if reply.Form != nil || reply.Outcome != chat.Answered {
		return nil, false
	}
	private = reply.Placement == chat.Private || reply.Placement == chat.Replace && request.Origin.Private
	return append([]chat.Message{reply.Message}, reply.FollowUps...), private
}

// explore keeps what is new in a reply, and uses each of its controls that has not led anywhere before.
func (s *sampler) explore(ctx context.Context, request chat.Request) (answered bool) {
	messages, private := s.ask(ctx, request)
	for i, message := range messages {
		s.keep(request, message)
		for _, click := range clicks(message) {
			click.Origin = chat.Origin{ID: "1", Private: private && i == 0}
			if name := s.bot.Plan(click).Name; !s.pressed[name] {
				s.pressed[name] = true // for now, lest it lead back to itself
				s.pressed[name] = s.explore(ctx, click)
			}
		}
	}
	return len(messages) > 0
}

func (s *sampler) keep(request chat.Request, message chat.Message) {
	name := s.bot.Plan(request).Name
	source := "/" + name
	subject := "/" + topic.FindString(name)
	if request.Control != "" {
		source = "the control " + name
		subject = topic.FindString(name)
	}
	plain := message.Plain()
	if len(plain.Rows)+len(plain.Files) == 0 {
		subject = "" // words alone go the same way whatever they are about
	}
	var fileTypes []string
	for _, file := range plain.Files {
		fileTypes = append(fileTypes, path.Ext(file.Name))
	}
	kind := fmt.Sprint(subject, encode.Registry{}.Layout(message).ComponentTypes(), fileTypes)
	if s.kinds[kind] {
		return
	}
	message.Notify = ""
	message.NotifyRole = "" // the member is made up
	s.kinds[kind] = true
	s.samples = append(s.samples, sample{message, source})
}

func clicks(message chat.Message) (all []chat.Request) {
	for _, row := range message.Plain().Rows {
		if row.Menu != nil && len(row.Menu.Items) > 0 {
			all = append(all, chat.Request{Control: row.Menu.ID, Values: []string{row.Menu.Items[0].Value}})
		}
		for _, button := range row.Buttons {
			if !button.Disabled {
				all = append(all, chat.Request{Control: button.ID})
			}
		}
	}
	return all
}
