package web

import (
	"errors"
	"net/http"
	"time"

	"pondbot/bot/web/internal/seats"
	"pondbot/commands"
	"pondbot/commands/chat"
)

// This file lets people in and out.

// seatLasts is as long as browsers keep a cookie.
const seatLasts = 400 * 24 * time.Hour

// page is the same for every place, as its stream brings the rest.
// Any member may open the projector, so that the classroom's computer needs none of the host's rights.
func (r *room) page(e exchange) error {
	switch {
	case !e.seated() && seats.WasHosts(e.token) && !e.Form.Has("join"):
		return e.show(e.say.HostReturnPage())
	case !e.seated():
		return e.show(e.say.JoinPage())
	case place(e.URL.Path) == projector:
		return e.show(e.say.ProjectorPage())
	}
	return e.show(e.say.RoomPage(e.seat, r.launchers))
}

// hostPage has a script that posts the link's fragment, which no log or Referer ever has.
func hostPage(e exchange) error { return e.show(e.say.HostPage()) }

func (r *room) join(e exchange) error {
	var token string
	code := e.PostForm.Get("code")
	err := r.door.try(r.address.sender(e.Request), r.seats.Now().HasCode(code), func() (err error) {
		token, err = r.seats.Join(code, e.PostForm.Get("name"))
		return err
	})
	if err != nil {
		return err
	}
	signal(r.changed)
	return r.setCookie(e, token, seatLasts)
}

// admitHost needs no limit on guesses, by which a pupil could keep the host out: the secret has 128 bits.
func (r *room) admitHost(e exchange) error {
	isNewRoom := r.seats.Now().Host().Name == ""
	token, err := r.seats.AdmitHost(e.PostForm.Get("code"), commands.Phrase(e.say.Tag, "web.host_name"))
	if errors.Is(err, seats.ErrWrongCode) {
		return errOldLink
	}
	if err == nil && isNewRoom {
		e.seat = r.seats.Now().Host()
		err = r.bot.AdoptZone(e.Context(), r.signed(e, chat.Request{}), e.PostForm.Get("zone"))
	}
	if err != nil {
		return err
	}
	return r.setCookie(e, token, seatLasts)
}

func (r *room) leave(e exchange) error {
	if err := r.seats.Leave(e.token); err != nil {
		return err
	}
	signal(r.changed)
	return r.setCookie(e, "", -time.Second)
}

func (r *room) cookieName() string { return "pondbot-" + r.seats.Now().Room }

func (r *room) setCookie(e exchange, token string, lasts time.Duration) error {
	http.SetCookie(e.w, &http.Cookie{
		Name: r.cookieName(), Value: token, Path: "/", MaxAge: int(lasts.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: r.address.forPupils.Scheme == "https",
	})
	return e.done()
}
