package catalogue_test

import (
	"fmt"
	"go/ast"
	"go/token"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// speaker is a function that words a message, with the places of its key and its first argument.
type speaker struct {
	key, args int
	counts    bool
}

// The calls inside a speaker only pass on what it was given, so it is its callers that are checked.
var speakers = map[string]speaker{
	"(" + textPath + ".Language).Text":                 {key: 0, args: 1},
	"(" + textPath + ".Language).Count":                {key: 0, args: 2, counts: true},
	"(*pondbot/commands/internal/play.Request).Refuse": {key: 0, args: 1},
	"(*pondbot/commands/internal/play.Request).Limit":  {key: 0, args: 1},
	"pondbot/commands.Phrase":                          {key: 1, args: 2},
	"pondbot/bot/cli.phrase":                           {key: 0, args: 1},
	"pondbot/bot/terminal.phrase":                      {key: 0, args: 1},
}

type finding struct {
	token.Position
	what string
}

type audit struct {
	tracer
	english  messages
	unused   messages
	findings []finding
}

func auditFiles(s *source, files []*ast.File, english messages) *audit {
	a := &audit{tracer: newTracer(s, files), english: english, unused: maps.Clone(english)}
	for _, file := range files {
		ast.PreorderStack(file, nil, a.visit)
	}
	return a
}

func (a *audit) report(at ast.Node, format string, args ...any) {
	if f := (finding{a.positions.Position(at.Pos()), fmt.Sprintf(format, args...)}); !slices.Contains(a.findings, f) {
		a.findings = append(a.findings, f)
	}
}

func (a *audit) visit(node ast.Node, stack []ast.Node) bool {
	switch n := node.(type) {
	case *ast.FuncDecl:
		_, speaks := speakers[a.function(n.Name)]
		return !speaks
	case *ast.CallExpr:
		if s, speaks := speakers[a.function(n.Fun)]; speaks {
			a.checkCall(n, s)
		}
	case *ast.Ident:
		if _, speaks := speakers[a.function(n)]; speaks && !isCalled(n, stack) {
			a.report(n, "%s is handed on, so its calls cannot be traced", n.Name)
		}
	}
	if e, ok := node.(ast.Expr); ok && a.Types[e].Value != nil && a.TypeOf(e).String() == textPath+".Key" {
		a.find(e, a.strings(e)[0])
	}
	return true
}

func (a *audit) find(at ast.Node, key string) (message, bool) {
	m, found := a.english[key]
	if !found {
		a.report(at, "no message %s", key)
	}
	return m, found
}

func (a *audit) checkCall(call *ast.CallExpr, s speaker) {
	key := call.Args[s.key]
	keys := a.strings(key)
	if len(keys) == 0 {
		a.report(key, "cannot trace the key")
		return
	}
	given, traced := a.argumentNames(call, s)
	spare := slices.Clone(given)
	for _, name := range keys {
		delete(a.unused, name)
		m, found := a.find(key, name)
		traced = traced && found
		if !traced {
			continue
		}
		if m.plural() != s.counts {
			a.report(key, "%s: Count is for plural messages, and they need it", name)
		}
		for _, wanted := range m.placeholders(m.anyForm()) {
			spare = slices.DeleteFunc(spare, func(n string) bool { return n == wanted })
			if !slices.Contains(given, wanted) {
				a.report(key, "%s needs {%s}", name, wanted)
			}
		}
	}
	if traced && len(spare) > 0 {
		a.report(key, "no place for {%s} in %s", spare[0], strings.Join(keys, " or "))
	}
}

func (a *audit) argumentNames(call *ast.CallExpr, s speaker) (names []string, traced bool) {
	for _, arg := range call.Args[s.args:] {
		name := a.strings(arg)
		if len(name) != 1 || call.Ellipsis.IsValid() {
			a.report(arg, "cannot trace the argument to one name")
			return nil, false
		}
		if slices.Contains(names, name[0]) {
			a.report(arg, "{%s} is given twice", name[0])
		}
		names = append(names, name[0])
	}
	return names, true
}

func TestTheCodeAndTheCatalogueAgree(t *testing.T) {
	s := product(t)
	a := auditFiles(s, s.files, catalogues(t)["en"])
	for _, f := range a.findings {
		t.Errorf("%s: %s", f.Position, f.what)
	}
	for _, key := range slices.Sorted(maps.Keys(a.unused)) {
		if !strings.HasPrefix(key, "room.") {
			t.Errorf("nothing says %s", key)
		}
	}
}

func TestWhatARoomSaysInsteadFitsTheSameCalls(t *testing.T) {
	english := catalogues(t)["en"]
	for key, m := range english {
		name, standsIn := strings.CutPrefix(key, "room.")
		if !standsIn || name == "without" {
			continue
		}
		original := english[strings.Replace(name, "_", ".", 1)]
		if original == nil || original.plural() != m.plural() {
			t.Errorf("%s stands in for no message of its kind", key)
		}
		for _, placeholder := range m.placeholders(m.anyForm()) {
			if !slices.Contains(original.placeholders(original.anyForm()), placeholder) {
				t.Errorf("%s: no call fills {%s}", key, placeholder)
			}
		}
	}
}

func TestEveryKindOfBadCallIsFound(t *testing.T) {
	s := product(t)
	bad := listed{ImportPath: "bad", Dir: "testdata", GoFiles: []string{"bad.go"}, Deps: []string{textPath}}
	files, err := s.check(bad)
	if err != nil {
		t.Fatal(err)
	}
	a := auditFiles(s, files, messages{
		"a.plain":      {plain: "Hello"},
		"a.named":      {plain: "Hello, {name}"},
		"a.counted":    {"one": "a frog", "other": "{count} frogs"},
		"a.size_small": {plain: "Small"},
		"a.idle":       {plain: "Unsaid"},
	})
	got, want := map[int]string{}, map[int]string{}
	for _, f := range a.findings {
		got[f.Line] = strings.TrimPrefix(got[f.Line]+"; "+f.what, "; ")
	}
	for _, comment := range files[0].Comments {
		if what, wanted := strings.CutPrefix(comment.Text(), "want: "); wanted {
			want[s.positions.Position(comment.Pos()).Line] = strings.TrimSpace(what)
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("findings by line (-want +got):\n%s", diff)
	}
	if unused := slices.Collect(maps.Keys(a.unused)); !slices.Equal(unused, []string{"a.idle"}) {
		t.Errorf("unused: %v, want a.idle alone", unused)
	}
}
