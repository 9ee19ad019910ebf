package loopback

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"strings"
	"time"
)

// Route is a method and a path of the REST API.
type Route string

// The routes.
const (
	Gateway         Route = "GET /api/v9/gateway"
	GatewayBot      Route = "GET /api/v9/gateway/bot"
	GetApplication  Route = "GET /api/v9/applications/@me"
	ListGuilds      Route = "GET /api/v9/users/@me/guilds"
	GetChannel      Route = "GET /api/v9/channels/{channel}"
	ListGlobal      Route = "GET /api/v9/applications/" + Application + "/commands"
	ListInGuild     Route = "GET /api/v9/applications/" + Application + "/guilds/{guild}/commands"
	RegisterGlobal  Route = "PUT /api/v9/applications/" + Application + "/commands"
	RegisterInGuild Route = "PUT /api/v9/applications/" + Application + "/guilds/{guild}/commands"
	ListEmojis      Route = "GET /api/v9/applications/" + Application + "/emojis"
	UploadEmoji     Route = "POST /api/v9/applications/" + Application + "/emojis"
	DeleteEmoji     Route = "DELETE /api/v9/applications/" + Application + "/emojis/{emoji}"
	Callback        Route = "POST /api/v9/interactions/{id}/{token}/callback"
	WebhookPost     Route = "POST /api/v9/webhooks/" + Application + "/{token}"
	WebhookEdit     Route = "PATCH /api/v9/webhooks/" + Application + "/{token}/messages/{message}"
	WebhookDelete   Route = "DELETE /api/v9/webhooks/" + Application + "/{token}/messages/{message}"
	ChannelPost     Route = "POST /api/v9/channels/{channel}/messages"
	OpenDM          Route = "POST /api/v9/users/@me/channels"
	ChannelEdit     Route = "PATCH /api/v9/channels/{channel}/messages/{message}"
)

// call is a request with its body taken apart.
type call struct {
	*http.Request
	payload []byte
	files   []File
}

// answer is a status and something to send as JSON.
type answer struct {
	status int
	body   any
}

type object = map[string]any

func refusal(status, code int) answer {
	return answer{status, object{"code": code, "message": http.StatusText(status)}}
}

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	for route, handler := range map[Route]func(call) answer{
		Gateway: s.advise, GatewayBot: s.advise, RegisterGlobal: s.register, RegisterInGuild: s.register,
		Callback: s.callback, WebhookPost: s.webhookPost, WebhookEdit: s.webhookEdit, WebhookDelete: s.webhookDelete,
		ChannelPost: s.channelPost,
		OpenDM:      s.openDM,
		ChannelEdit: s.channelEdit, GetChannel: s.describeChannel,
		ListEmojis: s.listEmojis, UploadEmoji: s.uploadEmoji, DeleteEmoji: s.deleteEmoji,
		GetApplication: s.describeApplication, ListGuilds: s.listGuilds,
		ListGlobal: s.listCommands, ListInGuild: s.listCommands,
	} {
		mux.HandleFunc(string(route), func(w http.ResponseWriter, r *http.Request) { s.serveAPI(w, r, route, handler) })
	}
	mux.HandleFunc("GET /socket/", s.serveGateway)
	mux.HandleFunc("GET /attachments/{id}/{name}", s.serveFile)
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		s.complain("no such route: %s %s", r.Method, r.URL.Path)
		http.NotFound(w, r)
	})
	return mux
}

