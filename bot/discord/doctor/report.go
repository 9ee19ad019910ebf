package doctor

import (
	"fmt"
	"io"
	"strings"

	"pondbot/bot/discord/internal/rest"
)

// report prints findings as they are made, with no secret in them.
type report struct {
	out      io.Writer
	scrub    *strings.Replacer
	failures int
}

func newReport(out io.Writer, secrets ...string) *report {
	var pairs []string
	for _, secret := range secrets {
		if secret != "" {
			pairs = append(pairs, secret, "[secret]")
		}
	}
	return &report{out: out, scrub: strings.NewReplacer(pairs...)}
}

func (r *report) print(mark, text string) {
	text = strings.TrimSpace(r.scrub.Replace(text))
	fmt.Fprintf(r.out, "%-5s %s\n", mark, strings.ReplaceAll(text, "\n", "\n      "))
}

func (r *report) ok(format string, args ...any) { r.print("ok", fmt.Sprintf(format, args...)) }

// warn is for what the bot can run with, and fail for what it cannot.
func (r *report) warn(finding, remedy string) { r.print("warn", finding+"\n"+remedy) }

func (r *report) fail(finding, remedy string) {
	r.failures++
	r.print("FAIL", finding+"\n"+remedy)
}

// unanswered reports a call to Discord that failed for no reason that its caller knows.
func (r *report) unanswered(what string, err error) {
	remedy := "Check the network, HTTPS_PROXY and DISCORD_API_URL, look at https://discordstatus.com, and try again."
	if rest.Failure(err).RetryAfter > 0 {
		remedy = "Wait that long and try again. " +
			"If it keeps happening, look for another program that uses this token or this address."
	}
	r.fail(fmt.Sprintf("Cannot %s: %s", what, strings.TrimSpace(err.Error())), remedy)
}

func (r *report) verdict() error {
	if r.failures > 0 {
		return fmt.Errorf("%d of the checks failed", r.failures)
	}
	return nil
}

// some joins the first few of the items.
func some(items []string) string {
	const most = 10
	if len(items) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(items[:most], ", "), len(items)-most)
	}
	return strings.Join(items, ", ")
}
