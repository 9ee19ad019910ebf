package view

import (
	"html/template"
	"net/url"
	"strings"

	"pondbot/bot/web/internal/seats"
	"pondbot/commands/chat"
)

// Invitation is a code, and where to use it.
type Invitation struct {
	// Link has the code in it.
	Link     *url.URL
	Code     string
	OnlyHere bool
}

// Address is what a pupil types. It keeps the scheme only where a browser would not assume it.
func (i Invitation) Address() string {
	return strings.TrimPrefix(i.Link.Scheme+"://"+i.Link.Host, "http://")
}

// Groups has the code in threes.
func (i Invitation) Groups() (groups []string) {
	for code := i.Code; code != ""; code = code[min(3, len(code)):] {
		groups = append(groups, code[:min(3, len(code))])
	}
	return groups
}

// Name is a nickname alone.
func Name(name string) string { return template.HTMLEscapeString(name) }

// Invite is the host's panel with the join code.
func (l *Language) Invite(invitation Invitation, locked bool) string {
	return draw(l, "invite", struct {
		Invitation
		Locked bool
	}{invitation, locked})
}

// Room is one of the host's.
type Room struct {
	ID string
	// Class is nil for a room with none, which goes by its Code.
	Class  chat.Localised
	Code   string
	IsHere bool
}

// Rooms is the host's way from one class to another.
func (l *Language) Rooms(rooms []Room) string { return draw(l, "rooms", rooms) }

// RoomForm asks for the name of a further class.
func (l *Language) RoomForm() string { return draw(l, "room form", struct{}{}) }

type attendance struct {
	Seats   []seats.Seat
	Present map[string]bool
}

// Members is the host's list of who has a seat.
func (l *Language) Members(list *seats.List, present map[string]bool) string {
	return draw(l, "members", attendance{list.Seats, present})
}

// RemovalForm lets the host tick pupils.
func (l *Language) RemovalForm(pupils []seats.Seat, present map[string]bool) string {
	return draw(l, "removal form", attendance{pupils, present})
}

// MemberForm has what the host can do about one member.
func (l *Language) MemberForm(seat seats.Seat) string { return draw(l, "member form", seat) }

// Pass shows the code that seats a member on a new device.
func (l *Language) Pass(name string, invitation Invitation) string {
	return draw(l, "pass", struct {
		Invitation
		Name string
	}{invitation, name})
}
