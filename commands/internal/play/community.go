package play

import (
	"strings"
	"time"

	"pondbot/commands/internal/calendar"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// Community is whom daily puzzles, seasons and profiles belong to: a server or, outside any, one member.
type Community string

// OfServer is a server's community.
func OfServer(id string) Community { return Community("server/" + id) }

// OfMember is a member's own.
func OfMember(id string) Community { return Community("member/" + id) }

// Server returns the server's ID, if the community is one.
func (c Community) Server() (id string, isServer bool) {
	return strings.CutPrefix(string(c), "server/")
}

// Add lets rows refer to the community, and notes that it is in use.
func (c Community) Add(tx *store.Tx) {
	member, isOwn := strings.CutPrefix(string(c), "member/")
	if isOwn {
		store.AddMember(tx, member)
	} else {
		member = ""
	}
	tx.Exec(`INSERT INTO communities (id, member, used) VALUES (?, ?, ?)
		ON CONFLICT DO UPDATE SET used = excluded.used`, c, store.NullIfEmpty(member), time.Now())
}

// Settings are what /setup sets.
type Settings struct {
	Language text.Language `json:"language,omitempty"`
	// HostRole, if set, is needed to start rounds and nights.
	HostRole string `json:"host_role,omitempty"`
	ZoneName string `json:"zone,omitempty"`
	// ZoneChanged is the day on which the zone was last changed. That day neither repeats nor ends early.
	ZoneChanged HeldDay `json:"zone_changed,omitzero"`

	// Channel gets the daily post. Without one there is none.
	Channel string `json:"channel,omitempty"`
	Hour    int    `json:"hour"`
	// Games take turns as the daily puzzle. With none, it is the first of the table.
	Games    []string `json:"games,omitempty"`
	PingRole string   `json:"ping_role,omitempty"`
	// Locale is that of whoever set the post up.
	Locale string `json:"locale,omitempty"`
}

// HeldDay is a day that lasts from Since until a moment of its own.
type HeldDay struct {
	Day   calendar.Day `json:"day"`
	Since time.Time    `json:"since"`
	Until time.Time    `json:"until"`
}

// FindSettings returns the defaults for a community that has set nothing.
func FindSettings(tx *store.Tx, community Community) Settings {
	const usualHour = 9
	s := Settings{Hour: usualHour}
	tx.Query(`SELECT settings FROM communities WHERE id = ?`, community).First(store.JSON(&s))
	return s
}

// Zone is the community's time zone.
func (s Settings) Zone() *time.Location { return calendar.Zone(s.ZoneName) }

// Day is the day whose puzzle the community has at a moment.
func (s Settings) Day(moment time.Time) calendar.Day {
	if held := s.ZoneChanged; !moment.Before(held.Since) && moment.Before(held.Until) {
		return held.Day
	}
	return calendar.DayOf(moment, s.Zone())
}

// EndOf is when the next day's puzzle takes over from a day's.
func (s Settings) EndOf(day calendar.Day) time.Time {
	if day == s.ZoneChanged.Day {
		return s.ZoneChanged.Until
	}
	return (day + 1).Start(s.Zone())
}
