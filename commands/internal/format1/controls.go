package format1

import (
	"strings"

	"pondbot/commands/internal/puzzle"
)

// Control returns the ID that stands today for a member's press of an old one, or else the ID itself.
// An old board's controls only redraw it, with the new ones.
func Control(id, member string) string {
	name, rest, _ := strings.Cut(id, ":")
	subject, _, _ := strings.Cut(rest, ":")
	game, _, _ := strings.Cut(name, "-")
	switch arguments := strings.Count(id, ":"); name {
	case "frogs-answer", "frogs-undo", "frogs-ask-code", "frogs-reveal", "frogs-pad", "frogs-own-pad", "frogs-guess", "frogs-hint",
		"stones-move", "stones-form", "stones-hint", "stones-undo", "stones-accept", "stones-decline", "stones-picture":
		return puzzle.RedrawID(game, subject)
	case "frogs-review", "stones-review":
		return puzzle.ReviewID(game, subject)
	case "round-move":
		return puzzle.RedrawID("", puzzle.AttemptID(subject, member))
	case "kuru-answer", "kuru-sheet":
		if name == "kuru-sheet" || strings.HasSuffix(id, "::clear") || strings.HasSuffix(id, "::type") {
			return "kuru-answer:" + subject + ":::"
		}
	case "kuru-why":
		if arguments == 1 {
			return "kuru-why-menu:" + subject
		}
	case "stones-play":
		if arguments == 2 {
			return id + ":"
		}
	}
	return id
}
