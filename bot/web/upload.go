package web

import (
	"context"
	"errors"
	"io"
	"net/http"
	"sync"

	"pondbot/bot/web/internal/view"
	"pondbot/commands/chat"
)

const (
	maxUploadBody = view.MaxUpload + maxSmallBody
	// maxLargeUploads bounds their memory, as no upload touches the disk.
	maxLargeUploads = 8
)

// uploads knows who is sending a large one. A member sends one at a time.
type uploads struct {
	mu      sync.Mutex
	senders map[string]bool
}

func (u *uploads) begin(member string) bool {
	u.mu.Lock()
	defer u.mu.Unlock()
	if u.senders[member] || len(u.senders) >= maxLargeUploads {
		return false
	}
	if u.senders == nil {
		u.senders = map[string]bool{}
	}
	u.senders[member] = true
	return true
}

func (u *uploads) end(member string) {
	u.mu.Lock()
	defer u.mu.Unlock()
	delete(u.senders, member)
}

// withUploads reads a multipart body, unless its stated length is reason enough to refuse it.
func (r *room) withUploads(handle route) route {
	return func(e exchange) error {
		if e.ContentLength > maxUploadBody {
			return errLargeFile
		}
		if e.ContentLength < 0 || e.ContentLength > maxSmallBody {
			if !r.uploads.begin(e.seat.ID) {
				return errUploadsBusy
			}
			defer r.uploads.end(e.seat.ID)
		}
		e.Body = http.MaxBytesReader(e.w, e.Body, maxUploadBody)
		err := unreadable(e.ParseMultipartForm(maxUploadBody))
		if errors.Is(err, errLongText) {
			return errLargeFile
		}
		if err != nil {
			return err
		}
		return handle(e)
	}
}

func (e exchange) upload(name string) (file chat.Attachment, given bool) {
	files := e.MultipartForm.File[name]
	if len(files) == 0 {
		return file, false
	}
	open := func(context.Context) (io.ReadCloser, error) { return files[0].Open() }
	return chat.Attachment{Name: files[0].Filename, Size: files[0].Size, Open: open}, true
}
