package chat

// Command describes a command for registration, parsing and completion.
// It has Subcommands or Parameters, never both.
type Command struct {
	Name string
	// Description is a message menu entry's name in each language.
	Description Localised
	// MessageMenu marks an entry in a message's menu rather than a slash command.
	MessageMenu bool
	Subcommands []Command
	Parameters  []Parameter
}

// Localised has a text for each of the bot's languages, by its tag, such as "en".
type Localised map[string]string

// In returns the text in a language, or "" if there is none.
func (l Localised) In(language string) string { return l[language] }

// Parameter describes one option of a command.
type Parameter struct {
	Name        string
	Description Localised
	Kind        Kind
	Required    bool
	Choices     []Choice
	// Suggests marks a String that the bot helps to complete.
	Suggests bool
	// Min and Max bound an Integer, unless both are zero.
	Min, Max int64
}

// Kind is the type of an option's value.
type Kind int

// The kinds of option.
const (
	String Kind = iota
	Integer
	Boolean
	User
	Upload
)

// Choice is one of the fixed values of a String option.
type Choice struct {
	Value string
	Name  Localised
}
