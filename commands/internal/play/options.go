package play

import (
	"hash/fnv"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"pondbot/commands/chat"
	"pondbot/commands/internal/text"
)

// Option returns an option of the command, if it was given.
func (r *Request) Option(name string) (chat.Option, bool) {
	i := slices.IndexFunc(r.Options, func(o chat.Option) bool { return o.Name == name })
	if i < 0 {
		return chat.Option{}, false
	}
	return r.Options[i], true
}

// Has reports whether an option was given.
func (r *Request) Has(name string) bool {
	_, given := r.Option(name)
	return given
}

// Text returns a String option, or fallback if it was left out.
func (r *Request) Text(name, fallback string) string {
	if o, given := r.Option(name); given {
		return o.Text
	}
	return fallback
}

// Int returns an Integer option, or fallback if it was left out.
func (r *Request) Int(name string, fallback int) int {
	if n, err := strconv.Atoi(r.Text(name, "")); err == nil {
		return n
	}
	return fallback
}

// Bool returns a Boolean option, or fallback if it was left out.
func (r *Request) Bool(name string, fallback bool) bool {
	if b, err := strconv.ParseBool(r.Text(name, "")); err == nil {
		return b
	}
	return fallback
}

// Seed is a number that sets a task, and what to call it.
type Seed struct {
	Number uint64
	// Name is a user's text, and gives the same Number when typed.
	Name string
}

// Seed returns the String option "seed", or a random seed short enough to read out.
// A word stands for the same number in every release.
func (r *Request) Seed() Seed {
	typed := strings.TrimSpace(r.Text("seed", ""))
	if typed == "" {
		typed = strconv.FormatUint(1e5+r.Rand.Uint64N(9e5), 10)
	}
	number, err := strconv.ParseUint(typed, 10, 64)
	if err != nil {
		hash := fnv.New64a()
		hash.Write([]byte(strings.ToLower(typed)))
		number = hash.Sum64()
	}
	// A name has to fit in a control's ID.
	const longestName = 40
	if utf8.RuneCountInString(typed) > longestName || strings.Contains(typed, idSeparator) {
		typed = strconv.FormatUint(number, 10)
	}
	return Seed{number, typed}
}

// Check refuses options that do not fit the table. Discord checks them too,
// but the prompt does not, and a client may hold an older table.
func (r *Request) Check(options []Option) error {
	for _, option := range options {
		given, found := r.Option(option.Name)
		name := text.Str("option", option.Name)
		if !found && option.Required {
			return r.Refuse("general.option_missing", name, text.Str("about", r.ToUser.Text(option.About)))
		}
		if !found {
			continue
		}
		if wanted := option.unmet(r.ToUser, given.Text); wanted != "" {
			value := text.Str("value", text.Quote(given.Text))
			return r.Refuse("general.option_wrong", name, text.Str("wanted", wanted), value)
		}
	}
	return nil
}

// unmet words what the option takes, or is empty if value is such a thing.
func (o Option) unmet(say text.Language, value string) string {
	switch {
	case o.Kind == chat.Integer:
		n, err := strconv.ParseInt(value, 10, 64)
		if bounded := o.Min != 0 || o.Max != 0; bounded && (err != nil || n < o.Min || n > o.Max) {
			return say.Text("general.wanted_range", text.Int("min", o.Min), text.Int("max", o.Max))
		}
		if err != nil {
			return say.Text("general.wanted_number")
		}
	case o.Kind == chat.Boolean && value != "true" && value != "false":
		return say.Text("general.wanted_choice", text.Str("choices", "true, false"))
	case len(o.Choices) > 0 && !slices.ContainsFunc(o.Choices, func(c Choice) bool { return c.Value == value }):
		var values []string
		for _, choice := range o.Choices {
			values = append(values, choice.Value)
		}
		return say.Text("general.wanted_choice", text.Str("choices", strings.Join(values, ", ")))
	}
	return ""
}
