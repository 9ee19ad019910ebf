package loopback

import (
	"cmp"
	"maps"
	"net/http"
	"slices"
	"strconv"
)

// Portal holds the application's settings in the developer portal.
// Its zero value can be installed by servers and by users.
type Portal struct {
	NoServerInstall, NoUserInstall bool
	// Activities gives the application an entry point, which no registration may leave out.
	Activities                  bool
	InteractionsURL, PrivacyURL string
	// CodeGrant is "Requires OAuth2 Code Grant".
	CodeGrant bool
}

// installs returns the integration types that are switched on.
func (p Portal) installs() (types []int) {
	if !p.NoServerInstall {
		types = append(types, 0)
	}
	if !p.NoUserInstall {
		types = append(types, 1)
	}
	return types
}

func (s *Server) describeApplication(call) answer {
	portal := s.options.Portal
	installs := object{}
	for _, kind := range portal.installs() {
		installs[strconv.Itoa(kind)] = object{}
	}
	return answer{http.StatusOK, object{
		"id":                        Application,
		"name":                      "pondbot",
		"integration_types_config":  installs,
		"bot_require_code_grant":    portal.CodeGrant,
		"interactions_endpoint_url": nullIfEmpty(portal.InteractionsURL),
		"privacy_policy_url":        nullIfEmpty(portal.PrivacyURL),
	}}
}

// Join adds the bot to servers. With no intents, it is not told.
func (s *Server) Join(guilds ...string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, guild := range guilds {
		s.guilds[guild] = true
	}
}

// Kick removes the bot from a server. With no intents, it is not told.
func (s *Server) Kick(guild string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.guilds, guild)
}

func (s *Server) listGuilds(c call) answer {
	const fullPage = 200
	limit, _ := strconv.Atoi(c.URL.Query().Get("limit"))
	if limit > fullPage {
		s.complain("a page of %d servers", limit)
	}
	page := []object{}
	for _, id := range slices.SortedFunc(maps.Keys(s.guilds), compareIDs) {
		if compareIDs(id, c.URL.Query().Get("after")) > 0 && len(page) < cmp.Or(limit, fullPage) {
			permissions := everyonesPermissions &^ s.options.RoleLacks
			page = append(page, object{"id": id, "name": "Pond " + id, "permissions": permissions.encode()})
		}
	}
	return answer{http.StatusOK, page}
}

func compareIDs(a, b string) int { return cmp.Or(len(a)-len(b), cmp.Compare(a, b)) }

// guildsOn lists a shard's servers as READY does.
func (s *Server) guildsOn(shard, count int) []object {
	guilds := []object{}
	for id := range s.guilds {
		if shardOf(id, count) == shard {
			guilds = append(guilds, object{"id": id, "unavailable": true})
		}
	}
	return guilds
}
