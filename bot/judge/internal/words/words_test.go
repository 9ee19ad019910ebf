package words

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestEveryMessageHasThreeLanguagesWithTheSameValues(t *testing.T) {
	values := func(message string) []string {
		return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(message, -1))))
	}
	for key, message := range catalogue() {
		for language, text := range message {
			if text == "" || !slices.Equal(values(text), values(message[English])) {
				t.Errorf("%s.%s is %q", key, codes[language], text)
			}
		}
	}
}

// keysInCode lists the strings in the judge that look like keys. One that ends in a dot or an underscore is a prefix.
func keysInCode(t *testing.T) (keys []string) {
	t.Helper()
	areas, _ := files.ReadDir("catalogue")
	var names []string
	for _, area := range areas {
		names = append(names, strings.TrimSuffix(area.Name(), ".toml"))
	}
	key := regexp.MustCompile(`"((?:` + strings.Join(names, "|") + `)\.[a-z_]*)"`)
	comment := regexp.MustCompile(`(?m)^\s*//.*`)
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		code, err := os.ReadFile(path)
		for _, match := range key.FindAllSubmatch(comment.ReplaceAll(code, nil), -1) {
			keys = append(keys, string(match[1]))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return keys
}

func TestTheCodeAndTheCatalogueHaveTheSameKeys(t *testing.T) {
	unused := map[string]bool{}
	for key := range catalogue() {
		unused[key] = true
	}
	for _, used := range keysInCode(t) {
		isPrefix := strings.HasSuffix(used, ".") || strings.HasSuffix(used, "_")
		found := false
		for key := range catalogue() {
			if key == used || isPrefix && strings.HasPrefix(key, used) {
				found = true
				delete(unused, key)
			}
		}
		if !found {
			t.Errorf("there is no message %s", used)
		}
	}
	for key := range unused {
		t.Errorf("nothing says %s", key)
	}
}

func TestAValueIsNeverTakenForAPlaceholder(t *testing.T) {
	if got := Say("class.unreadable", "{2}", "x").String(); got != "{2} cannot be read: x" {
		t.Errorf("got %q", got)
	}
}

func TestCountsHaveTheirForms(t *testing.T) {
	for n, want := range map[int]Text{
		1: {"1 card", "1 kartu", "1 kartu"},
		3: {"3 cards", "3 karty", "3 karty"},
		5: {"5 cards", "5 karet", "5 kariet"},
	} {
		if got := Count("cards.card_count", n); got != want {
			t.Errorf("got %q, want %q", got[:], want[:])
		}
	}
}
