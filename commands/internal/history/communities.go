package history

import (
	"strings"
	"time"

	"pondbot/commands/internal/calendar"
	"pondbot/commands/internal/text"
	"pondbot/engine/session"
)

// KeptMonths is how long a community's records are kept: a school year and its holidays.
const KeptMonths = 13

func keptFrom(moment time.Time) time.Time { return moment.AddDate(0, KeptMonths, 0) }

// Community is whom daily puzzles, seasons and profiles belong to: a server or, outside any, one member.
// It also names a channel of the store, for play that spans the community's channels.
type Community string

// OfServer is a server's community.
func OfServer(id string) Community { return Community("server/" + id) }

// OfMember is a member's own.
func OfMember(id string) Community { return Community("member/" + id) }

// Server returns the server's ID, if the community is one.
func (c Community) Server() (id string, isServer bool) {
	return strings.CutPrefix(string(c), "server/")
}

// Settings are what /setup sets.
type Settings struct {
	Language text.Language `json:"language,omitempty"`
	// HostRole, if set, is needed to start rounds and nights.
	HostRole string `json:"host_role,omitempty"`
	ZoneName string `json:"zone,omitempty"`

	// Channel gets the daily post. Without one there is none.
	Channel string `json:"channel,omitempty"`
	Hour    int    `json:"hour"`
	// Games take turns as the daily puzzle. With none, it is the first of the table.
	Games    []string `json:"games,omitempty"`
	PingRole string   `json:"ping_role,omitempty"`
	// Locale is that of whoever set the post up.
	Locale string `json:"locale,omitempty"`
}

// Zone is the community's time zone.
func (s Settings) Zone() *time.Location { return calendar.Zone(s.ZoneName) }

// Day is the community's date at a moment.
func (s Settings) Day(moment time.Time) calendar.Day { return calendar.DayOf(moment, s.Zone()) }

// FindSettings returns the defaults for a community that has set nothing.
func FindSettings(sql *session.SQL, community Community) Settings {
	const usualHour = 9
	s := Settings{Hour: usualHour}
	session.First(sql.Rows(`SELECT settings FROM communities WHERE id = ?`, community), &s)
	return s
}

// ChangeSettings applies a change to the stored settings, and moves the daily post if they ask for that.
func ChangeSettings(sql *session.SQL, community Community, now time.Time, change func(*Settings)) {
	before := FindSettings(sql, community)
	after := before
	change(&after)
	noteCommunity(sql, community, now)
	sql.Exec(`UPDATE communities SET settings = ? WHERE id = ?`, after, community)
	if after.Channel != before.Channel || after.Hour != before.Hour || after.ZoneName != before.ZoneName {
		sql.Exec(`DELETE FROM jobs WHERE channel = ? AND kind = ?`, before.Channel, DailyPostJob)
		first := after.Day(now)
		if after.PostTime(first).Before(now) {
			first++
		}
		planDailyPost(sql, community, first, now)
	}
}

func noteCommunity(sql *session.SQL, community Community, now time.Time) {
	sql.Exec(`INSERT INTO communities (id, used) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET used = ?2`, community, now)
}

// forgetCommunities deletes all about servers that the bot left KeptDays ago, and communities with nothing left to keep.
func forgetCommunities(sql *session.SQL, left, present []string, now time.Time) {
	const inList = `id IN (SELECT 'server/' || value FROM json_each(?1))`
	sql.Exec(`UPDATE communities SET left_at = 0 WHERE left_at != 0 AND `+inList, present)
	sql.Exec(`UPDATE communities SET left_at = ?2 WHERE left_at = 0 AND `+inList, left, now)
	sql.Exec(`DELETE FROM communities WHERE (left_at BETWEEN 1 AND ?2 AND `+inList+`) OR (used <= ?3 AND settings = '{}')`,
		left, now.AddDate(0, 0, -KeptDays), now.AddDate(0, -KeptMonths, 0))
}
