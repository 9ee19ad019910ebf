package view

import (
	"pondbot/bot/web/internal/seats"
	"pondbot/commands/chat"
)

// JoinPage asks a stranger for the code and a nickname.
func (l *Language) JoinPage() string { return draw(l, "join page", struct{}{}) }

// HostPage trades the host's link for a cookie.
func (l *Language) HostPage() string { return draw(l, "host page", struct{}{}) }

// HostReturnPage tells a host whom a restart has signed out how to get back in.
func (l *Language) HostReturnPage() string { return draw(l, "host return page", struct{}{}) }

// ProjectorPage is empty until its event stream fills it.
func (l *Language) ProjectorPage(seat seats.Seat) string { return draw(l, "projector page", seat) }

type launcher struct {
	chat.Launcher
	Index int
}

// RoomPage has the home screen's buttons. Its event stream brings the rest.
func (l *Language) RoomPage(seat seats.Seat, launchers []chat.Launcher) string {
	byKind := map[chat.LauncherKind][]launcher{}
	for i, each := range launchers {
		byKind[each.Kind] = append(byKind[each.Kind], launcher{each, i})
	}
	return draw(l, "room page", struct {
		seats.Seat
		Games, Challenges, Looking, Hosting, Managing []launcher
	}{
		seat,
		byKind[chat.ToPlay], byKind[chat.ToChallenge], byKind[chat.ToLook], byKind[chat.ToHost], byKind[chat.ToManage],
	})
}

// Problem is a refusal of the front end's own, already worded.
func Problem(words string) string { return draw(english(), "problem", words) }
