package scan

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const fence = "```"

// code cleans a text. If some of it is set as code, the words around that are chat.
func (c *cleaner) code(text string) string {
	mark := fence
	// A fence with nothing after it sets nothing apart.
	if _, after, _ := strings.Cut(text, fence); strings.TrimFunc(after, isNarrowSeparator) == "" {
		mark = "`"
		if !c.isOneSpan(text) {
			return c.lines(text, false)
		}
	}
	var out strings.Builder
	out.Grow(len(text))
	inside := false
	for part := range strings.SplitSeq(text, mark) {
		if inside && mark == fence {
			part = c.withoutTag(part)
		}
		out.WriteString(c.lines(part, !inside))
		out.WriteByte(' ')
		inside = !inside
	}
	return out.String()
}

// isOneSpan reports whether all the data is between one pair of backticks, as in "try `3 8` next".
func (c *cleaner) isOneSpan(text string) bool {
	if strings.Count(text, "`") != 2 {
		return false
	}
	parts := strings.Split(text, "`")
	for rest := parts[0] + "\n" + parts[2]; rest != ""; {
		var line string
		line, rest = cutLine(rest)
		if c.isData(line) {
			return false
		}
	}
	return c.isData(parts[1])
}

// withoutTag drops the language tag at the start of a fence.
func (c *cleaner) withoutTag(code string) string {
	tag := code[:narrowWordLength(code)]
	first, _ := utf8.DecodeRuneInString(tag)
	if !unicode.IsLetter(first) || Face(tag) != 0 {
		return code
	}
	if line, _ := cutLine(code); !strings.HasPrefix(c.own(line), tag) {
		return code
	}
	return code[len(tag):]
}

// lines cleans each line, and empties those that are chat if there may be any.
func (c *cleaner) lines(text string, mayChat bool) string {
	// Only the top of a text can be set as headings: a # further down comments its line out.
	top := 0
	for rest := text; rest != ""; {
		var line string
		line, rest = cutLine(rest)
		if strings.Trim(line, " \t>") != "" && !heading.MatchString(line) {
			break
		}
		top = len(text) - len(rest)
	}
	clean := func(line string) string {
		line = splitChains(c.withoutComment(withoutMarkdown(line)))
		if mayChat && !c.isData(line) {
			c.drop(line)
			return " "
		}
		return line
	}
	headings := mapLines(text[:top], func(line string) string { return clean(c.unheaded(line, top == len(text))) })
	rest := mapLines(text[top:], clean)
	if headings != text[:top] || rest != text[top:] {
		return headings + rest
	}
	return text
}
