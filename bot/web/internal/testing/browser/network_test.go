package browser_test

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync/atomic"
	"testing"
	"time"
)

// network stands between one person and the pond, and can be slow or down.
type network struct {
	*httptest.Server
	// latency is a round trip's, in nanoseconds.
	latency atomic.Int64
	down    atomic.Bool
	// losesAnswer has the next post arrive, and its answer not.
	losesAnswer atomic.Bool
}

func newNetwork(t *testing.T, origin string) *network {
	n := &network{}
	target, _ := url.Parse(origin)
	proxy := &httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) {
			r.SetURL(target)
			r.Out.Host = r.In.Host
		},
		ModifyResponse: func(answer *http.Response) error {
			time.Sleep(time.Duration(n.latency.Load() / 2))
			if answer.Request.Method == http.MethodPost && n.losesAnswer.Swap(false) {
				return http.ErrAbortHandler
			}
			return nil
		},
		ErrorHandler: func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) },
	}
	n.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		if n.down.Load() {
			panic(http.ErrAbortHandler)
		}
		time.Sleep(time.Duration(n.latency.Load() / 2))
		proxy.ServeHTTP(w, request)
	}))
	t.Cleanup(func() {
		n.cut()
		n.Close()
	})
	return n
}

func (n *network) cut() {
	n.down.Store(true)
	n.CloseClientConnections()
}

func (n *network) mend() { n.down.Store(false) }
