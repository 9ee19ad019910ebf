package calendar

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"pondbot/commands/internal/text"
	"pondbot/engine/input/typed"
)

// kind is what a word says about a moment. The catalogue's timewords.en.toml explains each, and its values.
type kind string

const (
	fillerWord   kind = "filler"
	atWord       kind = "at"
	byWord       kind = "by"
	inWord       kind = "in"
	laterWord    kind = "later"
	fromWord     kind = "from"
	trailingWord kind = "trailing"
	andWord      kind = "and"

	numberWord   kind = "number"
	articleWord  kind = "article"
	ordinalWord  kind = "ordinal"
	suffixWord   kind = "suffix"
	quartersWord kind = "quarters"

	secondsWord kind = "seconds"
	daysWord    kind = "days"
	monthsWord  kind = "months"

	aheadWord   kind = "ahead"
	weekdayWord kind = "weekday"
	whichWord   kind = "which"
	weekWord    kind = "week"
	weekendWord kind = "weekend"
	monthWord   kind = "month"
	endWord     kind = "end"

	oClockWord   kind = "oclock"
	pastWord     kind = "past"
	toWord       kind = "to"
	towardsWord  kind = "towards"
	halfToWord   kind = "half_to"
	zoneWord     kind = "zone"
	sameTimeWord kind = "same_time"
)

type sense struct {
	phrase string
	kind   kind
}

type vocabulary struct {
	values map[sense]int
	// words has each single word of every phrase.
	words map[string]bool
}

// known has the words of every language, since people mix them.
var known = sync.OnceValue(func() vocabulary {
	v := vocabulary{map[sense]int{}, map[string]bool{}}
	for _, say := range text.Languages {
		v.learn(entries(say.Text("timewords.words")))
	}
	return v
})

// entry is a line of the catalogue's lists, such as "month 1: january, jan".
type entry struct {
	head    string
	phrases []string
}

func entries(list string) (all []entry) {
	for line := range strings.Lines(list) {
		head, phrases, found := strings.Cut(line, ":")
		if !found || strings.HasPrefix(head, "#") {
			continue
		}
		e := entry{head: strings.TrimSpace(head)}
		for phrase := range strings.SplitSeq(phrases, ",") {
			e.phrases = append(e.phrases, simplify(phrase))
		}
		all = append(all, e)
	}
	return all
}

func (v vocabulary) learn(language []entry) {
	numbers := map[sense]int{}
	for _, e := range language {
		name, digits, _ := strings.Cut(e.head, " ")
		for _, phrase := range e.phrases {
			s := sense{phrase, kind(name)}
			v.add(s, number(digits))
			if s.kind == numberWord || s.kind == ordinalWord {
				numbers[s] = number(digits)
			}
		}
	}
	v.addCompounds(numbers)
}

// addCompounds makes "twenty five", "twenty fifth", "dvadsaťpäť" and "pětadvacet" of a language's tens and units.
func (v vocabulary) addCompounds(numbers map[sense]int) {
	for first, tens := range numbers {
		if tens < 20 {
			continue
		}
		for second, units := range numbers {
			if units < 1 || units > 9 {
				continue
			}
			v.add(sense{first.phrase + " " + second.phrase, second.kind}, tens+units)
			v.add(sense{first.phrase + second.phrase, second.kind}, tens+units)
			if second.kind == numberWord {
				v.add(sense{second.phrase + "a" + first.phrase, first.kind}, tens+units)
			}
		}
	}
}

func (v vocabulary) add(s sense, value int) {
	v.values[s] = value
	for word := range strings.FieldsSeq(s.phrase) {
		v.words[word] = true
	}
}

var (
	marks = strings.NewReplacer(
		"½", " 1/2", "¼", " 1/4", "¾", " 3/4", "−", "-", "–", "-", "—", "-", "‑", "-",
		"_", " ", "'", " ", "’", " ", "´", " ",
	)
	// slovakThursday would be Wednesday without its accent.
	slovakThursday = regexp.MustCompile(`(?i)(^|\PL)(?:š|s\x{30c})t($|[^\pL\pM])`)
	// wordEnding is the dot of "p.m." or the hyphen of "twenty-five".
	wordEnding = regexp.MustCompile(`(\pL)(?:\.|-(\pL))`)
)

// simplify leaves small letters with no accents, and single spaces between words.
func simplify(written string) string {
	written = slovakThursday.ReplaceAllString(written, "${1}štv$2")
	visible := strings.Map(withoutFormatting, typed.Fold(marks.Replace(written)))
	return strings.Join(strings.Fields(wordEnding.ReplaceAllString(visible, "$1 $2")), " ")
}

func withoutFormatting(r rune) rune {
	if unicode.Is(unicode.Cf, r) {
		return -1
	}
	return r
}

func number(digits string) int {
	n, _ := strconv.Atoi(digits) // what is left out is 0
	return n
}
