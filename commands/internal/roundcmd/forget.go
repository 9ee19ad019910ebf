package roundcmd

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/engine/session"
)

// Forget prepares the channel's rounds for a member's entries being erased. Rounds that
// they hosted go too, except a moderator's, which are the channel's and only lose their host.
func Forget(tx *session.Tx, member chat.Member) error {
	for s := range sheets.All(tx, "") {
		_, played := entries.Get(tx, s.entryID(member.ID))
		hosted, playing := s.Host.ID == member.ID, played && !s.Closed
		if hosted && !s.Official {
			s.delete(tx)
			continue
		}
		if hosted {
			s.Host = chat.Member{}
		}
		if playing {
			// Otherwise erasing would buy a fresh attempt, with the answer already known.
			s.Withdrawn = append(s.Withdrawn, play.Alias(member, s.ID))
		}
		if hosted || playing {
			if err := s.save(tx); err != nil {
				return err
			}
		}
	}
	return nil
}
