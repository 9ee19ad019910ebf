// Package handout holds what pupils are given: each task in three languages, starter programs, and the stones library.
package handout

import (
	"bytes"
	"embed"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"text/template"

	"pondbot/bot/judge/internal/words"
	"pondbot/engine/stones"
)

// files are templates. The underscore keeps the go command from taking the starters for packages.
//
//go:embed _files
var files embed.FS

// Edition is what a handout's files depend on.
type Edition struct {
	Rules stones.Rules
	// Language is that of the starters' comments.
	Language words.Language
}

// Library is the stones library for C and for Pascal, by its files' names.
func Library() map[string][]byte {
	return map[string][]byte{
		"hra.h":   Edition{}.render("_files/stones/hra.h"),
		"hra.pas": Edition{}.render("_files/stones/hra.pas"),
	}
}

// Starters is every game's starter programs, by their paths. The caller must not change them.
func Starters() map[string][]byte { return starters() }

var starters = sync.OnceValue(func() map[string][]byte {
	all := map[string][]byte{}
	names, _ := fs.Glob(files, "_files/*/starter.*") // the pattern is well formed
	for _, name := range names {
		all[name] = Edition{}.render(name)
	}
	return all
})

// Write puts a game's handout in a folder, and names its files.
// It keeps a starter that is there, which somebody may have worked on.
func (e Edition) Write(folder, game string) (written, kept []string, err error) {
	entries, err := files.ReadDir("_files/" + game)
	if err != nil {
		return nil, nil, err
	}
	for _, entry := range entries {
		name := entry.Name()
		target := filepath.Join(folder, name)
		_, err := os.Lstat(target)
		if strings.HasPrefix(name, "starter.") && !errors.Is(err, fs.ErrNotExist) {
			kept = append(kept, name)
			continue
		}
		if err := os.WriteFile(target, e.render(path.Join("_files", game, name)), 0o666); err != nil {
			return nil, nil, err
		}
		written = append(written, name)
	}
	return written, kept, nil
}

// render panics on a broken template, which the tests rule out.
func (e Edition) render(name string) []byte {
	say := func(key string) string { return words.Say("starter." + key)[e.Language] }
	file := template.Must(template.New(path.Base(name)).Funcs(template.FuncMap{"say": say}).ParseFS(files, name))
	var text bytes.Buffer
	if err := file.Execute(&text, struct{ Jumping bool }{e.Rules == stones.Jumping}); err != nil {
		panic(err)
	}
	return text.Bytes()
}
