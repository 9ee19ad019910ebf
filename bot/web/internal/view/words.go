package view

import (
	"strconv"
	"strings"

	"pondbot/bot/web/internal/seats"
	"pondbot/commands"
)

// words are the pages' own. Templates get them worded, as the catalogue's tests cannot trace a key in one.
type words struct {
	// These two ask whether somebody is the member whose name goes between them.
	BeforeName, AfterName string

	AnotherClass, AnotherClassHint, Around, Away, Back, Challenge, Choose, ClassName, Classes, Close, Code string
	CodeHint, Command, Countdown, DeleteRoom, DeleteRoomWarning, Done, Due, EndLesson, EndLessonWarning    string
	Entering, FileChanged, GoesOn, Home, HostReturn, HostReturnHow, HostSomething, ItIsMe, Join, JoinAt    string
	JoinInstead, KeepSecret, LargeFile, Leave, LeaveWarning, LeaveWarningHost, Lock, Locked, Members       string
	MembersHint, Missed, More, NeedsScript, NewCode, Nickname, NicknameHint, No, NoSlips, NobodyYet, NotMe string
	NothingGoing, Offline, OnlyHere, OwnDevice, PassHint, PencilClear, PencilHint, PencilNo, PencilYes     string
	PersonalCodes, PickGame, Print, Projector, Quiet, Remove, RemoveSeveral, RemoveWarning, Rename         string
	RenewWarning, Reseat, Room, Run, Scan, Send, SlipsHint, Table, Tagline, Teams, TickAll, TickAway       string
	TickOne, TimeLeft, TooOld, Unlock, Usual, Winners, WithCode, Yes                                       string
}

