package commands

import (
	"maps"
	"slices"
)

// Controls lists every button, menu and form by the Name of its Plan, so that a front end can prove that it reaches them all.
func Controls() []string {
	return slices.Sorted(maps.Keys(newRouter(allRoutes(Settings{}, nil)).controls))
}
