package text

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

//go:embed catalogue/*.toml
var builtIn embed.FS

func init() { Add(builtIn) }

// message has a text for each of CLDR's plural forms that its language uses. A plain text is Other alone.
type message struct{ Zero, One, Two, Few, Many, Other string }

func (m message) form(form plural.Form) string {
	texts := [...]string{
		plural.Zero:  m.Zero,
		plural.One:   m.One,
		plural.Two:   m.Two,
		plural.Few:   m.Few,
		plural.Many:  m.Many,
		plural.Other: m.Other,
	}
	return texts[form]
}

type catalogue struct {
	tag   language.Tag
	files []file
	// messages reads the files on first use, so that the contest modes start at once.
	messages func() map[Key]message
}

type file struct {
	fs.FS
	path, area string
}

var catalogues = map[Language]*catalogue{}

// Add takes in every file catalogue/AREA.LANGUAGE.toml, which holds the messages whose keys
// start with "AREA.". A language exists by having files. Call it before anything is said.
func Add(source fs.FS) {
	paths, _ := fs.Glob(source, "catalogue/*.*.toml") // the pattern is well formed
	for _, name := range paths {
		parts := strings.Split(path.Base(name), ".")
		l := Language(parts[1])
		if catalogues[l] == nil {
			catalogues[l] = &catalogue{tag: language.Make(string(l))}
		}
		if !slices.Contains(Languages, l) {
			Languages = append(Languages, l)
		}
		c := catalogues[l]
		c.files = append(c.files, file{FS: source, path: name, area: parts[0]})
		c.messages = sync.OnceValue(c.read)
		catalogues[l.InRoom()] = c.inRoom()
	}
}

func (c *catalogue) read() map[Key]message {
	messages := map[Key]message{}
	for _, f := range c.files {
		if err := f.readInto(messages); err != nil {
			panic(fmt.Errorf("%s: %w", f.path, err)) // the files are embedded, and tests read them all
		}
	}
	return messages
}

func (f file) readInto(messages map[Key]message) error {
	var entries map[string]toml.Primitive
	meta, err := toml.DecodeFS(f.FS, f.path, &entries)
	for name, entry := range entries {
		var m message
		if meta.Type(name) == "String" {
			err = meta.PrimitiveDecode(entry, &m.Other)
		} else {
			err = meta.PrimitiveDecode(entry, &m)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		for _, form := range []*string{&m.Zero, &m.One, &m.Two, &m.Few, &m.Many, &m.Other} {
			*form = fromCatalogue(*form)
		}
		messages[Key(f.area+"."+name)] = m
	}
	return err
}

func (l Language) message(key Key) message {
	m, found := catalogues[l].messages()[key]
	if !found {
		panic(fmt.Sprintf("no message %s in %s", key, l))
	}
	return m
}
