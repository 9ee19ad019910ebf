package desktop

import (
	"context"
	"crypto/rand"
	"net"
	"net/http"
	"sync/atomic"
	"time"
)

// BrowseSecret shows a link that nobody else may learn.
//
// A browser gets its address as an argument, which other users of the computer can list and which systems log.
// So it is given one on loopback that leads to the link once, until ctx ends.
func (s Session) BrowseSecret(ctx context.Context, link string) error {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	path := "/" + rand.Text()
	var used atomic.Bool
	redirect := func(w http.ResponseWriter, request *http.Request) {
		if request.Method != http.MethodGet || request.URL.Path != path || used.Swap(true) {
			http.Error(w, "Open the link that pondbot has printed.", http.StatusGone)
			return
		}
		w.Header().Set("Cache-Control", "no-store")
		http.Redirect(w, request, link, http.StatusSeeOther)
	}
	server := &http.Server{Handler: http.HandlerFunc(redirect), ReadHeaderTimeout: 10 * time.Second}
	go server.Serve(listener) //nolint:errcheck // it returns only once closed
	context.AfterFunc(ctx, func() { _ = server.Close() })
	return s.Browse("http://" + listener.Addr().String() + path)
}
