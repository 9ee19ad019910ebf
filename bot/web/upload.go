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
	return func(v visit) error {
		if v.ContentLength > maxUploadBody {
			return errLargeFile
		}
		if v.ContentLength < 0 || v.ContentLength > maxSmallBody {
			if !r.uploads.begin(v.seat.ID) {
				return errUploadsBusy
			}
			defer r.uploads.end(v.seat.ID)
		}
		v.Body = http.MaxBytesReader(v.w, v.Body, maxUploadBody)
		if err := unreadable(v.ParseMultipartForm(maxUploadBody)); errors.Is(err, errLongText) {
			return errLargeFile
		} else if err != nil {
			return err
		}
		return handle(v)
	}
}

func (v visit) upload(name string) (file chat.Attachment, given bool) {
	files := v.MultipartForm.File[name]
	if len(files) == 0 {
		return file, false
	}
	open := func(context.Context) (io.ReadCloser, error) { return files[0].Open() }
	return chat.Attachment{Name: files[0].Filename, Size: files[0].Size, Open: open}, true
}
