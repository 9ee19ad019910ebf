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
)

// width is how many characters of a line are shown.
const width = 100

// describe is all that a pupil is told. Its last line is the score.
func (s *session) describe(report grade.Report) string {
	var text strings.Builder
	for i, set := range report.Sets {
		fmt.Fprintf(&text, "Set %2d  %-26s %-11s %s\n", i+1, set.Name, set.Verdict, set.Remark)
	}
	if failure := report.Failure; failure != nil {
		first := slices.IndexFunc(report.Sets, func(set grade.SetResult) bool { return set.Verdict != grade.Right })
		fmt.Fprintf(&text, "\nFirst failure: set %d, %s. This is the smallest case that the judge found.\n\n", first+1, failure.Verdict)
		for _, exhibit := range failure.Exhibits {
			fmt.Fprintf(&text, "%s:\n%s", exhibit.Title, quote(exhibit.Text))
		}
		text.WriteString("\nWhy:")
		for _, paragraph := range failure.Why {
			text.WriteString("\n")
			for line := range strings.SplitSeq(paragraph, "\n") {
				fmt.Fprintf(&text, "  %s\n", wrap(printable(line)))
			}
		}
		if input := failure.Exhibits[0].Text; (s.Game == "kuru" || s.Game == "cards") && strings.Contains(quote(input), "…") {
			fmt.Fprintf(&text, "\nFor the whole test, run: pondbot tests %s --seed %d --out FOLDER\n", s.Game, s.Seed)
		}
	}
	fmt.Fprintf(&text, "\nScore: %d/%d\n", report.Score(), grade.Sets)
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
func quote(text string) string {
	const head, tail = 14, 6
	if text = strings.TrimRightFunc(text, unicode.IsSpace); text == "" {
		return "    (nothing)\n"
	}
	var quoted strings.Builder
	lines, number := strings.Count(text, "\n")+1, 0
	for line := range strings.SplitSeq(text, "\n") {
		switch number++; {
		case number <= head || number > lines-tail || lines == head+tail+1:
			fmt.Fprintln(&quoted, strings.TrimRight("    "+shorten(printable(shorten(strings.TrimSuffix(line, "\r"), width)), width), " "))
		case number == head+1:
			fmt.Fprintf(&quoted, "    … %d more lines …\n", lines-head-tail)
		}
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