func wordsIn(locale string) words {
	minutes := commands.Blank{Name: "minutes", Value: strconv.Itoa(int(seats.PassLasts.Minutes()))}
	mebibytes := commands.Blank{Name: "limit", Value: strconv.Itoa(MaxUpload >> 20)}
	forScript := commands.Blank{Name: "time", Value: "{time}"}
	areYou := commands.Phrase(locale, "web.are_you", commands.Blank{Name: "name", Value: "{name}"})
	beforeName, afterName, _ := strings.Cut(areYou, "{name}")
	return words{
		BeforeName: beforeName,
		AfterName:  afterName,

		AnotherClass:      commands.Phrase(locale, "web.another_class"),
		AnotherClassHint:  commands.Phrase(locale, "web.another_class_hint"),
		Around:            commands.Phrase(locale, "web.around"),
		Away:              commands.Phrase(locale, "web.away"),
		Back:              commands.Phrase(locale, "web.back"),
		Challenge:         commands.Phrase(locale, "web.challenge"),
		Choose:            commands.Phrase(locale, "web.choose"),
		ClassName:         commands.Phrase(locale, "web.class_name"),
		Classes:           commands.Phrase(locale, "web.classes"),
		Close:             commands.Phrase(locale, "web.close"),
		Code:              commands.Phrase(locale, "web.code"),
		CodeHint:          commands.Phrase(locale, "web.code_hint"),
		Command:           commands.Phrase(locale, "web.command"),
		Countdown:         commands.Phrase(locale, "web.countdown", forScript),
		DeleteRoom:        commands.Phrase(locale, "web.delete_room"),
		DeleteRoomWarning: commands.Phrase(locale, "web.delete_room_warning"),
		Done:              commands.Phrase(locale, "web.done"),
		Due:               commands.Phrase(locale, "web.due"),
		EndLesson:         commands.Phrase(locale, "web.end_lesson"),
		EndLessonWarning:  commands.Phrase(locale, "web.end_lesson_warning"),
		Entering:          commands.Phrase(locale, "web.entering"),
		FileChanged:       commands.Phrase(locale, "web.file_changed"),
		GoesOn:            commands.Phrase(locale, "web.goes_on"),
		Home:              commands.Phrase(locale, "web.home"),
		HostReturn:        commands.Phrase(locale, "web.host_return"),
		HostReturnHow:     commands.Phrase(locale, "web.host_return_how"),
		HostSomething:     commands.Phrase(locale, "web.host_something"),
		ItIsMe:            commands.Phrase(locale, "web.it_is_me"),
		Join:              commands.Phrase(locale, "web.join"),
		JoinAt:            commands.Phrase(locale, "web.join_at"),
		JoinInstead:       commands.Phrase(locale, "web.join_instead"),
		KeepSecret:        commands.Phrase(locale, "web.keep_secret"),
		LargeFile:         commands.Phrase(locale, "web.large_file", mebibytes),
		Leave:             commands.Phrase(locale, "web.leave"),
		LeaveWarning:      commands.Phrase(locale, "web.leave_warning"),
		LeaveWarningHost:  commands.Phrase(locale, "web.leave_warning_host"),
		Lock:              commands.Phrase(locale, "web.lock"),
		Locked:            commands.Phrase(locale, "web.locked"),
		Members:           commands.Phrase(locale, "web.members"),
		MembersHint:       commands.Phrase(locale, "web.members_hint"),
		Missed:            commands.Phrase(locale, "web.missed"),
		More:              commands.Phrase(locale, "web.more"),
		NeedsScript:       commands.Phrase(locale, "web.needs_script"),
		NewCode:           commands.Phrase(locale, "web.new_code"),
		Nickname:          commands.Phrase(locale, "web.nickname"),
		NicknameHint:      commands.Phrase(locale, "web.nickname_hint"),
		No:                commands.Phrase(locale, "web.no"),
		NoSlips:           commands.Phrase(locale, "web.no_slips"),
		NobodyYet:         commands.Phrase(locale, "web.nobody_yet"),
		NotMe:             commands.Phrase(locale, "web.not_me"),
		NothingGoing:      commands.Phrase(locale, "web.nothing_going"),
		Offline:           commands.Phrase(locale, "web.offline"),
		OnlyHere:          commands.Phrase(locale, "web.only_here"),
		OwnDevice:         commands.Phrase(locale, "web.own_device"),
		PassHint:          commands.Phrase(locale, "web.pass_hint", minutes),
		PencilClear:       commands.Phrase(locale, "web.pencil_clear"),
		PencilHint:        commands.Phrase(locale, "web.pencil_hint"),
		PencilNo:          commands.Phrase(locale, "web.pencil_no"),
		PencilYes:         commands.Phrase(locale, "web.pencil_yes"),
		PersonalCodes:     commands.Phrase(locale, "web.personal_codes"),
		PickGame:          commands.Phrase(locale, "web.pick_game"),
		Print:             commands.Phrase(locale, "web.print"),
		Projector:         commands.Phrase(locale, "web.projector"),
		Quiet:             commands.Phrase(locale, "web.quiet"),
		Remove:            commands.Phrase(locale, "web.remove"),
		RemoveSeveral:     commands.Phrase(locale, "web.remove_several"),
		RemoveWarning:     commands.Phrase(locale, "web.remove_warning"),
		Rename:            commands.Phrase(locale, "web.rename"),
		RenewWarning:      commands.Phrase(locale, "web.renew_warning"),
		Reseat:            commands.Phrase(locale, "web.reseat"),
		Room:              commands.Phrase(locale, "web.room"),
		Run:               commands.Phrase(locale, "web.run"),
		Scan:              commands.Phrase(locale, "web.scan"),
		Send:              commands.Phrase(locale, "web.send"),
		SlipsHint:         commands.Phrase(locale, "web.slips_hint"),
		Table:             commands.Phrase(locale, "web.table"),
		Tagline:           commands.Phrase(locale, "web.tagline"),
		Teams:             commands.Phrase(locale, "web.teams"),
		TickAll:           commands.Phrase(locale, "web.tick_all"),
		TickAway:          commands.Phrase(locale, "web.tick_away"),
		TickOne:           commands.Phrase(locale, "web.tick_one"),
		TimeLeft:          commands.Phrase(locale, "web.time_left"),
		TooOld:            commands.Phrase(locale, "web.too_old"),
		Unlock:            commands.Phrase(locale, "web.unlock"),
		Usual:             commands.Phrase(locale, "web.usual"),
		Winners:           commands.Phrase(locale, "web.winners"),
		WithCode:          commands.Phrase(locale, "web.with_code"),
		Yes:               commands.Phrase(locale, "web.yes"),
	}
}
