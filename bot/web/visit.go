package web

import (
	"io"
	"mime"
	"net/http"

	"pondbot/bot/web/internal/roster"
	"pondbot/bot/web/internal/view"
)

// maxSmallBody is for every request but an upload.
const maxSmallBody = 128 << 10

// visit is one request, with who sent it.
type visit struct {
	*http.Request
	w   http.ResponseWriter
	say *view.Language
	// seat is zero for a stranger.
	seat  roster.Seat
	token string
}

// route answers a visit. Its error is shown to the visitor.
type route func(visit) error

func (r *room) visiting(handle route) http.HandlerFunc {
	return func(w http.ResponseWriter, request *http.Request) {
		v := visit{Request: request, w: w, say: view.Preferred(request.Header.Get("Accept-Language"))}
		if cookie, err := request.Cookie(r.cookieName()); err == nil {
			v.token = cookie.Value
			v.seat, _ = r.roster.Now().Holding(v.token)
		}
		err := v.readFields()
		if err == nil {
			err = handle(v)
		}
		if err != nil {
			status, words := r.explain(v.say.Tag, err)
			v.respond(status, view.Problem(words))
		}
	}
}

// readFields leaves a multipart body unread, for the routes that take one.
func (v visit) readFields() error {
	if kind, _, _ := mime.ParseMediaType(v.Header.Get("Content-Type")); kind == "multipart/form-data" {
		return v.ParseForm()
	}
	v.Body = http.MaxBytesReader(v.w, v.Body, maxSmallBody)
	return unreadable(v.ParseForm())
}

func (v visit) seated() bool { return v.seat.ID != "" }

func seated(handle route) route {
	return func(v visit) error {
		if !v.seated() {
			return errNoSeat
		}
		return handle(v)
	}
}

func hosting(handle route) route {
	return seated(func(v visit) error {
		if !v.seat.Host {
			return errHostOnly
		}
		return handle(v)
	})
}

// show sends a page, or the inside of a dialog.
func (v visit) show(html string) error {
	v.respond(http.StatusOK, html)
	return nil
}

// done leaves it to the event stream to show what has changed.
func (v visit) done() error {
	v.w.WriteHeader(http.StatusNoContent)
	return nil
}

func (v visit) respond(status int, html string) {
	v.w.Header().Set("Content-Type", "text/html; charset=utf-8")
	v.w.WriteHeader(status)
	_, _ = io.WriteString(v.w, html) // a browser that has gone needs no answer
}
