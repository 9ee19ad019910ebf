package view

import (
	"strconv"

	"pondbot/bot/web/internal/roster"
	"pondbot/commands"
)

// words are the pages' own. Templates get them worded, as the catalogue's tests cannot trace a key in one.
type words struct {
	Tagline, NeedsScript, Join, Code, Nickname, NicknameHint, Entering, Offline, Board string
	PickGame, Games, Back, Channel, Quiet, OnlyYou, Command, Run, Send                 string
	Close, Choose, Usual, Yes, No, Leave, LeaveWarning, LeaveWarningHost, Projector    string
	Room, JoinAt, WithCode, Scan, OnlyHere, Lock, Unlock, Locked, NewCode              string
	Members, MembersHint, Away, Rename, Reseat, Remove, RemoveWarning, NobodyYet       string
	PassHint, LargeFile                                                                string
	// Countdown has {time} left in it, for the script.
	Countdown string
}

func wordsIn(locale string) words {
	return words{
		Tagline:          commands.Phrase(locale, "web.tagline"),
		NeedsScript:      commands.Phrase(locale, "web.needs_script"),
		Join:             commands.Phrase(locale, "web.join"),
		Code:             commands.Phrase(locale, "web.code"),
		Nickname:         commands.Phrase(locale, "web.nickname"),
		NicknameHint:     commands.Phrase(locale, "web.nickname_hint"),
		Entering:         commands.Phrase(locale, "web.entering"),
		Offline:          commands.Phrase(locale, "web.offline"),
		Board:            commands.Phrase(locale, "web.board"),
		PickGame:         commands.Phrase(locale, "web.pick_game"),
		Games:            commands.Phrase(locale, "web.games"),
		Back:             commands.Phrase(locale, "web.back"),
		Channel:          commands.Phrase(locale, "web.channel"),
		Quiet:            commands.Phrase(locale, "web.quiet"),
		OnlyYou:          commands.Phrase(locale, "web.only_you"),
		Command:          commands.Phrase(locale, "web.command"),
		Run:              commands.Phrase(locale, "web.run"),
		Send:             commands.Phrase(locale, "web.send"),
		Close:            commands.Phrase(locale, "web.close"),
		Choose:           commands.Phrase(locale, "web.choose"),
		Usual:            commands.Phrase(locale, "web.usual"),
		Yes:              commands.Phrase(locale, "web.yes"),
		No:               commands.Phrase(locale, "web.no"),
		Leave:            commands.Phrase(locale, "web.leave"),
		LeaveWarning:     commands.Phrase(locale, "web.leave_warning"),
		LeaveWarningHost: commands.Phrase(locale, "web.leave_warning_host"),
		Projector:        commands.Phrase(locale, "web.projector"),
		Room:             commands.Phrase(locale, "web.room"),
		JoinAt:           commands.Phrase(locale, "web.join_at"),
		WithCode:         commands.Phrase(locale, "web.with_code"),
		Scan:             commands.Phrase(locale, "web.scan"),
		OnlyHere:         commands.Phrase(locale, "web.only_here"),
		Lock:             commands.Phrase(locale, "web.lock"),
		Unlock:           commands.Phrase(locale, "web.unlock"),
		Locked:           commands.Phrase(locale, "web.locked"),
		NewCode:          commands.Phrase(locale, "web.new_code"),
		Members:          commands.Phrase(locale, "web.members"),
		MembersHint:      commands.Phrase(locale, "web.members_hint"),
		Away:             commands.Phrase(locale, "web.away"),
		Rename:           commands.Phrase(locale, "web.rename"),
		Reseat:           commands.Phrase(locale, "web.reseat"),
		Remove:           commands.Phrase(locale, "web.remove"),
		RemoveWarning:    commands.Phrase(locale, "web.remove_warning"),
		NobodyYet:        commands.Phrase(locale, "web.nobody_yet"),
		PassHint:         commands.Phrase(locale, "web.pass_hint", commands.Blank{Name: "minutes", Value: strconv.Itoa(int(roster.PassLasts.Minutes()))}),
		LargeFile:        commands.Phrase(locale, "web.large_file", commands.Blank{Name: "limit", Value: strconv.Itoa(MaxUpload >> 20)}),
		Countdown:        commands.Phrase(locale, "web.countdown", commands.Blank{Name: "time", Value: "{time}"}),
	}
}
