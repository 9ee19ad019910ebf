package view

import (
	"strconv"

	"pondbot/bot/web/internal/seats"
	"pondbot/commands"
)

// words are the pages' own. Templates get them worded, as the catalogue's tests cannot trace a key in one.
type words struct {
	Around, Away, Back, Challenge, Choose, Close, Code, Command, Countdown, Done, Due, Entering         string
	FileChanged, GoesOn, Home, HostReturn, HostReturnHow, HostSomething, Join, JoinAt, JoinInstead      string
	LargeFile, Leave, LeaveWarning, LeaveWarningHost, Lock, Locked, Members, MembersHint, Missed, More  string
	NeedsScript, NewCode, Nickname, NicknameHint, No, NobodyYet, NothingGoing, Offline, OnlyHere        string
	PassHint, PencilClear, PencilHint, PencilNo, PencilYes, PickGame, Projector, Quiet, Remove          string
	RemoveSeveral, RemoveWarning, Rename, Reseat, Room, Run, Scan, Send, Table, Tagline, Teams, TickAll string
	TickAway, TickOne, TimeLeft, TooOld, Unlock, Usual, Winners, WithCode, Yes                          string
}

func wordsIn(locale string) words {
	minutes := commands.Blank{Name: "minutes", Value: strconv.Itoa(int(seats.PassLasts.Minutes()))}
	mebibytes := commands.Blank{Name: "limit", Value: strconv.Itoa(MaxUpload >> 20)}
	forScript := commands.Blank{Name: "time", Value: "{time}"}
	return words{
		Around:           commands.Phrase(locale, "web.around"),
		Away:             commands.Phrase(locale, "web.away"),
		Back:             commands.Phrase(locale, "web.back"),
		Challenge:        commands.Phrase(locale, "web.challenge"),
		Choose:           commands.Phrase(locale, "web.choose"),
		Close:            commands.Phrase(locale, "web.close"),
		Code:             commands.Phrase(locale, "web.code"),
		Command:          commands.Phrase(locale, "web.command"),
		Countdown:        commands.Phrase(locale, "web.countdown", forScript),
		Done:             commands.Phrase(locale, "web.done"),
		Due:              commands.Phrase(locale, "web.due"),
		Entering:         commands.Phrase(locale, "web.entering"),
		FileChanged:      commands.Phrase(locale, "web.file_changed"),
		GoesOn:           commands.Phrase(locale, "web.goes_on"),
		Home:             commands.Phrase(locale, "web.home"),
		HostReturn:       commands.Phrase(locale, "web.host_return"),
		HostReturnHow:    commands.Phrase(locale, "web.host_return_how"),
		HostSomething:    commands.Phrase(locale, "web.host_something"),
		Join:             commands.Phrase(locale, "web.join"),
		JoinAt:           commands.Phrase(locale, "web.join_at"),
		JoinInstead:      commands.Phrase(locale, "web.join_instead"),
		LargeFile:        commands.Phrase(locale, "web.large_file", mebibytes),
		Leave:            commands.Phrase(locale, "web.leave"),
		LeaveWarning:     commands.Phrase(locale, "web.leave_warning"),
		LeaveWarningHost: commands.Phrase(locale, "web.leave_warning_host"),
		Lock:             commands.Phrase(locale, "web.lock"),
		Locked:           commands.Phrase(locale, "web.locked"),
		Members:          commands.Phrase(locale, "web.members"),
		MembersHint:      commands.Phrase(locale, "web.members_hint"),
		Missed:           commands.Phrase(locale, "web.missed"),
		More:             commands.Phrase(locale, "web.more"),
		NeedsScript:      commands.Phrase(locale, "web.needs_script"),
		NewCode:          commands.Phrase(locale, "web.new_code"),
		Nickname:         commands.Phrase(locale, "web.nickname"),
		NicknameHint:     commands.Phrase(locale, "web.nickname_hint"),
		No:               commands.Phrase(locale, "web.no"),
		NobodyYet:        commands.Phrase(locale, "web.nobody_yet"),
		NothingGoing:     commands.Phrase(locale, "web.nothing_going"),
		Offline:          commands.Phrase(locale, "web.offline"),
		OnlyHere:         commands.Phrase(locale, "web.only_here"),
		PassHint:         commands.Phrase(locale, "web.pass_hint", minutes),
		PencilClear:      commands.Phrase(locale, "web.pencil_clear"),
		PencilHint:       commands.Phrase(locale, "web.pencil_hint"),
		PencilNo:         commands.Phrase(locale, "web.pencil_no"),
		PencilYes:        commands.Phrase(locale, "web.pencil_yes"),
		PickGame:         commands.Phrase(locale, "web.pick_game"),
		Projector:        commands.Phrase(locale, "web.projector"),
		Quiet:            commands.Phrase(locale, "web.quiet"),
		Remove:           commands.Phrase(locale, "web.remove"),
		RemoveSeveral:    commands.Phrase(locale, "web.remove_several"),
		RemoveWarning:    commands.Phrase(locale, "web.remove_warning"),
		Rename:           commands.Phrase(locale, "web.rename"),
		Reseat:           commands.Phrase(locale, "web.reseat"),
		Room:             commands.Phrase(locale, "web.room"),
		Run:              commands.Phrase(locale, "web.run"),
		Scan:             commands.Phrase(locale, "web.scan"),
		Send:             commands.Phrase(locale, "web.send"),
		Table:            commands.Phrase(locale, "web.table"),
		Tagline:          commands.Phrase(locale, "web.tagline"),
		Teams:            commands.Phrase(locale, "web.teams"),
		TickAll:          commands.Phrase(locale, "web.tick_all"),
		TickAway:         commands.Phrase(locale, "web.tick_away"),
		TickOne:          commands.Phrase(locale, "web.tick_one"),
		TimeLeft:         commands.Phrase(locale, "web.time_left"),
		TooOld:           commands.Phrase(locale, "web.too_old"),
		Unlock:           commands.Phrase(locale, "web.unlock"),
		Usual:            commands.Phrase(locale, "web.usual"),
		Winners:          commands.Phrase(locale, "web.winners"),
		WithCode:         commands.Phrase(locale, "web.with_code"),
		Yes:              commands.Phrase(locale, "web.yes"),
	}
}
