package cli

import (
	"regexp"
	"strconv"
	"strings"

	"pondbot/config"
)

// People paste a token or a key as an argument, and then paste the error into a forum. So no error repeats one.
const hidden = "[hidden]"

var (
	flagName = regexp.MustCompile(`^--[a-z-]+(=|$)`)
	// tokenShape matches the three parts of a Discord token, and a key as openssl writes it.
	tokenShape = regexp.MustCompile(`[\w-]{20,}\.[\w-]{5,}\.[\w-]{20,}|[[:xdigit:]]{32,}`)
)

// withoutLongArguments is for arguments that were not understood. Any that is long enough for a key may be one.
func withoutLongArguments(message string, args []string) string {
	for _, arg := range args {
		value := strings.TrimLeft(flagName.ReplaceAllString(arg, ""), "-")
		beforeEquals, _, _ := strings.Cut(value, "=") // all that kong repeats of an unknown flag
		quoted := strings.Trim(strconv.Quote(value), `"`)
		for _, form := range []string{value, quoted, beforeEquals} {
			if len(form) >= config.MinKeyLength {
				message = strings.ReplaceAll(message, form, hidden)
			}
		}
	}
	return message
}

// withoutTokens is for arguments that were understood. A file's name may be long, so these go by their shape.
func withoutTokens(message string, args []string) string {
	for _, arg := range args {
		for _, token := range tokenShape.FindAllString(arg, -1) {
			message = strings.ReplaceAll(message, token, hidden)
		}
	}
	return message
}