func (s *Server) serveAPI(w http.ResponseWriter, r *http.Request, route Route, handler func(call) answer) {
	c, err := readCall(r)
	if err != nil {
		return // the bot has gone away
	}
	if !strings.HasPrefix(r.UserAgent(), "DiscordBot (") {
		s.complain("%s: user agent %q", route, r.UserAgent())
	}
	fault := s.admit(route, c)
	if fault.Hold != nil {
		select {
		case <-fault.Hold:
		case <-s.closing:
			return
		}
	}
	result := refusal(http.StatusUnauthorized, 0)
	authorised := r.PathValue("token") != "" || r.Header.Get("Authorization") == "Bot "+Token
	if authorised && (fault.Lands || fault.Status == 0 && !fault.Hangup) {
		result = s.carryOut(c, route, handler)
	}
	if route == ChannelPost && (fault.Status == http.StatusForbidden || fault.Status == http.StatusNotFound) {
		s.noteRefusal(r.PathValue("channel"))
	}
	if fault.Status == http.StatusTooManyRequests {
		s.limit(w.Header(), fault)
	}
	switch {
	case fault.Hangup:
		panic(http.ErrAbortHandler)
	case fault.Page:
		page := fmt.Sprintf("<p>Cannot serve %s to %s</p>", r.URL.Path, r.Header.Get("Authorization"))
		http.Error(w, page, fault.Status)
		return
	case fault.Status == http.StatusTooManyRequests:
		s.holdOff(r.PathValue("token"), fault.RetryAfter)
		result = answer{fault.Status, object{
			"message": "You are being rate limited.", "retry_after": fault.RetryAfter.Seconds(), "global": fault.Global,
		}}
	case fault.Status != 0:
		body := object{"code": fault.Code, "message": http.StatusText(fault.Status), "errors": fault.Errors}
		result = answer{fault.Status, body}
	case fault.RetryAfter > 0:
		s.holdOff(r.PathValue("token"), fault.RetryAfter)
		w.Header().Set("X-RateLimit-Remaining", "0")
		w.Header().Set("X-RateLimit-Reset-After", fmt.Sprintf("%.3f", fault.RetryAfter.Seconds()+0.002))
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(result.status)
	if result.body != nil {
		_ = json.NewEncoder(w).Encode(result.body) // the bot may have gone away
	}
}

func (s *Server) carryOut(c call, route Route, handler func(call) answer) answer {
	if err := conform(s.options.OpenAPI, route, c.payload); err != nil {
		return s.invalid(c, err)
	}
	s.mu.Lock()
	defer s.unlock()
	return handler(c)
}

// invalid complains of a body and refuses it.
func (s *Server) invalid(c call, err error) answer {
	if !errors.Is(err, errEmojiGone) && !errors.Is(err, errLowerLimit) { // the bot cannot know of those
		s.complain("%s: %w in %.3000s", c.Pattern, err, c.payload)
	}
	if errors.Is(err, errTooMuchData) || errors.Is(err, errLowerLimit) {
		return refusal(http.StatusInternalServerError, 0)
	}
	details := object{"_errors": []object{{"message": err.Error()}}}
	return answer{http.StatusBadRequest, object{"code": 50035, "message": "Invalid Form Body", "errors": details}}
}

func readCall(r *http.Request) (c call, err error) {
	c.Request = r
	kind, parameters, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	if kind == "application/json" {
		c.payload, err = io.ReadAll(r.Body)
	}
	if kind != "multipart/form-data" {
		return c, err
	}
	for parts := multipart.NewReader(r.Body, parameters["boundary"]); ; {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return c, nil
		} else if err != nil {
			return c, err
		}
		data, err := io.ReadAll(part)
		if err != nil {
			return c, err
		}
		switch part.FormName() {
		case "payload_json":
			c.payload = data
		case fmt.Sprintf("files[%d]", len(c.files)):
			c.files = append(c.files, File{Name: part.FileName(), Data: data})
		}
	}
}

func (s *Server) advise(call) answer {
	return answer{http.StatusOK, object{
		"url": socketURL(s.http), "shards": s.options.Shards,
		"session_start_limit": object{
			"total": 1000, "remaining": s.options.Allowance - len(s.gateway.stats.Identifies),
			"reset_after": (12 * time.Hour).Milliseconds(), "max_concurrency": s.options.MaxConcurrency,
		},
	}}
}

func (s *Server) serveFile(w http.ResponseWriter, r *http.Request) {
	if r.Header.Get("Authorization") != "" {
		s.complain("a file was fetched with the bot token")
	}
	s.mu.Lock()
	data, found := s.files[r.PathValue("id")]
	s.mu.Unlock()
	if !found || r.URL.Query().Get("hm") == "" {
		http.NotFound(w, r)
		return
	}
	_, _ = w.Write(data) // the bot may stop reading
}
