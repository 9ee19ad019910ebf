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

// stampedVersion is set by .ci/release.
var stampedVersion string

// release is the stamped version, or else the tag or the commit that the go command found in the checkout.
func release() string {
	if stampedVersion != "" {
		return stampedVersion
	}
	if build, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(build.Main.Version, "v") {
		return build.Main.Version
	}
	return "devel"
}
