// Package view draws the pages, and the parts of them that change, as HTML.
package view

import (
	"embed"
	"html/template"
	"strings"
	"sync"

	"golang.org/x/text/language"

	"pondbot/commands"
	"pondbot/commands/chat"
)

//go:embed templates
var templateFiles embed.FS

// Language draws everything in one language.
type Language struct {
	// Tag is such as "cs".
	Tag       string
	templates *template.Template
}

var (
	// languages maps a tag to a function that returns its Language.
	languages sync.Map
	// anyText tells which languages the bot speaks.
	anyText = sync.OnceValue(func() chat.Localised { return commands.Launchers()[0].Title })
)

// Preferred picks the first language of an Accept-Language header that the bot speaks, or else English.
func Preferred(acceptLanguage string) *Language {
	const longestHeader = 256
	acceptLanguage = acceptLanguage[:min(len(acceptLanguage), longestHeader)]
	tags, _, _ := language.ParseAcceptLanguage(acceptLanguage) // a bad one prefers nothing
	for _, tag := range tags {
		if base, _ := tag.Base(); anyText().In(base.String()) != "" {
			return spoken(base.String())
		}
	}
	return english()
}

func english() *Language { return spoken("en") }

func spoken(tag string) *Language {
	once, _ := languages.LoadOrStore(tag, sync.OnceValue(func() *Language { return newLanguage(tag) }))
	return once.(func() *Language)()
}

func newLanguage(tag string) *Language {
	said := wordsIn(tag)
	functions := template.FuncMap{
		"say":       func() *words { return &said },
		"language":  func() string { return tag },
		"local":     func(text chat.Localised) string { return text.In(tag) },
		"percent":   func(part, whole int) int { return 100 * part / max(1, whole) },
		"colour":    colour,
		"qr":        drawQR,
		"maxUpload": func() int { return MaxUpload },
	}
	templates := template.Must(template.New("").Funcs(functions).ParseFS(templateFiles, "templates/*"))
	return &Language{Tag: tag, templates: templates}
}

// draw panics on a template that does not fit its data, which is a bug.
func draw[Data any](l *Language, name string, data Data) string {
	var html strings.Builder
	if err := l.templates.ExecuteTemplate(&html, name, data); err != nil {
		panic(err)
	}
	return html.String()
}
