package scan

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	heading = regexp.MustCompile(`^[\s>]*(?:#{1,3}|-#)\s`)
	// mention also matches a channel, a server's own emoji and a timestamp, whose digits are no data.
	mention = regexp.MustCompile(`<(?:@[!&]?|#|a?:\w+:|t:)\d+(?::\w)?>`)
	struck  = regexp.MustCompile(`^\s*~~([^~]*)~~\s*($|#|//)`)
	keycaps = strings.NewReplacer(":zero:", "0", ":one:", "1", ":two:", "2", ":three:", "3", ":four:", "4",
		":five:", "5", ":six:", "6", ":seven:", "7", ":eight:", "8", ":nine:", "9", ":keycap_ten:", " 10 ")
)

// unheaded takes the mark off a heading that is data. Any other stays, to be read as a comment.
func (c *cleaner) unheaded(line string, onlyHeadings bool) string {
	rest := line[len(heading.FindString(line)):]
	if (onlyHeadings || strings.ContainsFunc(rest, unicode.IsDigit)) && c.isData(withoutMarkdown(rest)) {
		return rest
	}
	return line
}

func withoutMarkdown(line string) string {
	if strings.Contains(line, "<") {
		line = mention.ReplaceAllString(line, " ")
	}
	if strings.Contains(line, ":") {
		line = keycaps.Replace(line)
	}
	line = withoutEmphasis(withoutBullets(line))
	// Striking out a part may well mean "not this", so only a whole line loses those marks.
	if strings.Contains(line, "~~") {
		line = struck.ReplaceAllString(line, " $1 $2")
	}
	return line
}

// withoutBullets drops the marks of quotes and lists. A minus sign has no space after it, and stays.
func withoutBullets(line string) string {
	for {
		rest := strings.TrimLeft(line, " \t")
		mark, size := utf8.DecodeRuneInString(rest)
		spaced := size == len(rest) || rest[size] == ' ' || rest[size] == '\t'
		isBullet := strings.ContainsRune(">•◦‣▪", mark) || spaced && strings.ContainsRune("-*+·", mark)
		switch {
		case strings.HasPrefix(rest, "-# "):
			return rest[1:]
		case !isBullet:
			return line
		case size == len(rest):
			return " " // so that the line breaks around it stay two
		}
		line = rest[size:]
	}
}

// withoutEmphasis drops the marks of bold, italics and underlining. Those of 2*3, 2 * 3 and 1_000 stay.
func withoutEmphasis(line string) string {
	if !strings.ContainsAny(line, "*_") {
		return line
	}
	var out strings.Builder
	for {
		start := strings.IndexAny(line, "*_")
		if start < 0 {
			return out.String() + line
		}
		rest := strings.TrimLeft(line[start:], "*_")
		marks := line[start : len(line)-len(rest)]
		before, _ := utf8.DecodeLastRuneInString(line[:start])
		after, _ := utf8.DecodeRuneInString(rest)
		out.WriteString(line[:start])
		within := isLetterOrDigit(before) && isLetterOrDigit(after)
		switch {
		case within && marks == "****", start == 0 && rest == "":
			out.WriteByte(' ')
		case within, before == ' ' && after == ' ':
			out.WriteString(marks)
		}
		line = rest
	}
}

var listNumber = regexp.MustCompile(`(?:^|[\s,;])\d{1,4}[.)] +\S`)

// withoutNumbering drops the 1. 2. 3. of a list, which only counting up tells from data.
func withoutNumbering(text string) string {
	if !strings.Contains(text, "2. ") && !strings.Contains(text, "2) ") {
		return text
	}
	last := 0
	isList := true
	bare := mapLines(text, func(line string) string {
		line = strings.TrimLeft(line, " \t")
		if at := listNumber.FindStringIndex(line); at == nil || at[0] > 0 {
			return " " + line
		}
		return listNumber.ReplaceAllStringFunc(line, func(item string) string {
			end := strings.IndexAny(item, ".)")
			number, _ := strconv.Atoi(strings.TrimLeft(item[:end], ",; \t"))
			startsAgain := number == 1 && last != 1
			isList = isList && (startsAgain || number == last+1)
			last = number
			return item[end+1:]
		})
	})
	if !isList || last < 2 {
		return text
	}
	return bare
}
