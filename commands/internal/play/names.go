package play

import (
	"crypto/sha256"
	"encoding/hex"
	"math/rand/v2"
	"strconv"
	"sync/atomic"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/text"
)

// NameLength is as much of a name as fits a table on a phone.
const NameLength = 24

// Name returns a member's name, ready for a message, even if it has been erased.
func Name(say text.Language, member chat.Member) string { return ShortName(say, member, 32, false) }

// ShortName is Name cut to a length. A namesake's is followed by the end of their ID.
func ShortName(say text.Language, member chat.Member, length int, namesake bool) string {
	if member.Name == "" {
		return say.Text("general.someone")
	}
	name := text.Member(member.ID, text.Clip(member.Name, length))
	if namesake {
		name += " (…" + text.Verbatim(member.ID[max(0, len(member.ID)-4):]) + ")"
	}
	return name
}

// Names is ShortName for a group, in which no two members look the same.
func Names(say text.Language, members []chat.Member, length int) []string {
	if len(members) == 1 {
		return []string{ShortName(say, members[0], length, false)}
	}
	holders := map[string]int{}
	for _, member := range members {
		holders[text.Clip(member.Name, length)]++
	}
	names := make([]string, len(members))
	for i, member := range members {
		names[i] = ShortName(say, member, length, holders[text.Clip(member.Name, length)] > 1)
	}
	return names
}

// Alias stands in for a member's ID where that must not be stored. It differs for each purpose.
func Alias(member, purpose string) string {
	sum := sha256.Sum256([]byte(purpose + "/" + member))
	return hex.EncodeToString(sum[:6])
}

// NewID returns a short name that nobody can predict.
func NewID() string {
	const sevenDigits = 36 * 36 * 36 * 36 * 36 * 36 * 36
	return strconv.FormatUint(sevenDigits+rand.Uint64N(35*sevenDigits), 36)
}

var lastStamp atomic.Int64

// Stamp returns a number above all that it has returned before, and above those of earlier runs.
func Stamp() int64 {
	for {
		last := lastStamp.Load()
		if next := max(last+1, time.Now().UnixNano()); lastStamp.CompareAndSwap(last, next) {
			return next
		}
	}
}

// NewSortedID is a NewID that sorts after those before it.
func NewSortedID() string { return strconv.FormatInt(Stamp(), 36) + NewID()[:4] }
