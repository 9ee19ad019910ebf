package calendar

import (
	"strings"
	"sync"

	"pondbot/commands/internal/text"
	"pondbot/engine/input/typed"
)

// The words of calendar.words, in its order.
const (
	filler = iota
	today
	tomorrow
	afterTomorrow
	next
	noon
	midnight
	within
	minutes
	hours
	days
	weeks
)

type vocabulary struct{ months, weekdays, words typed.Names }

// known has the words of every language, since people mix them.
var known = sync.OnceValue(func() vocabulary {
	v := vocabulary{typed.Names{}, typed.Names{}, typed.Names{}}
	for _, say := range text.Languages {
		learn(v.months, 1, say.Text("calendar.months"))
		learn(v.weekdays, 0, say.Text("calendar.weekdays"))
		learn(v.words, filler, say.Text("calendar.words"))
	}
	return v
})

func learn(names typed.Names, first int, list string) {
	for i, synonyms := range strings.Split(list, ",") {
		names.Add(first+i, strings.Fields(synonyms)...)
	}
}
