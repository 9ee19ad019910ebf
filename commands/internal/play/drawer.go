package play

import (
	"pondbot/commands/chat"
	"pondbot/engine/session"
)

// Drawer is a game's Boards as the commands that span all games see them.
type Drawer interface {
	// Show draws the caller's game, if they have one that is open or, unless openOnly, finished.
	Show(c *Call, openOnly bool) (chat.Message, bool)
	// Stop ends a member's open game and draws it, or reports that there is none.
	Stop(c *Call, member chat.Member) (chat.Message, bool, error)
	// Forget deletes a member's games, and takes their name off those that go on without them.
	Forget(tx *session.Tx, member chat.Member) error
}

// Show implements Drawer.
func (k Boards[S]) Show(c *Call, openOnly bool) (chat.Message, bool) {
	b, found := k.Latest(c)
	if !found || b.Over {
		if shared, open := k.Shared(c); open {
			b, found = shared, true
		}
	}
	if !found || (openOnly && b.Over) {
		return chat.Message{}, false
	}
	return k.Draw(c, b), true
}

// Stop implements Drawer.
func (k Boards[S]) Stop(c *Call, member chat.Member) (chat.Message, bool, error) {
	b, found := k.latestOf(c, member.ID)
	if !found || b.Over {
		return chat.Message{}, false, nil
	}
	b.Over, b.Stopped = true, true
	err := k.store(c, &b, func(*session.Tx) error { return nil })
	return k.Draw(c, b), true, err
}

// Forget implements Drawer.
func (k Boards[S]) Forget(tx *session.Tx, member chat.Member) error {
	for b := range k.shelf().All(tx, "") {
		switch seat := b.Seat(member); {
		case seat < 0:
		case seat == 0 || !b.Shared:
			k.shelf().Delete(tx, b.ID)
		default:
			b.Players[seat] = chat.Member{}
			b.Turn++
			if err := k.put(tx, b); err != nil {
				return err
			}
		}
	}
	return nil
}
