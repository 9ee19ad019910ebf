// Package catalogue_test proves, before the bot runs, that its code and its catalogue agree.
package catalogue_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"testing"
)

const textPath = "pondbot/commands/internal/text"

// source is the product with its types.
type source struct {
	*types.Info
	positions *token.FileSet
	// files are those of the packages that can reach the catalogue.
	files     []*ast.File
	own       map[string]*types.Package
	libraries types.Importer
}

var loadProduct = sync.OnceValues(load)

func product(t *testing.T) *source {
	t.Helper()
	s, err := loadProduct()
	if err != nil {
		t.Fatal(err)
	}
	return s
}

type listed struct {
	ImportPath, Dir, Export string
	GoFiles, Imports, Deps  []string
	Module                  struct{ Main bool }
}

func goList(args ...string) (packages []listed, err error) {
	const fields = "-json=ImportPath,Dir,Export,GoFiles,Imports,Deps,Module"
	command := exec.Command("go", append([]string{"list", fields}, args...)...)
	command.Stderr = os.Stderr
	out, err := command.Output()
	for decoder := json.NewDecoder(bytes.NewReader(out)); err == nil && decoder.More(); {
		var p listed
		err = decoder.Decode(&p)
		packages = append(packages, p)
	}
	return packages, err
}

// load checks our own packages from source, so that a field or a parameter is one object wherever it is used.
func load() (*source, error) {
	all, err := goList("-deps", "pondbot")
	if err != nil {
		return nil, err
	}
	own := slices.DeleteFunc(all, func(p listed) bool { return !p.Module.Main })
	s := &source{positions: token.NewFileSet(), own: map[string]*types.Package{}, Info: &types.Info{
		Types: map[ast.Expr]types.TypeAndValue{},
		Defs:  map[*ast.Ident]types.Object{},
		Uses:  map[*ast.Ident]types.Object{},
	}}
	s.libraries, err = compiledImports(s.positions, own)
	if err != nil {
		return nil, err
	}
	for _, p := range own { // listed after what they import
		files, err := s.check(p)
		if err != nil {
			return nil, err
		}
		s.files = append(s.files, files...)
	}
	return s, nil
}

func compiledImports(positions *token.FileSet, own []listed) (types.Importer, error) {
	var paths []string
	for _, p := range own {
		paths = append(paths, p.Imports...)
	}
	paths = slices.DeleteFunc(paths, func(path string) bool {
		return slices.ContainsFunc(own, func(p listed) bool { return p.ImportPath == path })
	})
	libraries, err := goList(append([]string{"-export"}, paths...)...)
	return importer.ForCompiler(positions, "gc", func(path string) (io.ReadCloser, error) {
		i := slices.IndexFunc(libraries, func(p listed) bool { return p.ImportPath == path })
		if i < 0 {
			return nil, fmt.Errorf("the product does not import %s", path)
		}
		return os.Open(libraries[i].Export)
	}), err
}

// check returns a package's files if it can reach the catalogue.
func (s *source) check(p listed) (files []*ast.File, err error) {
	const mode = parser.SkipObjectResolution | parser.ParseComments
	for _, name := range p.GoFiles {
		file, err := parser.ParseFile(s.positions, filepath.Join(p.Dir, name), nil, mode)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	speaks := p.ImportPath == textPath || slices.Contains(p.Deps, textPath)
	config := types.Config{Importer: s, IgnoreFuncBodies: !speaks}
	s.own[p.ImportPath], err = config.Check(p.ImportPath, s.positions, files, s.Info)
	if !speaks {
		return nil, err
	}
	return files, err
}

func (s *source) Import(path string) (*types.Package, error) {
	if p := s.own[path]; p != nil {
		return p, nil
	}
	return s.libraries.Import(path)
}

// named returns what a name, a selector or an instance of a generic function stands for.
func (s *source) named(e ast.Expr) types.Object {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		return s.ObjectOf(e)
	case *ast.SelectorExpr:
		return s.ObjectOf(e.Sel)
	case *ast.IndexExpr:
		return s.named(e.X)
	}
	return nil
}

// function returns the full name of the function that e names, or "".
func (s *source) function(e ast.Expr) string {
	if f, ok := s.named(e).(*types.Func); ok {
		return f.Origin().FullName()
	}
	return ""
}
