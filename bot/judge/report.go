package judge

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/mitchellh/go-wordwrap"

	"pondbot/bot/judge/internal/grade"
	"pondbot/bot/judge/internal/words"
)

// width is how many characters of a line are shown.
const width = 100

// reporter words what a judging has found.
type reporter struct {
	game   string
	seed   uint64
	tongue words.Language
}

func (r reporter) say(key string, values ...any) string { return words.Say(key, values...)[r.tongue] }

// describe is all that a pupil is told. Its last line is the score, which scripts read, and so is always in English.
func (r reporter) describe(report grade.Report) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s\n\n", r.say("report.seed", r.seed))
	for i, set := range report.Sets {
		fmt.Fprintf(&text, "%s %2d  %-26s %-13s %s\n",
			r.say("report.set"), i+1, set.Name[r.tongue], set.Verdict.Words()[r.tongue], set.Remark[r.tongue])
	}
	if report.Failure != nil {
		first := slices.IndexFunc(report.Sets, func(set grade.SetResult) bool { return set.Verdict != grade.Right })
		fmt.Fprintf(&text, "\n%s\n\n", r.say("report.first_failure", first+1, report.Failure.Verdict.Words()))
		text.WriteString(r.explain(report.Failure))
	}
	if !report.Refused.IsZero() {
		fmt.Fprintf(&text, "\n  %s\n", wrap(printable(report.Refused[r.tongue])))
	}
	return text.String() + scoreLine(report.Score())
}

func scoreLine(score int) string { return fmt.Sprintf("\nScore: %d/%d\n", score, grade.Sets) }

func (r reporter) explain(failure *grade.Failure) string {
	var text strings.Builder
	for _, exhibit := range failure.Exhibits {
		fmt.Fprintf(&text, "%s:\n%s", exhibit.Title[r.tongue], r.quote(exhibit.Text[r.tongue]))
	}
	if strings.TrimSpace(failure.Stderr) != "" {
		fmt.Fprintf(&text, "%s:\n%s", r.say("report.stderr"), r.quote(failure.Stderr))
	}
	fmt.Fprintf(&text, "\n%s:", r.say("report.why"))
	for _, paragraph := range failure.Why {
		text.WriteString("\n")
		for line := range strings.SplitSeq(paragraph[r.tongue], "\n") {
			fmt.Fprintf(&text, "  %s\n", wrap(printable(line)))
		}
	}
	hasTestFiles := r.game == "kuru" || r.game == "cards"
	if inputIsCut := strings.Contains(r.quote(failure.Exhibits[0].Text[r.tongue]), "…"); hasTestFiles && inputIsCut {
		fmt.Fprintf(&text, "\n%s\n", r.say("report.whole_test", r.game, r.seed))
	}
	return text.String()
}

var rowOfNumbers = regexp.MustCompile(`\d(?: \d+)+`)

// wrap indents the lines that it makes, and keeps a code or a hand on one.
func wrap(line string) string {
	const noBreak = "\u00a0"
	line = rowOfNumbers.ReplaceAllStringFunc(line, strings.NewReplacer(" ", noBreak).Replace)
	return strings.NewReplacer("\n", "\n  ", noBreak, " ").Replace(wordwrap.WrapString(line, width-2))
}

// quote indents untrusted text, so that it cannot pass for the judge's own, and keeps the ends of a long one.
func (r reporter) quote(text string) string {
	const head, tail = 14, 6
	text = strings.TrimRightFunc(text, unicode.IsSpace)
	if text == "" {
		text = r.say("report.nothing")
	}
	lines := strings.Split(text, "\n")
	if left := len(lines) - head - tail; left > 1 {
		lines = slices.Replace(lines, head, head+left, words.Count("report.more_lines", left)[r.tongue])
	}
	var quoted strings.Builder
	for _, line := range lines {
		// It is cut before it is spelt out too, as it may be a megabyte long.
		shown := shorten(printable(shorten(strings.TrimSuffix(line, "\r"), width)), width)
		fmt.Fprintln(&quoted, strings.TrimRight("    "+shown, " "))
	}
	return quoted.String()
}

// printable spells out every character that could steer a terminal or hide, line ends included.
func printable(text string) string {
	var safe strings.Builder
	for _, r := range text {
		switch {
		case r == '\t':
			safe.WriteString("    ")
		case unicode.IsGraphic(r):
			safe.WriteRune(r)
		default:
			safe.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return safe.String()
}

func shorten(text string, most int) string {
	if start := fmt.Sprintf("%.*s", most, text); len(start) < len(text) {
		return start + "…"
	}
	return text
}
