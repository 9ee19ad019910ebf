package web

import (
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"net/http"
	"strings"
	"sync"

	"pondbot/bot/web/internal/seats"
	"pondbot/bot/web/internal/view"
)

// maxSmallBody is for every request but an upload.
const maxSmallBody = 128 << 10

// exchange is one HTTP request, with who sent it and where its answer goes.
type exchange struct {
	*http.Request
	w   http.ResponseWriter
	say *view.Language
	// seat is zero for a stranger.
	seat  seats.Seat
	token string
}

// route answers a request. Its error is shown to the sender.
type route func(exchange) error

func (r *room) serving(handle route) http.HandlerFunc {
	return func(w http.ResponseWriter, request *http.Request) {
		e := exchange{Request: request, w: w, say: r.languageFor(request), token: r.tokenOf(request)}
		e.seat = r.seatOf(e)
		err := e.readFields()
		if err == nil {
			err = handle(e)
		}
		if passes(err) {
			w.Header().Set("Retry-After", "2")
		}
		if refused, isBots := errors.AsType[refusal](err); isBots {
			e.respond(http.StatusUnprocessableEntity, refused.html)
		} else if err != nil {
			status, words := r.explain(e.say.Tag, err)
			e.respond(status, view.Problem(words))
		}
	}
}

// seatOf is zero for a tab that was drawn for somebody else: another of its browser's may have signed in since.
func (r *room) seatOf(e exchange) seats.Seat {
	r.signOutIdle()
	seat, seated := r.seats.Now().Holding(e.token)
	if drawnFor := e.URL.Query().Get("as"); !seated || (drawnFor != "" && drawnFor != seat.ID) {
		return seats.Seat{}
	}
	if e.Method == http.MethodPost {
		r.seats.NoteUse(e.token)
	}
	return seat
}

func (r *room) signOutIdle() { r.logFault("cannot sign idle browsers out", r.seats.SignOutIdle()) }

// languageFor prefers the room's language to the browser's.
func (r *room) languageFor(request *http.Request) *view.Language {
	if chosen := r.latest.Load().Language; chosen != "" {
		return view.Preferred(chosen)
	}
	return view.Preferred(request.Header.Get("Accept-Language"))
}

// readFields leaves a multipart body unread, for the routes that take one.
func (e exchange) readFields() error {
	kind, _, _ := mime.ParseMediaType(e.Header.Get("Content-Type"))
	if kind == "multipart/form-data" {
		return e.ParseForm()
	}
	e.Body = http.MaxBytesReader(e.w, e.Body, maxSmallBody)
	return unreadable(e.ParseForm())
}

func (e exchange) seated() bool { return e.seat.ID != "" }

func seated(handle route) route {
	return func(e exchange) error {
		if !e.seated() {
			return errNoSeat
		}
		return handle(e)
	}
}

func hosting(handle route) route {
	return seated(func(e exchange) error {
		if !e.seat.Host {
			return errHostOnly
		}
		return handle(e)
	})
}

// show sends a page, or a part of one.
func (e exchange) show(html string) error {
	e.respond(http.StatusOK, html)
	return nil
}

func (e exchange) done() error {
	e.w.WriteHeader(http.StatusNoContent)
	return nil
}

func (e exchange) respond(status int, html string) {
	e.w.Header().Set("Content-Type", "text/html; charset=utf-8")
	e.w.WriteHeader(status)
	_, _ = io.WriteString(e.w, html) // a browser that has gone needs no answer
}

var compressors = sync.Pool{New: func() any {
	compressor, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed) // the level is a valid one
	return compressor
}}

// sendFrame compresses, as a board is mostly the same few tags over and over.
func (e exchange) sendFrame(f frame) error {
	e.w.Header().Set("Content-Type", "application/json")
	if !strings.Contains(e.Header.Get("Accept-Encoding"), "gzip") {
		writeJSON(e.w, f)
		return nil
	}
	e.w.Header().Set("Content-Encoding", "gzip")
	compressor := compressors.Get().(*gzip.Writer)
	defer compressors.Put(compressor)
	compressor.Reset(e.w)
	writeJSON(compressor, f)
	_ = compressor.Close() // a browser that has gone asks again
	return nil
}

func writeJSON(w io.Writer, f frame) {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(f) // a browser that has gone asks again
}
