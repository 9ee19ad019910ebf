package web

import (
	"net/url"

	"pondbot/bot/web/internal/seats"
	"pondbot/bot/web/internal/view"
	"pondbot/commands"
	"pondbot/commands/chat"
	"pondbot/commands/store"
)

// This file has what the host does about the room and its members.

func (r *room) lock(e exchange, _ *tab) (outcome, error) {
	return outcome{}, r.seats.Lock(e.PostForm.Get("locked") == "true")
}

func (r *room) changeCode(exchange, *tab) (outcome, error) { return outcome{}, r.seats.ChangeCode() }

func (r *room) endLesson(e exchange, _ *tab) (outcome, error) {
	return outcome{note: view.Problem(commands.Phrase(e.say.Tag, "web.lesson_ended"))}, r.seats.EndLesson()
}

func (r *room) memberForm(e exchange, _ *tab) (outcome, error) {
	seat, found := r.seats.Now().WithID(e.PathValue("id"))
	if !found {
		return outcome{}, seats.ErrNoSeat
	}
	return outcome{dialog: e.say.MemberForm(seat)}, nil
}

func (r *room) rename(e exchange, _ *tab) (outcome, error) {
	return outcome{}, r.seats.Rename(e.PathValue("id"), e.PostForm.Get("name"))
}

func (r *room) removalForm(e exchange, _ *tab) (outcome, error) {
	return outcome{dialog: e.say.RemovalForm(r.seats.Now().Pupils(), r.tabs.present())}, nil
}

// remove takes pupils' games and their own rounds along with their seats.
func (r *room) remove(e exchange, _ *tab) (outcome, error) {
	return outcome{}, r.seats.Remove(e.PostForm["member"], func(tx *store.Tx, member chat.Member) error {
		tx.AfterCommit(func() {
			r.posts.Forget(member.ID)
			r.tabs.forget(member.ID)
		})
		return r.bot.Evict(tx, r.channel, member)
	})
}

func (r *room) issuePass(e exchange, _ *tab) (outcome, error) {
	seat, _ := r.seats.Now().WithID(e.PathValue("id"))
	code, err := r.seats.IssuePass(seat.ID)
	if err != nil {
		return outcome{}, err
	}
	return outcome{dialog: e.say.Pass(seat.Name, r.invitation(code))}, nil
}

func (r *room) invitation(code string) view.Invitation {
	link := r.address.forPupils.ResolveReference(&url.URL{Path: "/", Fragment: code})
	return view.Invitation{Link: link, Code: code, OnlyHere: r.address.onlyHere}
}
