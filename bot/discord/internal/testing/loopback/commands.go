package loopback

import (
	"net/http"
	"regexp"
	"strconv"
	"unicode/utf8"
)

// The types of command.
const (
	SlashCommand = 1
	MessageEntry = 3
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
	Choices      []Choice          `json:"choices"`
	Min          *int64            `json:"min_value"`
	Max          *int64            `json:"max_value"`
	MaxLength    int               `json:"max_length"`
}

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

func (s *Server) register(c call) answer {
	var commands []Command
	if err := decodeStrictly(c.payload, &commands); err != nil {
		return s.invalid(c, err)
	}
	var b breaches
	b.require(commands != nil, "null in place of a list")
	b.distinct(commands)
	entries := 0
	for _, command := range commands {
		if command.Type == MessageEntry {
			entries++
			b.translated("name", command.Name, command.Names, 32)
			b.require(command.Description == "" && command.Descriptions == nil && command.Options == nil, "%s takes a name only", command.Name)
		} else {
			b.require(command.Type == SlashCommand, "%s has type %d", command.Name, command.Type)
			b.count("characters in /"+command.Name, b.command(command), 1, 8000)
		}
	}
	b.count("message menu entries", entries, 0, 15)
	b.count("slash commands", len(commands)-entries, 0, 100)
	if err := b.err(); err != nil {
		return s.invalid(c, err)
	}
	s.commands, s.scope = commands, c.PathValue("guild")
	return answer{http.StatusOK, commands}
}

// command checks a command or an option, and returns its size as Discord counts it.
func (b *breaches) command(c Command) int {
	b.require(commandName.MatchString(c.Name), "name %q", c.Name)
	size := b.translated("name", c.Name, c.Names, 32) + b.translated("description of "+c.Name, c.Description, c.Descriptions, 100)
	b.count("options", len(c.Options), 0, 25)
	b.distinct(c.Options)
	for i, option := range c.Options {
		b.require((option.Type == Subcommand) == (c.Options[0].Type == Subcommand), "%s mixes subcommands and options", c.Name)
		b.require(i == 0 || !option.Required || c.Options[i-1].Required, "required option %s follows an optional one", option.Name)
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
		b.require(bound == nil || c.Type == IntegerOption && max(*bound, -*bound) <= maxSafeInteger, "a bound of %s", c.Name)
	}
	return size
}

// translated checks a text and its translations, and returns the length of the longest.
func (b *breaches) translated(what, text string, translations map[string]string, most int) int {
	b.length(what, text, 1, most)
	longest := utf8.RuneCountInString(text)
	for locale, translation := range translations {
		b.require(locale == "cs", "locale %q", locale)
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
