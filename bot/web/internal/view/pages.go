package view

import (
	"pondbot/bot/web/internal/roster"
	"pondbot/commands"
	"pondbot/commands/chat"
)

// JoinPage asks a stranger for the code and a nickname.
func (l *Language) JoinPage() string { return draw(l, "join page", struct{}{}) }

// HostPage trades the host's link for a cookie.
func (l *Language) HostPage() string { return draw(l, "host page", struct{}{}) }

// ProjectorPage is empty until its event stream fills it.
func (l *Language) ProjectorPage() string { return draw(l, "projector page", struct{}{}) }

type launcher struct {
	chat.Launcher
	Index int
}

// RoomPage has the home screen. Its event stream brings the rest.
func (l *Language) RoomPage(seat roster.Seat) string {
	page := struct {
		roster.Seat
		Games, Hosting, Others []launcher
	}{Seat: seat}
	for i, each := range commands.Launchers() {
		switch {
		case each.Kind == chat.ToPlay:
			page.Games = append(page.Games, launcher{each, i})
		case each.Kind == chat.ToLook:
			page.Others = append(page.Others, launcher{each, i})
		case seat.Host:
			page.Hosting = append(page.Hosting, launcher{each, i})
		}
	}
	return draw(l, "room page", page)
}

// Problem is a refusal of the front end's own, already worded.
func Problem(words string) string { return draw(english(), "problem", words) }
