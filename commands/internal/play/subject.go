package play

import (
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/text"
)

// RoomOnly starts the name of a control that only a room in a browser shows.
const RoomOnly = "room-"

// SubjectKind is the first part of a subject. Browsers keep subjects in their history, so the values do not change.
type SubjectKind string

// The kinds of subject.
const (
	BoardSubject     SubjectKind = "board"
	RulesSubject     SubjectKind = "rules"
	RoundSubject     SubjectKind = "round"
	PlanSubject      SubjectKind = "plan"
	SeasonSubject    SubjectKind = "season"
	ClassSubject     SubjectKind = "class"
	GradebookSubject SubjectKind = "gradebook"
)

// Named is the subject of this kind that has some name.
func (kind SubjectKind) Named(name string) chat.Subject {
	return chat.Subject(string(kind) + "/" + name)
}

// CutSubject is the reverse of Named.
func CutSubject(subject chat.Subject) (SubjectKind, string) {
	kind, name, _ := strings.Cut(string(subject), "/")
	return SubjectKind(kind), name
}

// Localise words something in every language, as bare text.
func Localise(word func(text.Language) string) chat.Localised {
	texts := chat.Localised{}
	for _, say := range text.Languages {
		texts[string(say)] = text.Bare(word(say))
	}
	return texts
}

// FixedLanguage is the setting of /language or /setup, or empty.
func (r *Request) FixedLanguage() text.Language { return r.fixedLanguage }
