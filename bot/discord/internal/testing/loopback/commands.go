package loopback

import (
	"cmp"
	"net/http"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// The types of command.
const (
	SlashCommand = 1
	MessageEntry = 3
	EntryPoint   = 4
)

// The types of option.
const (
	Subcommand    = 1
	StringOption  = 3
	IntegerOption = 4
	BooleanOption = 5
	UserOption    = 6
	FileOption    = 11
)

const maxSafeInteger = 1<<53 - 1

var commandName = regexp.MustCompile(`^[-_'\p{Ll}\p{Lo}\p{N}]{1,32}$`)

// Command is a registered command, or one of its subcommands or options.
type Command struct {
	Type         int               `json:"type"`
	Name         string            `json:"name"`
	Names        map[string]string `json:"name_localizations"`
	Description  string            `json:"description"`
	Descriptions map[string]string `json:"description_localizations"`
	Options      []Command         `json:"options"`
	Required     bool              `json:"required"`
	Autocomplete bool              `json:"autocomplete"`
	Choices      []Choice          `json:"choices"`
	Min          *int64            `json:"min_value"`
	Max          *int64            `json:"max_value"`
	MaxLength    int               `json:"max_length"`
	ID           string            `json:"id,omitempty"`
	Handler      int               `json:"handler,omitempty"`
	Installs     []int             `json:"integration_types,omitempty"`
	Contexts     []int             `json:"contexts,omitempty"`
}

// entryPoint is the command that Discord makes when Activities are switched on.
var entryPoint = Command{
	Type: EntryPoint, ID: "900000000000000002", Name: "launch", Description: "Launch an activity", Handler: 2,
	Names: map[string]string{"cs": "spustit"}, Installs: []int{0}, Contexts: []int{0, 1, 2},
}

var locales = strings.Fields(`bg cs da de el en-GB en-US es-419 es-ES fi fr hi hr hu id it
	ja ko lt nl no pl pt-BR ro ru sv-SE th tr uk vi zh-CN zh-TW`)

// Choice is a fixed value of an option.
type Choice struct {
	Name  string            `json:"name"`
	Names map[string]string `json:"name_localizations"`
	Value string            `json:"value"`
}

// Commands returns what is registered, and in which server; "" means everywhere.
func (s *Server) Commands() (commands []Command, guild string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.commands, s.scope
}

// SetCommands lets members type the commands of a bot that registers none.
func (s *Server) SetCommands(commands []Command) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.commands = commands
}

func (s *Server) register(c call) answer {
	var commands []Command
	if err := decodeStrictly(c.payload, &commands); err != nil {
		return s.invalid(c, err)
	}
	var b breaches
	b.require(commands != nil, "null in place of a list")
	b.distinct(commands)
	guild := c.PathValue("guild")
	entries := 0
	isEntryPoint := func(command Command) bool { return reflect.DeepEqual(command, entryPoint) }
	ordinary := slices.DeleteFunc(slices.Clone(commands), isEntryPoint)
	if guild == "" && s.options.Portal.Activities && len(ordinary) == len(commands) {
		return refusal(http.StatusBadRequest, 50240)
	}
	for _, command := range ordinary {
		if !s.options.Lenient {
			b.installs(command, guild, s.options.Portal)
		}
		if command.Type == MessageEntry {
			entries++
			b.translated("name", command.Name, command.Names, 32)
			b.require(command.Description == "" && command.Descriptions == nil && command.Options == nil,
				"%s takes a name only", command.Name)
		} else {
			b.require(command.Type == SlashCommand, "%s has type %d", command.Name, command.Type)
			b.count("characters in /"+command.Name, b.command(command), 1, 8000)
		}
	}
	b.count("message menu entries", entries, 0, 15)
	b.count("slash commands", len(ordinary)-entries, 0, 100)
	if err := b.err(); err != nil {
		return s.invalid(c, err)
	}
	for i, command := range commands {
		// A command that keeps its name keeps its ID.
		earlier, _ := find(s.registered[guild], command.Name)
		commands[i].ID = cmp.Or(command.ID, earlier.ID, s.newID())
	}
	s.commands = commands
	s.scope = guild
	s.registered[guild] = commands
	return answer{http.StatusOK, commands}
}

