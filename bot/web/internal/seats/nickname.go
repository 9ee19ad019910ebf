package seats

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mtibben/confusables"
	"golang.org/x/text/secure/precis"
	"golang.org/x/text/unicode/norm"
)

// MaxName is the most characters in a nickname.
const MaxName = 20

// nickname tidies a name by RFC 8266, which refuses what is invisible or steers text.
func nickname(typed string) (string, error) {
	if len(typed) > 16*MaxName {
		return "", ErrBadName
	}
	name, err := precis.Nickname.String(strings.Map(withoutUnseen, typed))
	if err != nil || utf8.RuneCountInString(name) > MaxName || !strings.ContainsFunc(name, isVisible) {
		return "", ErrBadName
	}
	return name, nil
}

// withoutUnseen drops what a phone's keyboard puts in emoji, for which the RFC would refuse the name.
// It makes spaces of the symbols that are drawn as nothing, which the RFC would allow.
func withoutUnseen(r rune) rune {
	const joiner, blankBraille, nullNotehead, objectPlaceholder = '\u200d', '\u2800', '\U0001d159', '\ufffc'
	switch {
	case r == joiner, unicode.Is(unicode.Variation_Selector, r):
		return -1
	case r == blankBraille, r == nullNotehead, r == objectPlaceholder:
		return ' '
	}
	return r
}

func isVisible(r rune) bool {
	return unicode.In(r, unicode.Letter, unicode.Number, unicode.Symbol, unicode.Punct)
}

// A capital I looks like an l, so in a name that may be in either case an i does too. A dot above it does not show.
var withoutI = strings.NewReplacer("i\u0307", "l", "i", "l")

// likeness is the same for two names that differ only in case, spacing, width or letters that look alike.
// Accents count, as Míla is not Mila.
func likeness(name string) string {
	tidy, _ := precis.Nickname.String(strings.Map(withoutUnseen, name)) // what is no nickname is like no seat's
	var shapes strings.Builder
	for _, r := range norm.NFD.String(tidy) {
		shapes.WriteString(shape(r))
	}
	// Small letters have look-alikes that their capitals lack: m is like rn.
	return withoutI.Replace(strings.ToLower(confusables.Skeleton(strings.ToLower(shapes.String()))))
}

// shape is the Latin letter that a character looks like, or else that its other case does.
func shape(r rune) string {
	for _, form := range []rune{r, unicode.ToUpper(r), unicode.ToLower(r)} {
		if skeleton := confusables.Skeleton(string(form)); skeleton[0] < utf8.RuneSelf {
			return skeleton
		}
	}
	return confusables.Skeleton(string(unicode.ToLower(r)))
}
