package classcmd

import (
	"cmp"
	"slices"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"pondbot/commands/chat"
	"pondbot/commands/internal/history"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/rounds"
	"pondbot/engine/session"
)

// Roster is a class with its pupils. The zero Roster is no class.
type Roster struct {
	history.Class
	pupils []history.Pupil
	// language decides their order.
	language language.Tag
}

func load(c *play.Call) (r Roster, err error) {
	r.language = language.Make(string(c.ToUser))
	err = c.Read(func(sql *session.SQL) {
		r.Class, _ = history.FindClass(sql, c.Channel)
		r.pupils = history.Pupils(sql, r.ID)
	})
	return r, err
}

// Of returns a round's class, if it has one that is still open.
func Of(c *play.Call, round rounds.Round) (Roster, error) {
	if round.Class.ID == "" {
		return Roster{}, nil
	}
	r, err := load(c)
	if r.ID != round.Class.ID {
		return Roster{}, err
	}
	return r, err
}

// Pupil finds a member who has joined.
func (r Roster) Pupil(member string) (history.Pupil, bool) {
	return r.first(func(p history.Pupil) bool { return p.ID == member && !p.Erased() })
}

func (r Roster) first(fits func(history.Pupil) bool) (history.Pupil, bool) {
	if i := slices.IndexFunc(r.pupils, fits); i >= 0 {
		return r.pupils[i], true
	}
	return history.Pupil{}, false
}

// Present lists, in the reader's alphabetical order, the pupils who have not erased their records.
func (r Roster) Present() []history.Pupil {
	present, alphabet := slices.DeleteFunc(slices.Clone(r.pupils), history.Pupil.Erased), collate.New(r.language, collate.Numeric)
	slices.SortFunc(present, func(a, b history.Pupil) int {
		return cmp.Or(alphabet.CompareString(a.KnownAs, b.KnownAs), cmp.Compare(a.Number, b.Number))
	})
	return present
}

// all is Present, and then the rest.
func (r Roster) all() []history.Pupil {
	return append(r.Present(), slices.DeleteFunc(slices.Clone(r.pupils), func(p history.Pupil) bool { return !p.Erased() })...)
}

type classHandler func(*play.Call, Roster) (chat.Reply, error)

// here makes a command for the channel's class.
func here(handle classHandler) play.Handler {
	return func(c *play.Call) (chat.Reply, error) {
		r, err := load(c)
		if err == nil && r.ID == "" {
			err = c.Refuse("class.none")
		}
		if err != nil {
			return chat.Reply{}, err
		}
		return handle(c, r)
	}
}

// named makes the handler of a control that names a class.
func named(handle classHandler) func(*play.Call, string) (chat.Reply, error) {
	return func(c *play.Call, id string) (chat.Reply, error) {
		return here(func(c *play.Call, r Roster) (chat.Reply, error) {
			if r.ID != id {
				return chat.Reply{}, c.Refuse("class.gone")
			}
			return handle(c, r)
		})(c)
	}
}

func forTeacher(handle classHandler) classHandler {
	return func(c *play.Call, r Roster) (chat.Reply, error) {
		if err := c.NeedModerator(); err != nil {
			return chat.Reply{}, err
		}
		return handle(c, r)
	}
}
