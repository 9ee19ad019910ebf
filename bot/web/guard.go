package web

import (
	"net/http"
	"time"
)

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// patience is how long a browser may take to send a request, or to take one write.
const patience = time.Minute

// guard refuses what another site makes a browser send, and tells the browser to trust nothing but this server.
func (s *school) guard(next http.Handler) http.Handler {
	origins := http.NewCrossOriginProtection()
	if s.address.proxied {
		_ = origins.AddTrustedOrigin(s.address.forPupils.String()) // the flag takes nothing but an origin
	}
	next = origins.Handler(next)
	return http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentPolicy)
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		// With no-referrer a browser may send "Origin: null", which is all that there is to check on plain HTTP.
		header.Set("Referrer-Policy", "same-origin")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cache-Control", "no-store")
		if !s.address.expects(request) {
			const advice = "pondbot does not go by this name. If it should, start it with --url."
			http.Error(w, advice, http.StatusMisdirectedRequest)
			return
		}
		deadlines := http.NewResponseController(w)
		_ = deadlines.SetWriteDeadline(time.Now().Add(2 * patience))
		if request.ContentLength != 0 {
			_ = deadlines.SetReadDeadline(time.Now().Add(patience))
		}
		next.ServeHTTP(w, request)
	})
}
