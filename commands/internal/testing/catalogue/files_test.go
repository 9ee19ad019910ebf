package catalogue_test

import (
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"pondbot/commands"
)

// message has a text for each plural form, or else just the plain one.
type message map[string]string

const plain = ""

type messages map[string]message

var (
	placeholder = regexp.MustCompile(`\{[^{}]*\}?`)
	command     = regexp.MustCompile(`</(.+?)>`)
)

func (m message) plural() bool {
	_, isPlain := m[plain]
	return !isPlain
}

func (m message) anyForm() string { return m[plain] + m["other"] }

// placeholders leaves out a plural's {count}, which a form may spell out instead.
func (m message) placeholders(form string) (names []string) {
	for _, found := range placeholder.FindAllString(form, -1) {
		if name, closed := strings.CutSuffix(found[1:], "}"); !closed {
			names = append(names, found)
		} else if name != "count" || !m.plural() {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// catalogues reads the files as they are written, by language.
func catalogues(t *testing.T) map[string]messages {
	t.Helper()
	all := map[string]messages{}
	paths, _ := filepath.Glob("../../text/catalogue/*")
	for _, path := range paths {
		var entries map[string]any
		name := strings.Split(filepath.Base(path), ".")
		if _, err := toml.DecodeFile(path, &entries); err != nil || len(name) != 3 || name[2] != "toml" {
			t.Fatalf("%s is no AREA.LANGUAGE.toml: %v", path, err)
		}
		if all[name[1]] == nil {
			all[name[1]] = messages{}
		}
		for key, entry := range entries {
			forms, isPlural := entry.(map[string]any)
			if !isPlural {
				forms = map[string]any{plain: entry}
			}
			m := message{}
			for form, written := range forms {
				m[form], _ = written.(string) // anything else is reported as empty
			}
			all[name[1]][name[0]+"."+key] = m
		}
	}
	return all
}

// integerForms lists the plural forms that CLDR gives a language's whole numbers.
func integerForms(tag string) []string {
	names := map[plural.Form]string{
		plural.Zero: "zero", plural.One: "one", plural.Two: "two",
		plural.Few: "few", plural.Many: "many", plural.Other: "other",
	}
	forms := map[string]bool{}
	for n := range 200 {
		for _, scale := range []int{1, 1_000_000} {
			forms[names[plural.Cardinal.MatchPlural(language.Make(tag), n*scale, 0, 0, 0, 0)]] = true
		}
	}
	return slices.Sorted(maps.Keys(forms))
}

// faults compares a language with English, and with the commands that there are.
func faults(tag string, translated, english messages, paths []string) (found []string) {
	report := func(key, format string, args ...any) { found = append(found, key+": "+fmt.Sprintf(format, args...)) }
	for key := range translated {
		if english[key] == nil {
			report(key, "not in English")
		}
	}
	pluralForms := integerForms(tag)
	for key, original := range english {
		m, wantedForms, wanted := translated[key], []string{plain}, original.placeholders(original.anyForm())
		if original.plural() {
			wantedForms = pluralForms
		}
		if m == nil {
			report(key, "missing")
		} else if forms := slices.Sorted(maps.Keys(m)); !slices.Equal(forms, wantedForms) {
			report(key, "has the forms %q, want %q", forms, wantedForms)
		}
		for _, written := range m {
			if got := m.placeholders(written); written == "" || !slices.Equal(got, wanted) {
				report(key, "%q, want a text with the placeholders %v", written, wanted)
			}
			for _, match := range command.FindAllStringSubmatch(written, -1) {
				if !slices.Contains(paths, match[1]) {
					report(key, "no command /%s", match[1])
				}
			}
		}
	}
	slices.Sort(found)
	return found
}

func commandPaths() (paths []string) {
	for _, c := range commands.Table() {
		if len(c.Subcommands) == 0 && !c.MessageMenu {
			paths = append(paths, c.Name)
		}
		for _, sub := range c.Subcommands {
			paths = append(paths, c.Name+" "+sub.Name)
		}
	}
	return paths
}

func TestEveryLanguageMatchesEnglish(t *testing.T) {
	all := catalogues(t)
	if len(all) < 2 {
		t.Fatalf("found %d languages", len(all))
	}
	for tag, translated := range all {
		for _, fault := range faults(tag, translated, all["en"], commandPaths()) {
			t.Errorf("%s: %s", tag, fault)
		}
	}
}

func TestEveryKindOfBadTranslationIsFound(t *testing.T) {
	counted := message{"one": "a frog", "other": "{count} frogs"}
	english := messages{
		"a":     {plain: "x"},
		"b":     {plain: "{name}"},
		"c":     counted,
		"d":     {plain: "x"},
		"e":     {plain: "{name}"},
		"f":     {plain: "x"},
		"right": counted,
	}
	polish := messages{
		"b":     {plain: "{imię}"},
		"c":     counted,
		"d":     {plain: "</help> </pomoc>"},
		"e":     {plain: "{name"},
		"f":     {plain: ""},
		"g":     {plain: "x"},
		"right": {"one": "żaba", "few": "{count} żaby", "many": "{count} żab"},
	}
	want := []string{
		`a: missing`,
		`b: "{imię}", want a text with the placeholders [name]`,
		`c: has the forms ["one" "other"], want ["few" "many" "one"]`,
		`d: no command /pomoc`,
		`e: "{name", want a text with the placeholders [name]`,
		`f: "", want a text with the placeholders []`,
		`g: not in English`,
	}
	if diff := cmp.Diff(want, faults("pl", polish, english, commandPaths())); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
