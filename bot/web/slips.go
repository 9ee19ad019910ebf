package web

import (
	"net/http"
	"strconv"

	"pondbot/bot/web/internal/view"
)

// This file gives the host the pupils' personal codes, as a page to print.

func (r *room) slipsPage(e exchange) error {
	slips, err := r.seats.Slips()
	if err != nil {
		return err
	}
	var drawn []view.Slip
	for _, slip := range slips {
		drawn = append(drawn, view.Slip{Pupil: slip, Invitation: r.invitation(slip.Code)})
	}
	return e.show(e.say.SlipsPage(r.latest.Load().Class, drawn))
}

func (r *room) renewCode(e exchange) error {
	line, err := strconv.ParseInt(e.PathValue("line"), 10, 64)
	if err != nil {
		return errMalformed
	}
	if err := r.seats.Renew(line); err != nil {
		return err
	}
	signal(r.changed)
	http.Redirect(e.w, e.Request, "/slips#line-"+e.PathValue("line"), http.StatusSeeOther)
	return nil
}
