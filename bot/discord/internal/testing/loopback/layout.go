package loopback

import (
	"regexp"
	"slices"
	"strings"
)

var (
	codeBlock = regexp.MustCompile("(?s)```.*?```")
	// element matches an escape, which is none, or what a client draws as an element of its own.
	element = regexp.MustCompile(`\\.|<[:@/t][^>]*>|\]\(|` + "`[^`]+`" + `|(?m:^(?:#+|-#) )|\*\*|` + pictograph)
)

// ofType lists the components of one type at any depth, in reading order. Type 0 lists them all.
func ofType(kind int, components []Component) (found []Component) {
	for _, c := range components {
		if c.Type == kind || kind == 0 {
			found = append(found, c)
		}
		found = append(found, ofType(kind, c.Children)...)
	}
	return found
}

func (b *breaches) holds(what string, children []Component, types ...int) {
	for _, child := range children {
		b.require(slices.Contains(types, child.Type), "a component of type %d in %s", child.Type, what)
	}
}

// layout checks a Components V2 message.
func (b *breaches) layout(d draft, files []File) {
	all := ofType(0, d.Components)
	text := d.text()
	b.require(d.Content.text == "" && len(d.Embeds) == 0, "content or embeds with the Components V2 flag")
	b.count("components", len(all), 1, 40)
	b.holds("a message", d.Components, Container, Row, Text, Gallery, Download, Separator)
	b.count("emoji and formatting elements", countElements(text), 0, 200)
	var written strings.Builder
	var shown []Media
	for _, c := range all {
		switch c.Type {
		case Container:
			b.count("components in a container", len(c.Children), 1, 40)
			b.holds("a container", c.Children, Row, Text, Gallery, Download, Separator)
			b.count("as a colour", c.Colour, 0, 0xffffff)
		case Text:
			b.require(strings.TrimSpace(c.Content) != "", "an empty text display")
			written.WriteString(c.Content)
		case Gallery:
			b.count("pictures in a gallery", len(c.Pictures), 1, 10)
			for _, picture := range c.Pictures {
				b.length("alt text", picture.Alt, 1, 1024)
				shown = append(shown, picture.Media)
			}
		case Download:
			b.require(c.File != nil, "a file component with no file")
			if c.File != nil {
				shown = append(shown, *c.File)
			}
		}
	}
	b.length("text", written.String(), 0, 4000)
	b.shows(shown, files)
}

// shows checks that components and uploads name each other. An upload that none names is invisible.
func (b *breaches) shows(shown []Media, files []File) {
	var uploaded []Media
	for _, file := range files {
		media := Media{"attachment://" + file.Name}
		b.require(!slices.Contains(uploaded, media), "two files called %s", file.Name)
		b.require(slices.Contains(shown, media), "no component shows %s", file.Name)
		uploaded = append(uploaded, media)
	}
	for _, media := range shown {
		b.require(slices.Contains(uploaded, media), "%s was not uploaded", media.URL)
	}
}

func countElements(text string) int {
	count := 0
	stars := 0
	for _, found := range element.FindAllString(codeBlock.ReplaceAllString(text, "`code`"), -1) {
		if found == "**" {
			stars++
		} else if found[0] != '\\' {
			count++
		}
	}
	return count + stars/2
}
