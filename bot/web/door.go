package web

import (
	"errors"
	"net/http"
	"time"

	"pondbot/bot/web/internal/roster"
	"pondbot/commands"
)

// seatLasts is as long as browsers keep a cookie.
const seatLasts = 400 * 24 * time.Hour

func (r *room) homePage(v visit) error {
	if !v.seated() {
		return v.show(v.say.JoinPage())
	}
	return v.show(v.say.RoomPage(v.seat))
}

// hostPage has a script that posts the link's fragment, which no log or Referer ever has.
func hostPage(v visit) error { return v.show(v.say.HostPage()) }

// projectorPage is for any member, so that the classroom's computer needs none of the host's rights.
func (r *room) projectorPage(v visit) error {
	if !v.seated() {
		return v.show(v.say.JoinPage())
	}
	return v.show(v.say.ProjectorPage())
}

func (r *room) join(v visit) error {
	token, err := "", errGuessing
	r.guesses.try(r.address.sender(v.Request), func() (wrong bool) {
		token, err = r.roster.Join(v.PostForm.Get("code"), v.PostForm.Get("name"))
		return errors.Is(err, roster.ErrWrongCode)
	})
	if err != nil {
		return err
	}
	r.channel.NudgeAll()
	return r.setCookie(v, token, seatLasts)
}

// admitHost needs no limit on guesses, by which a pupil could keep the host out: the secret has 128 bits.
func (r *room) admitHost(v visit) error {
	token, err := r.roster.AdmitHost(v.PostForm.Get("code"), commands.Phrase(v.say.Tag, "web.host_name"))
	if errors.Is(err, roster.ErrWrongCode) {
		return errOldLink
	} else if err != nil {
		return err
	}
	return r.setCookie(v, token, seatLasts)
}

func (r *room) leave(v visit) error {
	if err := r.roster.Leave(v.token); err != nil {
		return err
	}
	r.channel.Nudge(v.seat.ID)
	return r.setCookie(v, "", -time.Second)
}

func (r *room) cookieName() string { return "pondbot-" + r.roster.Now().Room }

func (r *room) setCookie(v visit, token string, lasts time.Duration) error {
	http.SetCookie(v.w, &http.Cookie{
		Name: r.cookieName(), Value: token, Path: "/", MaxAge: int(lasts.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: r.address.forPupils.Scheme == "https",
	})
	return v.done()
}
