package chat

// Launcher is a command that is worth a button of its own, where a front end has a home screen.
type Launcher struct {
	Kind LauncherKind
	// Icon is an emoji.
	Icon  string
	Title Localised
	// About and Colour are a game's.
	About  Localised
	Colour Colour

	Command string
	Options []Option
	// Panel has the options to ask for first, if any. Those in More are seldom needed.
	Panel, More []Question
}

// LauncherKind says what a launcher is for.
type LauncherKind int

// The kinds of launcher.
const (
	ToPlay LauncherKind = iota
	ToChallenge
	ToLook
	ToHost   // for moderators
	ToManage // for moderators, and less often
)

// Question asks for one option of a command.
type Question struct {
	Parameter
	// Default is the answer that is filled in.
	Default string
	// Several has any of the Choices ticked, at first all. The option is their values with commas between them.
	Several bool
}
