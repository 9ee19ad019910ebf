package text

import (
	"maps"
	"strings"
	"sync"
)

// A room in a browser has no channels, servers, roles or permissions, so each language has a dialect for it.
// In the area "room", the message AREA_NAME stands in for AREA.NAME, and "without" lists phrases to leave out.
const (
	roomSuffix    = "-room"
	roomArea      = "room."
	roomOmissions = roomArea + "without"
)

// InRoom is the language as it is spoken in a room.
func (l Language) InRoom() Language {
	if strings.HasSuffix(string(l), roomSuffix) {
		return l
	}
	return l + roomSuffix
}

func (c *catalogue) inRoom() *catalogue {
	return &catalogue{tag: c.tag, messages: sync.OnceValue(func() map[Key]message { return reword(c.messages()) })}
}

func reword(usual map[Key]message) map[Key]message {
	reworded := maps.Clone(usual)
	for phrase := range strings.SplitSeq(usual[roomOmissions].Other, "|") {
		for key, m := range reworded {
			m.Other = strings.TrimSuffix(m.Other, phrase)
			reworded[key] = m
		}
	}
	for key, m := range usual {
		if name, standsIn := strings.CutPrefix(string(key), roomArea); standsIn {
			reworded[Key(strings.Replace(name, "_", ".", 1))] = m
		}
	}
	return reworded
}
