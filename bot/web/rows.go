package web

import (
	"slices"

	"pondbot/bot/web/internal/seats"
	"pondbot/bot/web/internal/view"
	"pondbot/commands/chat"
)

// This file picks from a snapshot what a member is pointed to.

type row = view.Row

// rowOf leaves out what changes with every move, so that a list is not sent again for that.
func rowOf(entry chat.Entry, group view.Group) row {
	entry.Version = ""
	entry.Progress = ""
	if group == view.Around {
		entry.ToMove = ""
	}
	return row{Entry: entry, Link: placeOf(entry.Subject).link(), Group: group}
}

// calls lists what waits for a member elsewhere: their turn, a challenge, or the round that the room is playing.
func (s *snapshot) calls(member seats.Seat, at sight) (calls []row) {
	const mostCalls = 3
	isHere := func(subject chat.Subject) bool { return at.message.Subject == subject || at.message.About == subject }
	round, listed := s.bySubject[s.Spotlight]
	isWaiting := listed && (round.Kind == chat.OpenRound || member.Host)
	if isWaiting && !isHere(s.Spotlight) && at.place != home {
		calls = append(calls, rowOf(round, view.Going))
	}
	for _, game := range s.games[member.ID] {
		if game.ToMove == member.ID && !isHere(game.Subject) && len(calls) < mostCalls {
			calls = append(calls, rowOf(game, view.Going))
		}
	}
	return calls
}

// homeRows are left as they are while the tab is elsewhere, so that a player is sent nothing about other games.
func (r *room) homeRows(s *snapshot, member string, t *tab) (rows []row) {
	if t.place != home {
		return t.sent.home
	}
	if followed := s.bySubject[s.Spotlight]; followed.Kind == chat.ClosedRound {
		rows = append(rows, rowOf(followed, view.Going))
	}
	isOwn := func(entry chat.Entry) bool {
		return slices.ContainsFunc(entry.Players, func(player chat.Member) bool { return player.ID == member })
	}
	othersRounds := 0
	for _, entry := range s.rounds {
		if entry.Players == nil || isOwn(entry) {
			rows = append(rows, rowOf(entry, view.Going))
		} else if othersRounds < mostListed {
			othersRounds++
			rows = append(rows, rowOf(entry, view.Around))
		}
	}
	for _, entry := range s.games[member][:min(len(s.games[member]), 2*mostListed)] {
		rows = append(rows, rowOf(entry, view.Going))
	}
	for _, entry := range s.sample.games {
		if !isOwn(entry) {
			rows = append(rows, rowOf(entry, view.Around))
		}
	}
	for _, post := range s.sample.posts {
		// One that has just been removed or erased must not linger until the next sample.
		if r.posts.Find(member, post.ID) != nil {
			rows = append(rows, view.RowOfPost(sightOfPost(post).place.link(), post.Author, post.Message))
		}
	}
	return rows
}
