package web

import (
	"fmt"
	"net/http"
)

// health answers anybody, so it leaves the cause to the log.
func (s *school) health(w http.ResponseWriter, _ *http.Request) {
	if s.bot.Status().Storage != nil {
		http.Error(w, "the state file cannot be written", http.StatusServiceUnavailable)
		return
	}
	fmt.Fprintln(w, "ok")
}