func (s *Server) listCommands(c call) answer {
	type listed struct {
		Command
		Application string `json:"application_id"`
		Version     string `json:"version"`
	}
	guild := c.PathValue("guild")
	if guild != "" && !s.guilds[guild] {
		return refusal(http.StatusForbidden, 50001)
	}
	list := []listed{}
	for _, command := range s.registered[guild] {
		if c.URL.Query().Get("with_localizations") != "true" {
			command.Names = nil
			command.Descriptions = nil
		}
		list = append(list, listed{command, Application, "1"})
	}
	return answer{http.StatusOK, list}
}

// installs checks where a command is offered.
// Left unsaid, that follows defaults on which Discord and its documentation differ.
func (b *breaches) installs(c Command, guild string, portal Portal) {
	if guild != "" {
		b.require(c.Installs == nil && c.Contexts == nil,
			"%s is for one server, yet has integration_types or contexts", c.Name)
		return
	}
	b.require(len(c.Installs) > 0 && len(c.Contexts) > 0,
		"%s does not state its integration_types and contexts", c.Name)
	for _, kind := range c.Installs {
		b.require(slices.Contains(portal.installs(), kind),
			"%s has integration type %d, which the application lacks", c.Name, kind)
	}
	b.require(slices.Contains(c.Installs, 1) || !slices.Contains(c.Contexts, 2),
		"%s is for other people's DMs, but not for user installs", c.Name)
}

// requireOffered panics unless a member who has installed the bot alone would be offered the command.
func (s *Server) requireOffered(name string, who Member) {
	command, _ := find(s.commands, name)
	if who.UserInstall && (!slices.Contains(command.Installs, 1) || !slices.Contains(command.Contexts, who.context())) {
		panic(name + " is not offered under a user install")
	}
}

// command checks a command or an option, and returns its size as Discord counts it.
func (b *breaches) command(c Command) int {
	b.require(commandName.MatchString(c.Name), "name %q", c.Name)
	size := b.translated("name", c.Name, c.Names, 32)
	size += b.translated("description of "+c.Name, c.Description, c.Descriptions, 100)
	b.count("options", len(c.Options), 0, 25)
	b.distinct(c.Options)
	for i, option := range c.Options {
		b.require((option.Type == Subcommand) == (c.Options[0].Type == Subcommand),
			"%s mixes subcommands and options", c.Name)
		b.require(i == 0 || !option.Required || c.Options[i-1].Required,
			"required option %s follows an optional one", option.Name)
		size += b.command(option)
	}
	b.count("choices", len(c.Choices), 0, 25)
	for _, choice := range c.Choices {
		b.length("choice value", choice.Value, 1, 100)
		size += b.translated("choice", choice.Name, choice.Names, 100) + utf8.RuneCountInString(choice.Value)
	}
	b.require(c.Choices == nil || c.Type == StringOption, "%s has string choices", c.Name)
	if c.Type == StringOption && c.Choices == nil {
		b.count("as max_length of "+c.Name, c.MaxLength, 1, 6000)
	}
	for _, bound := range []*int64{c.Min, c.Max} {
		b.require(bound == nil || c.Type == IntegerOption && max(*bound, -*bound) <= maxSafeInteger,
			"a bound of %s", c.Name)
	}
	return size
}

// translated checks a text and its translations, and returns the length of the longest.
func (b *breaches) translated(what, text string, translations map[string]string, most int) int {
	b.length(what, text, 1, most)
	longest := utf8.RuneCountInString(text)
	for locale, translation := range translations {
		b.require(slices.Contains(locales, locale), "locale %q", locale)
		b.length(what, translation, 1, most)
		longest = max(longest, utf8.RuneCountInString(translation))
	}
	return longest
}

func (b *breaches) distinct(commands []Command) {
	seen := map[string]bool{}
	for _, command := range commands {
		b.require(!seen[command.Name], "%q twice", command.Name)
		seen[command.Name] = true
	}
}

// accepts reports whether Discord's client would let a person send this value.
func (c Command) accepts(value string) bool {
	for _, choice := range c.Choices {
		if choice.Value == value {
			return true
		}
	}
	switch c.Type {
	case StringOption:
		return value != "" && utf8.RuneCountInString(value) <= c.MaxLength
	case IntegerOption:
		number, err := strconv.ParseInt(value, 10, 54)
		return err == nil && (c.Min == nil || number >= *c.Min) && (c.Max == nil || number <= *c.Max)
	case BooleanOption:
		return value == "true" || value == "false"
	default:
		return true
	}
}

func find(commands []Command, name string) (Command, bool) {
	for _, command := range commands {
		if command.Name == name {
			return command, true
		}
	}
	return Command{}, false
}
