package cli

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"

	"pondbot/bot/contest"
)

type versionCommand struct{}

func (versionCommand) Run(streams contest.Streams) error {
	fmt.Fprintf(streams.Out, "pondbot %s (%s, %s/%s)\n", release(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return nil
}

// release is the tag or the commit that the go command found in the checkout.
func release() string {
	if build, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(build.Main.Version, "v") {
		return build.Main.Version
	}
	return "devel"
}
