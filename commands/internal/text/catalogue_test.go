package text

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var (
	placeholder = regexp.MustCompile(`\{(\w*)\}?`)
	keyLike     = regexp.MustCompile(`^[a-z]+\.[a-z0-9_]+$`)
	fileLike    = regexp.MustCompile(`\.(png|txt|out|in|csv|go|db)$`)
	// These are looked up by the name of a game or a command.
	derivedKey = regexp.MustCompile(`\.(name|about|challenge)$`)
)

// placeholders lists a form's names but for {count}, which a plural form may spell out instead.
func placeholders(m message, form string) []string {
	var names []string
	for _, match := range placeholder.FindAllStringSubmatch(form, -1) {
		if match[1] != "count" || m.One == "" {
			names = append(names, match[1])
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func TestEveryLanguageHasEveryMessage(t *testing.T) {
	english := catalogues[English].messages()
	for _, language := range Languages {
		messages := catalogues[language].messages()
		for key := range messages {
			if _, found := english[key]; !found {
				t.Errorf("%s has %s, and English does not", language, key)
			}
		}
		for key, original := range english {
			if m, found := messages[key]; found {
				checkForms(t, language, key, m, original)
			} else {
				t.Errorf("%s lacks %s", language, key)
			}
		}
	}
}

func checkForms(t *testing.T, language Language, key Key, m, original message) {
	t.Helper()
	forms := []string{m.Other}
	switch {
	case original.One == "" && m.One+m.Few != "":
		t.Errorf("%s: %s has plural forms, and English does not", language, key)
	case original.One != "" && language == English:
		forms = append(forms, m.One)
	case original.One != "":
		forms = append(forms, m.One, m.Few)
	}
	want := placeholders(original, original.Other)
	for _, form := range forms {
		if got := placeholders(m, form); form == "" || !slices.Equal(got, want) {
			t.Errorf("%s: %s has the form %q, want one with the placeholders %v", language, key, form, want)
		}
	}
}

// inspectProduct visits the syntax of every Go file in the module, tests aside.
func inspectProduct(t *testing.T, visit func(ast.Node)) {
	t.Helper()
	err := filepath.WalkDir("../../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err == nil {
			for node := range ast.Preorder(file) {
				visit(node)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func stringLiteral(node ast.Node) (string, bool) {
	literal, ok := node.(*ast.BasicLit)
	if !ok || literal.Kind != token.STRING {
		return "", false
	}
	value, err := strconv.Unquote(literal.Value)
	return value, err == nil
}

// A literal that ends in "_" stands for all the keys that start with it.
func TestCodeAndCatalogueNameTheSameKeys(t *testing.T) {
	english := catalogues[English].messages()
	unused := maps.Clone(english)
	areas := map[string]bool{}
	for key := range english {
		area, _, _ := strings.Cut(string(key), ".")
		areas[area] = true
	}
	inspectProduct(t, func(node ast.Node) {
		literal, _ := stringLiteral(node)
		area, _, _ := strings.Cut(literal, ".")
		if !areas[area] || !keyLike.MatchString(literal) || fileLike.MatchString(literal) {
			return
		}
		found := false
		for key := range english {
			if string(key) == literal || (strings.HasSuffix(literal, "_") && strings.HasPrefix(string(key), literal)) {
				found = true
				delete(unused, key)
			}
		}
		if !found {
			t.Errorf("the code names %s, which is not in the catalogue", literal)
		}
	})
	for key := range unused {
		if !derivedKey.MatchString(string(key)) {
			t.Errorf("nothing uses %s", key)
		}
	}
}

func TestCallsFillEveryPlaceholder(t *testing.T) {
	english := catalogues[English].messages()
	inspectProduct(t, func(node ast.Node) {
		call, ok := node.(*ast.CallExpr)
		if !ok || len(call.Args) == 0 || call.Ellipsis.IsValid() {
			return
		}
		method, isMethod := call.Fun.(*ast.SelectorExpr)
		key, _ := stringLiteral(call.Args[0])
		m, isKey := english[Key(key)]
		if !isMethod || !isKey || !slices.Contains([]string{"Text", "Count", "Refuse", "Limit"}, method.Sel.Name) {
			return
		}
		args, counted := call.Args[1:], method.Sel.Name == "Count"
		if counted != (m.One != "") {
			t.Errorf("%s: Count is for messages with plural forms, and they need it", key)
		}
		if counted {
			args = args[1:]
		}
		if given, known := argumentNames(args); known && !slices.Equal(given, placeholders(m, m.Other)) {
			t.Errorf("%s is given %v, but has the placeholders %v", key, given, placeholders(m, m.Other))
		}
	})
}

// argumentNames can tell only when each argument is a text.Str or a text.Int written out in place.
func argumentNames(args []ast.Expr) (names []string, known bool) {
	for _, arg := range args {
		call, ok := arg.(*ast.CallExpr)
		if !ok || len(call.Args) != 2 {
			return nil, false
		}
		name, ok := stringLiteral(call.Args[0])
		if !ok {
			return nil, false
		}
		names = append(names, name)
	}
	slices.Sort(names)
	return names, true
}
