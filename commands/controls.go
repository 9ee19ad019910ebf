package commands

import (
	"maps"
	"slices"
	"strings"

	"pondbot/commands/internal/play"
)

// Controls lists every button, menu and form of a chat by the Name of its Plan,
// so that a front end can prove that it reaches them all.
func Controls() []string {
	all := slices.Sorted(maps.Keys(newRouter(allRoutes(Settings{}, nil)).controls))
	return slices.DeleteFunc(all, func(name string) bool { return strings.HasPrefix(name, play.RoomOnly) })
}
