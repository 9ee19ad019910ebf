package web

import (
	"mime"
	"slices"

	"pondbot/bot/web/internal/channel"
)

// file sends nothing but a PNG in a way that a browser would show.
func (r *room) file(v visit) error {
	post, visible := r.channel.Find(v.seat.ID, v.PathValue("post"))
	if !visible {
		return errNotShown
	}
	at := slices.IndexFunc(post.Files, func(f channel.File) bool { return f.Tag == v.PathValue("tag") })
	if at < 0 {
		return errNotShown
	}
	file, kind, disposition := post.Files[at], "application/octet-stream", "attachment"
	if file.Width > 0 {
		kind, disposition = "image/png", "inline"
	}
	v.w.Header().Set("Content-Type", kind)
	v.w.Header().Set("Content-Disposition", mime.FormatMediaType(disposition, map[string]string{"filename": file.Name}))
	_, _ = v.w.Write(file.Data) // a browser that has gone needs no answer
	return nil
}
