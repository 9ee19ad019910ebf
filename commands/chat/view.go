package chat

import (
	"errors"
	"time"
)

// This file is for a front end that shows each member the present state of things, and not a history of messages.

// Subject names something that the bot can draw as it stands at any time, such as a board or a round.
// It is a short path that means nothing to a front end.
type Subject string

// LastBoard is whichever unfinished board the member touched last.
const LastBoard Subject = "last"

// ErrNoView is for a subject that is gone, or that the member may not see.
var ErrNoView = errors.New("there is nothing to show")

// Overview is what is going on in a room. It is the same for all its members.
type Overview struct {
	// Language is the one that the room has chosen, or empty.
	Language string
	// Class is the name of the room's class, or nil if it has none.
	Class Localised
	// Spotlight is the Stage that the whole room follows, or empty.
	Spotlight Subject
	// Entries has the rounds and notices, and then the unfinished games, those most worth watching first.
	Entries []Entry
}

// Entry is one thing that is going on.
type Entry struct {
	Subject Subject
	Kind    EntryKind
	// Version changes when a view of the subject does, and so does Progress. Only Version bears on a round's boards.
	Version, Progress string

	// Icon is an emoji.
	Icon   string
	Colour Colour
	Title  Localised
	// Until is when a round closes, or a planned night starts.
	Until time.Time
	// Players has a round's host, unless that is a moderator. The guest of an open challenge is blank.
	Players []Member
	// ToMove is the ID of the player whom a Duel or a Challenge waits for.
	ToMove string
}

// EntryKind says what an entry is.
type EntryKind int

// The kinds of entry. Those of games are in order of how much they offer to others.
const (
	OpenRound   EntryKind = iota
	Notice                // a class to join, or a planned night
	ClosedRound           // one that is still on some screens
	Unlisted              // a page that is reached from another, and is here only for its version
	Challenge
	SharedGame // anybody may move
	Duel
	SoloGame
	SecretGame // only its player may see it
)
