package web

import (
	"crypto/subtle"
	"net/http"
	"time"

	"pondbot/bot/web/internal/seats"
	"pondbot/commands"
	"pondbot/commands/chat"
)

// This file lets people in and out.

// How long a cookie lasts. A browser keeps none for longer than onOwnDevice.
const (
	onOwnDevice  = 400 * 24 * time.Hour
	untilClosed  = 0
	notAnyLonger = -time.Second
)

// page is the same for every place, as its stream brings the rest.
// Any member may open the projector, so that the classroom's computer needs none of the host's rights.
func (r *room) page(e exchange) error {
	_, wasHosts := seats.WasHosts(e.token)
	switch {
	case e.Form.Has("join"):
		return e.show(e.say.JoinPage())
	case !e.seated() && wasHosts:
		return e.show(e.say.HostReturnPage())
	case !e.seated():
		return e.show(e.say.JoinPage())
	case place(e.URL.Path) == projector:
		return e.show(e.say.ProjectorPage(e.seat))
	}
	return e.show(e.say.RoomPage(e.seat, r.launchers))
}

// hostPage has a script that posts the link's fragment, which no log or Referer ever has.
func hostPage(e exchange) error { return e.show(e.say.HostPage()) }

// join signs a browser in to whichever room its code is for, in place of whoever was there.
func (r *room) join(e exchange) error {
	arrival := seats.Arrival{
		Code:      e.PostForm.Get("code"),
		Name:      e.PostForm.Get("name"),
		OwnDevice: e.PostForm.Has("own"),
	}
	wanted, err := r.roomOpenedBy(arrival.Code)
	if err != nil {
		return err
	}
	var token string
	takesSeat := wanted != nil && wanted.seats.Now().HasCode(arrival.Code)
	err = r.door.try(r.address.sender(e.Request), takesSeat, func() (err error) {
		if wanted == nil {
			return seats.ErrWrongCode
		}
		token, err = wanted.seats.Join(arrival)
		return err
	})
	if err != nil {
		return err
	}
	signal(wanted.changed)
	if arrival.OwnDevice {
		return r.replaceCookie(e, token, onOwnDevice)
	}
	return r.replaceCookie(e, token, untilClosed)
}

// roomOpenedBy is nil for a wrong code.
func (s *school) roomOpenedBy(code string) (*room, error) {
	for _, r := range s.all() {
		if opens, err := r.seats.Opens(code); opens || err != nil {
			return r, err
		}
	}
	return nil, nil
}

// admitHost needs no limit on guesses, by which a pupil could keep the host out: the secret has 128 bits.
func (r *room) admitHost(e exchange) error {
	if subtle.ConstantTimeCompare([]byte(e.PostForm.Get("code")), []byte(r.hostSecret)) != 1 {
		return errOldLink
	}
	return r.moveHost(e, r)
}

// moveHost makes a browser the host's in a room, which takes its time zone from it if it is new.
func (r *room) moveHost(e exchange, to *room) error {
	isNew := to.seats.Now().Host().Name == ""
	token, err := to.seats.AdmitHost(commands.Phrase(e.say.Tag, "web.host_name"))
	if err == nil && isNew {
		err = r.bot.AdoptZone(e.Context(), to.fromHost(e, chat.Request{}), e.PostForm.Get("zone"))
	}
	if err != nil {
		return err
	}
	return r.replaceCookie(e, token, onOwnDevice)
}

func (r *room) leave(e exchange) error { return r.replaceCookie(e, "", notAnyLonger) }

// replaceCookie revokes the old one, so that every tab of whoever had it finds out.
func (r *room) replaceCookie(e exchange, token string, lasts time.Duration) error {
	if e.seated() {
		// A full disk must not keep a pupil signed in for the next one, so the browser loses its cookie in any case.
		r.logFault("cannot revoke a cookie", r.seats.Leave(e.token))
		signal(r.changed)
	}
	http.SetCookie(e.w, &http.Cookie{
		Name: r.cookieName(), Value: token, Path: "/", MaxAge: int(lasts.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: r.address.forPupils.Scheme == "https",
	})
	return e.done()
}

func (s *school) cookieName() string { return "pondbot-" + s.all()[0].seats.Now().Cookie }

func (s *school) tokenOf(request *http.Request) string {
	cookie, err := request.Cookie(s.cookieName())
	if err != nil {
		return ""
	}
	return cookie.Value
}
