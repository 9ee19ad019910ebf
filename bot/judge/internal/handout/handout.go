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
	"regexp"
	"strings"
	"text/template"

	"pondbot/engine/stones"
)

// The underscore keeps the go command from taking the starters for packages.
//
//go:embed _files
var files embed.FS

// libraryNames are the stones library for C and for Pascal.
var libraryNames = []string{"hra.h", "hra.pas"}

var unitHeading = regexp.MustCompile(`(?im)^\s*unit\s+hra\s*;`)

// IsLibrary reports whether a file is the stones library for Pascal. "Hra" means "game", so the name alone may be a pupil's choice.
func IsLibrary(file string) bool {
	if !strings.EqualFold(filepath.Base(file), "hra.pas") {
		return false
	}
	text, err := os.ReadFile(file)
	return err == nil && unitHeading.Match(text)
}

// WriteLibrary puts the stones library in a folder.
func WriteLibrary(folder string) error {
	for _, name := range libraryNames {
		text, err := files.ReadFile("_files/stones/" + name)
		if err == nil {
			err = os.WriteFile(filepath.Join(folder, name), text, 0o666)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Write puts a game's handout in a folder, and names its files. It keeps a starter that is there, which somebody may have worked on.
func Write(folder, game string, rules stones.Rules) (written, kept []string, err error) {
	entries, err := files.ReadDir("_files/" + game)
	if err != nil {
		return nil, nil, err
	}
	for _, entry := range entries {
		name, target := entry.Name(), filepath.Join(folder, entry.Name())
		if _, err := os.Lstat(target); strings.HasPrefix(name, "starter.") && !errors.Is(err, fs.ErrNotExist) {
			kept = append(kept, name)
			continue
		}
		text, err := render(path.Join("_files", game, name), rules)
		if err == nil {
			err = os.WriteFile(target, text, 0o666)
		}
		if err != nil {
			return nil, nil, err
		}
		written = append(written, name)
	}
	return written, kept, nil
}

func render(name string, rules stones.Rules) ([]byte, error) {
	if path.Ext(name) != ".md" {
		return files.ReadFile(name)
	}
	task, err := template.ParseFS(files, name)
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	err = task.Execute(&text, struct{ Jumping bool }{rules == stones.Jumping})
	return text.Bytes(), err
}
