package web

import (
	"net/url"

	"pondbot/bot/web/internal/roster"
	"pondbot/bot/web/internal/view"
)

func (r *room) lock(v visit) error {
	return r.changed(v, r.roster.Lock(v.PostForm.Get("locked") == "true"))
}

func (r *room) changeCode(v visit) error { return r.changed(v, r.roster.ChangeCode()) }

func (r *room) memberForm(v visit) error {
	seat, found := r.roster.Now().WithID(v.PathValue("id"))
	if !found {
		return roster.ErrNoSeat
	}
	return v.show(v.say.MemberForm(seat))
}

func (r *room) rename(v visit) error {
	err := r.roster.Rename(v.PathValue("id"), v.PostForm.Get("name"))
	if err == nil {
		r.channel.RefreshNames()
	}
	return r.changed(v, err)
}

func (r *room) remove(v visit) error {
	err := r.roster.Remove(v.PathValue("id"))
	if err == nil {
		r.channel.Forget(v.PathValue("id"))
	}
	return r.changed(v, err)
}

func (r *room) issuePass(v visit) error {
	seat, _ := r.roster.Now().WithID(v.PathValue("id"))
	code, err := r.roster.IssuePass(seat.ID)
	if err != nil {
		return err
	}
	return v.show(v.say.Pass(seat.Name, r.invitation(code)))
}

// changed has every page look at the roster again.
func (r *room) changed(v visit, err error) error {
	if err != nil {
		return err
	}
	r.channel.NudgeAll()
	return v.done()
}

func (r *room) invitation(code string) view.Invitation {
	return view.Invitation{Link: r.address.forPupils.ResolveReference(&url.URL{Path: "/", Fragment: code}), Code: code, OnlyHere: r.address.onlyHere}
}
