package text

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/language"
)

// The file AREA.LANGUAGE.toml holds the messages whose keys start with "AREA.".
//
//go:embed catalogue/*.toml
var files embed.FS

// message has the plural forms that whole numbers need. A plain text is Other alone.
type message struct{ One, Few, Other string }

type catalogue struct {
	tag      language.Tag
	messages func() map[string]message
}

// Catalogues load on first use, so that the contest modes start at once.
var catalogues = map[Language]catalogue{
	English: lazyCatalogue(English),
	Czech:   lazyCatalogue(Czech),
	Slovak:  lazyCatalogue(Slovak),
}

func lazyCatalogue(l Language) catalogue {
	return catalogue{language.Make(string(l)), sync.OnceValue(func() map[string]message {
		messages, err := readCatalogue(l)
		if err != nil {
			panic(err) // the files are embedded, and tests read them all
		}
		return messages
	})}
}

func (l Language) message(key string) message {
	m, found := catalogues[l].messages()[key]
	if !found {
		panic(fmt.Sprintf("no message %s in %s", key, l))
	}
	return m
}

func readCatalogue(l Language) (map[string]message, error) {
	names, err := fs.Glob(files, "catalogue/*."+string(l)+".toml")
	if err != nil {
		return nil, err
	}
	messages := map[string]message{}
	for _, name := range names {
		var entries map[string]toml.Primitive
		meta, err := toml.DecodeFS(files, name, &entries)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		area, _, _ := strings.Cut(path.Base(name), ".")
		for key, entry := range entries {
			var m message
			if meta.Type(key) == "String" {
				err = meta.PrimitiveDecode(entry, &m.Other)
			} else {
				err = meta.PrimitiveDecode(entry, &m)
			}
			if err != nil {
				return nil, fmt.Errorf("%s: %s: %w", name, key, err)
			}
			messages[area+"."+key] = m
		}
	}
	return messages, nil
}
