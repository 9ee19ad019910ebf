package history

import (
	"time"

	"pondbot/commands/internal/text"
	"pondbot/engine/session"
)

// Channel is what is kept about a channel itself.
type Channel struct {
	Server string
	// Language is the setting of /language, or empty.
	Language text.Language
	Used     time.Time
}

// FindChannel returns the zero Channel for one that is not on record.
func FindChannel(sql *session.SQL, id string) (c Channel) {
	session.First(sql.Rows(`SELECT server, language, used FROM channels WHERE channel = ?`, id), &c.Server, &c.Language, &c.Used)
	return c
}

// NoteUse records which server a channel is in, and that it is in use.
func NoteUse(sql *session.SQL, id, server string, now time.Time) {
	sql.Exec(`INSERT INTO channels (channel, server, used) VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET server = ?2, used = ?3`, id, server, now)
}

// SetLanguage takes an empty language for none.
func SetLanguage(sql *session.SQL, id string, language text.Language) {
	sql.Exec(`INSERT INTO channels (channel, language) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET language = ?2`, id, language)
}

// Servers lists the servers that anything is kept about.
func Servers(sql *session.SQL) []string {
	return session.Column[string](sql.Rows(`SELECT server FROM channels WHERE server != ''
		UNION SELECT substr(id, length('server/') + 1) FROM communities WHERE id GLOB 'server/*'`))
}

// AbandonedChannels lists the channels of those servers, among the ones that the bot is surely not in, which it left KeptDays ago.
func AbandonedChannels(sql *session.SQL, left []string, now time.Time) []string {
	return session.Column[string](sql.Rows(`SELECT channel FROM channels WHERE left_at BETWEEN 1 AND ?2 AND `+serverInList, left, now.AddDate(0, 0, -KeptDays)))
}

const serverInList = `server IN (SELECT value FROM json_each(?1))`

// NoteLeaving takes the servers that the bot is surely not in now, and those that it surely is in. It forgets channels
// that have been unused for KeptDays, unless they have a setting, a class or a round and the bot may have been in their server meanwhile.
func NoteLeaving(sql *session.SQL, left, present []string, now time.Time) {
	longAgo := now.AddDate(0, 0, -KeptDays)
	sql.Exec(`UPDATE channels SET left_at = 0 WHERE left_at != 0 AND `+serverInList, present)
	sql.Exec(`UPDATE channels SET left_at = ?2 WHERE left_at = 0 AND `+serverInList, left, now)
	sql.Exec(`DELETE FROM channels WHERE used <= ?2 AND ((left_at BETWEEN 1 AND ?2 AND `+serverInList+`) OR (language = ''
		AND NOT EXISTS (SELECT 1 FROM classes WHERE channel = channels.channel)
		AND NOT EXISTS (SELECT 1 FROM rounds WHERE channel = channels.channel)
		AND NOT EXISTS (SELECT 1 FROM jobs WHERE channel = channels.channel AND kind = ?3)))`, left, longAgo, ClockJob)
	forgetCommunities(sql, left, present, now)
}
