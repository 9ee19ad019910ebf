// Package text holds everything that the bot says, in each of its languages.
package text

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/feature/plural"
)

// Language picks the catalogue that messages come from.
type Language string

// English is the language that the others are checked against, and the one for everybody else.
const English Language = "en"

// Languages lists every language that has a catalogue.
var Languages = []Language{English}

// ForLocale returns the language of a tag such as "cs" or "en-GB", or else English.
func ForLocale(locale string) Language {
	base, _, _ := strings.Cut(locale, "-")
	for _, l := range []Language{Language(locale), Language(base)} {
		if catalogues[l] != nil {
			return l
		}
	}
	return English
}

// Key names a message, as in "frogs.name". The catalogue's tests trace every one that the code can reach.
type Key string

// Prefix starts the keys of a family of messages, one for each constant of some type.
type Prefix string

// Variant is the key of a family's message for one value.
func Variant[S ~string](family Prefix, value S) Key { return Key(string(family) + string(value)) }

// Arg fills the placeholder {name} in a message.
type Arg struct{ name, value string }

// Str is an argument of text. Anything that a user wrote goes through Verbatim first.
func Str(name, value string) Arg { return Arg{name, value} }

// Int is an argument in plain digits.
func Int[N ~int | ~int32 | ~int64](name string, value N) Arg {
	return Arg{name, strconv.FormatInt(int64(value), 10)}
}

// Text words the message with the given key.
func (l Language) Text(key Key, args ...Arg) string {
	return fill(key, l.message(key).Other, args)
}

// Count words a message in the plural form for n, which also fills {count}.
func (l Language) Count(key Key, n int64, args ...Arg) string {
	return fill(key, l.message(key).form(l.pluralForm(n)), append(slices.Clip(args), Str("count", l.Number(n))))
}

func (l Language) pluralForm(n int64) plural.Form {
	const period = 10_000_000 // MatchPlural takes an int, which may have 32 bits
	return plural.Cardinal.MatchPlural(catalogues[l].tag, int(min(n, period+n%period)), 0, 0, 0, 0)
}

// Number writes a quantity, with thousands set apart from five digits up.
func (l Language) Number(n int64) string {
	digits := strconv.FormatInt(n, 10)
	if n < 10_000 {
		return digits
	}
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + l.Text("general.thousands_mark") + digits[i:]
	}
	return digits
}

// Decimal writes a fraction to the given number of places.
func (l Language) Decimal(x float64, places int) string {
	return strings.Replace(strconv.FormatFloat(x, 'f', places, 64), ".", l.Text("general.decimal_mark"), 1)
}

// List joins items as in "1, 2 and 3".
func (l Language) List(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return l.Text("general.list", Str("items", strings.Join(items[:last], ", ")), Str("last", items[last]))
}

// ListSome is List that stops after so many items, as in "1, 2 and 5 more".
func (l Language) ListSome(items []string, most int) string {
	if more := len(items) - most; more > 0 {
		items = append(items[:most:most], l.Count("game.more_people", int64(more)))
	}
	return l.List(items)
}

// fill panics on a missing argument, which the catalogue's tests rule out.
func fill(key Key, form string, args []Arg) string {
	if !strings.Contains(form, "{") {
		return form
	}
	var out strings.Builder
	out.Grow(len(form) + 32)
	for {
		before, rest, found := strings.Cut(form, "{")
		out.WriteString(before)
		if !found {
			return out.String()
		}
		var name string
		name, form, _ = strings.Cut(rest, "}")
		i := slices.IndexFunc(args, func(a Arg) bool { return a.name == name })
		if i < 0 {
			panic(fmt.Sprintf("message %s needs {%s}", key, name))
		}
		out.WriteString(args[i].value)
	}
}

// Clip shortens a user's text to at most limit code points, ending in "…" if it had more.
func Clip(s string, limit int) string {
	count, cut := 0, 0
	for i := range s {
		count++
		if count == limit {
			cut = i
		} else if count > limit {
			return s[:cut] + "…"
		}
	}
	return s
}

// Sentence makes the first letter a capital.
func Sentence(words string) string {
	if words == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(words)
	return string(unicode.ToUpper(first)) + words[size:]
}

// Lines joins the parts that are not empty, one to a line.
func Lines(parts ...string) string { return Join("\n", parts...) }

// Facts joins the parts that are not empty on one line.
func Facts(parts ...string) string { return Join(" · ", parts...) }

// Join leaves out the parts that are empty.
func Join(separator string, parts ...string) string {
	if slices.Contains(parts, "") {
		parts = slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" })
	}
	return strings.Join(parts, separator)
}
