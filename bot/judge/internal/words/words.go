// Package words holds what the judge tells pupils, in English, Czech and Slovak.
//
// Everything is worded in all three at once, since a report in one language goes with a CSV that is always in English.
package words

import (
	"embed"
	"fmt"
	"regexp"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"

	"pondbot/bot/internal/locale"
)

// Language is one of the three.
type Language int

// The languages.
const (
	English Language = iota
	Czech
	Slovak
)

var codes = [...]string{English: "en", Czech: "cs", Slovak: "sk"}

// LanguageOf reads a code or a locale, such as "cs" or "sk_SK.UTF-8". One that is not known gives English.
func LanguageOf(locale string) (language Language, known bool) {
	base := regexp.MustCompile(`^[a-z]*`).FindString(strings.ToLower(locale))
	for language, code := range codes {
		if base == code {
			return Language(language), true
		}
	}
	return English, false
}

// SystemLanguage is the user's own, or else English.
func SystemLanguage() Language {
	language, _ := LanguageOf(locale.System())
	return language
}

// Text is some words in each Language, which is its index.
type Text [len(codes)]string

func (t Text) String() string { return t[English] }

// IsZero reports whether there are no words.
func (t Text) IsZero() bool { return t == Text{} }

//go:embed catalogue/*.toml
var files embed.FS

// catalogue has the message NAME of the file AREA.toml under "AREA.NAME".
var catalogue = sync.OnceValue(func() map[string]Text {
	all := map[string]Text{}
	areas, _ := files.ReadDir("catalogue") // it is embedded
	for _, area := range areas {
		var messages map[string]struct{ En, Cs, Sk string }
		if _, err := toml.DecodeFS(files, "catalogue/"+area.Name(), &messages); err != nil {
			panic(err) // the tests read every file
		}
		for name, message := range messages {
			all[strings.TrimSuffix(area.Name(), "toml")+name] = Text{message.En, message.Cs, message.Sk}
		}
	}
	return all
})

var placeholder = regexp.MustCompile(`\{[1-9]\}`)

// Say words a message, with the first value in place of {1}, and so on. A value is a Text, or is printed as fmt would.
func Say(key string, values ...any) Text {
	message, found := catalogue()[key]
	if !found {
		panic("the judge has no message " + key) // the tests rule it out
	}
	for language := range message {
		message[language] = placeholder.ReplaceAllStringFunc(message[language], func(mark string) string {
			value := values[mark[1]-'1']
			if text, isText := value.(Text); isText {
				return text[language]
			}
			return fmt.Sprint(value)
		})
	}
	return message
}

// Count words a message for a number.
// Its forms stand between bars: for 1, for 2 to 4 if that differs, and for the rest.
func Count(key string, n int) Text {
	message := Say(key, n)
	for language := range message {
		forms := strings.Split(message[language], "|")
		switch {
		case n == 1:
			message[language] = forms[0]
		case 2 <= n && n <= 4:
			message[language] = forms[1]
		default:
			message[language] = forms[len(forms)-1]
		}
	}
	return message
}

// Plain is the same in every language.
func Plain(text string) Text { return Text{text, text, text} }

// Join leaves out the parts that are empty.
func Join(separator string, parts ...Text) (joined Text) {
	for language := range joined {
		var kept []string
		for _, part := range parts {
			if part[language] != "" {
				kept = append(kept, part[language])
			}
		}
		joined[language] = strings.Join(kept, separator)
	}
	return joined
}

// List gives "1, 2 and 3", and stops a long list short.
func List[Item any](items []Item) Text {
	const most = 10
	var texts []Text
	for _, item := range items[:min(len(items), most)] {
		texts = append(texts, Say("general.item", item))
	}
	if len(items) > most {
		texts = append(texts, Count("general.more", len(items)-most))
	}
	last := len(texts) - 1
	if last < 1 {
		return Join("", texts...)
	}
	return Say("general.and", Join(", ", texts[:last]...), texts[last])
}

// Error is a cause that a pupil is told.
type Error struct{ Text }

func (e Error) Error() string { return e.String() }

// Cause is Say for an Error.
func Cause(key string, values ...any) error { return Error{Say(key, values...)} }
