package roster

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/secure/precis"
)

// MaxName is the most characters in a nickname.
const MaxName = 20

// nickname tidies a name by RFC 8266, which refuses what is invisible or steers text.
func nickname(typed string) (string, error) {
	if len(typed) > 16*MaxName {
		return "", ErrBadName
	}
	name, err := precis.Nickname.String(strings.Map(withoutEmojiGlue, typed))
	if err != nil || utf8.RuneCountInString(name) > MaxName || !strings.ContainsFunc(name, isVisible) {
		return "", ErrBadName
	}
	return name, nil
}

// withoutEmojiGlue drops what a phone's keyboard puts in emoji, for which the RFC would refuse the name.
func withoutEmojiGlue(r rune) rune {
	if r == '\u200d' || unicode.Is(unicode.Variation_Selector, r) {
		return -1
	}
	return r
}

func isVisible(r rune) bool {
	const blankBraille = '\u2800'
	return r != blankBraille && unicode.In(r, unicode.Letter, unicode.Number, unicode.Symbol, unicode.Punct)
}

// likeness is the same for two names that differ only in case, spacing or width.
func likeness(name string) string {
	key, _ := precis.Nickname.CompareKey(strings.Map(withoutEmojiGlue, name)) // what is no nickname is like no seat's
	return key
}
