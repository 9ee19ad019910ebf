package calendar

import (
	"regexp"
	"slices"
	"strings"
)

// cursor walks through simplified text. A method that finds nothing takes nothing. Copy it to look ahead.
type cursor struct {
	rest string
	// lead is the small word, such as "at", that was passed over just before.
	lead string
	// afterSpace says whether the last gap had anything in it.
	afterSpace bool
}

// longestPhrase is the most words that the vocabulary has under one meaning.
const longestPhrase = 4

var nextWord = regexp.MustCompile(`^ ?(?:\pL+|[@+&])`)

// words takes the longest run of words that is of a kind.
func (c *cursor) words(k kind) (phrase string, value int, found bool) {
	var ends []int
	for end := 0; len(ends) < longestPhrase; {
		word := nextWord.FindString(c.rest[end:])
		if word == "" {
			break
		}
		end += len(word)
		ends = append(ends, end)
	}
	for _, end := range slices.Backward(ends) {
		phrase = strings.TrimSpace(c.rest[:end])
		if value, found := known().values[sense{phrase, k}]; found {
			c.rest = c.rest[end:]
			return phrase, value, true
		}
	}
	return "", 0, false
}

func (c *cursor) value(k kind) (value int, found bool) {
	_, value, found = c.words(k)
	return value, found
}

func (c *cursor) take(k kind) bool {
	_, found := c.value(k)
	return found
}

func (c cursor) sees(k kind) bool { return c.take(k) }

func (c cursor) follows(k kind) bool {
	_, found := known().values[sense{c.lead, k}]
	return found
}

// numeral is a pattern for match.
func numeral(pattern string) *regexp.Regexp { return regexp.MustCompile(`^ ?(?:` + pattern + `)`) }

var moreDigits = regexp.MustCompile(`^\d(?:\d|[.:/]\d)`)

// match takes a numeral and returns its groups, or nil. It never stops in the middle of one.
func (c *cursor) match(pattern *regexp.Regexp) []string {
	groups := pattern.FindStringSubmatch(c.rest)
	if groups == nil || moreDigits.MatchString(c.rest[len(groups[0])-1:]) {
		return nil
	}
	c.rest = c.rest[len(groups[0]):]
	return groups
}

// mark takes punctuation that comes at once.
func (c *cursor) mark(mark string) (found bool) {
	c.rest, found = strings.CutPrefix(c.rest, mark)
	return found
}

var smallNumber = numeral(`(\d\d?)`)

// count takes a number below 100, in digits or in words.
func (c *cursor) count() (n int, found bool) {
	if groups := c.match(smallNumber); groups != nil {
		return number(groups[1]), true
	}
	return c.value(numberWord)
}

var quartersInDigits = numeral(`1/4|1/2|3/4`)

// quarters takes a quarter, a half or three quarters.
func (c *cursor) quarters() (n int, found bool) {
	if groups := c.match(quartersInDigits); groups != nil {
		above, below, _ := strings.Cut(strings.TrimSpace(groups[0]), "/")
		return 4 * number(above) / number(below), true
	}
	return c.value(quartersWord)
}

// gap is what may stand between the parts of a moment: punctuation, and the marks that come along with a copy.
var gap = regexp.MustCompile(`^(?: - |: |[ ,;!?·|()\[\]"„“”*⏳` + "`" + `]|\.+(?: |$))*`)

func (c *cursor) skipGap() {
	length := len(gap.FindString(c.rest))
	c.rest = c.rest[length:]
	c.afterSpace = length > 0
}

// done reports whether only a gap is left.
func (c cursor) done() bool {
	c.skipGap()
	return c.rest == ""
}

var nextNumber = regexp.MustCompile(`^ ?(?:- ?)?\d`)

func (c cursor) seesDigits() bool { return nextNumber.MatchString(c.rest) }
