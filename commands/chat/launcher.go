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
}

// LauncherKind says what a launcher is for.
type LauncherKind int

// The kinds of launcher.
const (
	ToPlay LauncherKind = iota
	ToLook
	ToHost // best offered to moderators, with the command's options to fill in
)
