// Package bad has one of each mistake, and what the checker must say of it.
package bad

import (
	"pondbot/commands"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
)

type size string

const (
	small size = "small"
	large size = "large"
)

var stored = play.Group{About: "a.typo"} // want: no message a.typo

type screen struct{ title text.Key }

var (
	screens = []screen{{"a.plain"}, {title: "a.named"}}
	table   = [...]text.Key{"a.plain", "a.counted"}
	sizes   = play.OneOf("a.shape_", small)
)

func right(say text.Language) {
	name := text.Str("name", "Ann")
	say.Text(screens[0].title, name)
	say.Count("a.counted", 2)
	commands.Phrase("en", "a.named", commands.Blank{Name: "name"})
}

func wrong(c *play.Call, say text.Language, s size, typed string, args []text.Arg) {
	say.Text("a.missing")                         // want: no message a.missing
	commands.Phrase("en", "a.gone")               // want: no message a.gone
	c.Refuse("a.named")                           // want: a.named needs {name}
	c.Limit("a.plain", text.Int("n", 1))          // want: no place for {n} in a.plain
	say.Count("a.plain", 1)                       // want: a.plain: Count is for plural messages, and they need it
	say.Text(table[len(typed)])                   // want: a.counted: Count is for plural messages, and they need it
	say.Text(screens[1].title)                    // want: a.named needs {name}
	say.Text(text.Variant("a.size_", s))          // want: no message a.size_large
	say.Text(sizes[0].Name)                       // want: no message a.shape_small
	say.Text(text.Variant("a.size_", typed))      // want: cannot trace the key
	say.Text(text.Key(typed))                     // want: cannot trace the key
	say.Text("a.named", args...)                  // want: cannot trace the argument to one name
	say.Text("a.named", text.Str(typed, "value")) // want: cannot trace the argument to one name
	_ = say.Text                                  // want: Text is handed on, so its calls cannot be traced

	misspelt := text.Str("nmae", "Ann")
	say.Text("a.named", misspelt) // want: a.named needs {name}; no place for {nmae} in a.named

	grown := text.Key("a.plain")
	grown += text.Key(typed)
	say.Text(grown) // want: cannot trace the key

	label := func(key text.Key) { say.Text(key) } // want: a.named needs {name}
	label("a.plain")
	label(chosen())

	handedOn(say, "a.plain")
	_ = handedOn
}

func chosen() text.Key { return "a.named" }

func handedOn(say text.Language, key text.Key) { say.Text(key) } // want: cannot trace the key
