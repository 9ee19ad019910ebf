package web

import (
	"errors"
	"mime"

	"pondbot/bot/web/internal/view"
	"pondbot/commands/chat"
)

// file sends a file of whatever the member can see at a place. Only a PNG goes in a way that a browser would show.
func (r *room) file(e exchange) error {
	if err := r.tabs.pace(e.seat.ID).Wait(e.Context()); err != nil {
		return errMalformed
	}
	seen, err := r.look(e, readPlace(e.Form.Get("of")))
	if err != nil && !errors.Is(err, chat.ErrNoView) {
		return err
	}
	file, found := view.FindFile(seen.message, e.PathValue("tag"))
	if !found {
		return errNotShown
	}
	header := e.w.Header()
	header.Set("Content-Type", "application/octet-stream")
	disposition := "attachment"
	if file.Width > 0 {
		header.Set("Content-Type", "image/png")
		disposition = "inline"
	}
	header.Set("Content-Disposition", mime.FormatMediaType(disposition, map[string]string{"filename": file.Name}))
	_, _ = e.w.Write(file.Data) // a browser that has gone needs no answer
	return nil
}
