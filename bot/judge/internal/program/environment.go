package program

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// toolSettings are all that a confined program sees of the judge's environment, which may hold anybody's tokens.
var toolSettings = regexp.MustCompile(`^(PATH|HOME|PWD|USER|TZ|LANG|LANGUAGE|LC_\w+|LD_LIBRARY_PATH|` +
	`PYTHON(PATH|HOME|UTF8|IOENCODING)|PYENV_(ROOT|VERSION)|VIRTUAL_ENV|JAVA_HOME|CLASSPATH|GOROOT|` +
	`(C|CPLUS)_INCLUDE_PATH|LIBRARY_PATH|PPC_CONFIG_PATH|NODE_PATH|DOTNET_ROOT|NIX_(CFLAGS_COMPILE|LDFLAGS))$`)

// keptFromTrusted is the bot's secrets, and a setting that would hide a missing flush.
var keptFromTrusted = []string{"DISCORD_TOKEN", "STATE_KEY", "PYTHONUNBUFFERED"}

func (c Command) environment(judges []string, scratch string) []string {
	settings := slices.DeleteFunc(judges, func(setting string) bool {
		name, _, _ := strings.Cut(setting, "=")
		return slices.Contains(keptFromTrusted, name) || c.View != nil && !toolSettings.MatchString(name)
	})
	settings = append(settings,
		"TMPDIR="+scratch,
		"GOMAXPROCS=4", // on a large machine Go would start more threads than are allowed
		"PYTHONDONTWRITEBYTECODE=1",
		"JAVA_TOOL_OPTIONS="+javaOptions(c.Limits.Memory, scratch),
	)
	return append(settings, c.Env...)
}

// javaOptions make Java collect its garbage before that fills the memory limit. It would go by the machine's memory.
func javaOptions(memory int64, scratch string) string {
	heap := memory * 3 / 4
	return fmt.Sprintf(`-Xmx%dm -XX:+UseSerialGC -XX:-UsePerfData "-Djava.io.tmpdir=%s"`, heap>>20, scratch)
}

// javaEcho is how Java repeats those options on standard error.
var javaEcho = regexp.MustCompile(`(?m)^Picked up JAVA_TOOL_OPTIONS:.*\n`)
