// Package class has a channel's class: joining it, its roster and its marks.
package class

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/class/roster"
	"pondbot/commands/internal/paging"
	"pondbot/commands/internal/paste"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/round"
)

// Each control names its class or one of its lines, so that an old one does nothing to the channel's next class.
var (
	enrolControl     = play.Control[roster.Joining]{Name: "class-enrol", Placement: chat.Private}
	rosterControl    = play.Control[paging.Page]{Name: "class-roster", Placement: chat.Replace}
	gradebookControl = play.Control[string]{Name: "class-gradebook", Placement: chat.Private}
	askRemoveControl = play.Control[rosterLine]{Name: "class-ask-remove", Placement: chat.Replace}
	removeControl    = play.Control[rosterLine]{Name: "class-remove", Placement: chat.Replace}
	askCloseControl  = play.Control[string]{Name: "class-ask-close", Placement: chat.Private}
	closeControl     = play.Control[string]{Name: "class-close", Placement: chat.Private}

	linkControl = play.Control[linking]{Name: "class-link", Placement: chat.Replace}

	askListControl  = play.Control[string]{Name: "class-ask-list", Placement: chat.Private, OpensForm: true}
	listControl     = play.Control[string]{Name: "class-list", Placement: chat.Private}
	idColumnControl = play.Control[pastedList]{Name: "class-list-ids", Placement: chat.Replace}
	saveListControl = play.Control[pastedList]{Name: "class-list-save", Placement: chat.Replace}

	pickPupilControl  = play.Control[play.None]{Name: "class-pick-pupil", Placement: chat.Replace}
	pupilControl      = play.Control[paging.Page]{Name: "class-pupil", Placement: chat.Replace}
	pickCellControl   = play.Control[int64]{Name: "class-pick-cell", Placement: chat.Private}
	cellTaskControl   = play.Control[Cell]{Name: "class-cell-task", Placement: chat.Replace}
	reviewControl     = play.Control[Cell]{Name: "class-review", Placement: chat.Private}
	reviewTaskControl = play.Control[Cell]{Name: "class-review-task", Placement: chat.Replace}
	askMarkControl    = play.Control[Cell]{Name: "class-ask-mark", Placement: chat.Replace, OpensForm: true}
	markControl       = play.Control[Cell]{Name: "class-mark", Placement: chat.Replace}
	dropControl       = play.Control[dropping]{Name: "class-drop", Placement: chat.Replace}

	cellControl     = play.Control[Cell]{Name: play.RoomOnly + "class-cell", Placement: chat.Private}
	downloadControl = play.Control[string]{Name: play.RoomOnly + "class-download", Placement: chat.Private}

	matchControl   = play.Control[matching]{Name: "class-import-match", Placement: chat.Replace}
	skipRowControl = play.Control[matching]{Name: "class-import-skip", Placement: chat.Replace}
)

// Handlers are the commands, controls and jobs of every channel's class.
type Handlers struct {
	Rounds round.Handlers
}

// Routes returns the lines of the command table.
func (h Handlers) Routes() play.Routes {
	return play.Routes{
		Groups:   []play.Group{{Name: "class", About: "class.about"}},
		Commands: h.commands(),
		Controls: h.controls(),
	}
}

func (h Handlers) commands() []play.Command {
	name := play.Option{Name: "name", About: "class.option_name"}
	pupil := play.Option{Name: roster.PupilOption, About: "class.option_pupil", Required: true, Suggest: roster.Suggest}
	account := play.Option{Name: "member", About: "class.option_member", Required: true, Kind: chat.User}
	assignment := play.Option{
		Name: roundOption, About: "class.option_round", Required: true, Suggest: h.suggestAssignments,
	}
	mark := play.Option{Name: markOption, About: "class.option_mark", Required: true, Suggest: suggestMarks}
	file := play.Option{Name: paste.FileOption, About: "class.option_file", Required: true, Kind: chat.Upload}
	title := play.Option{Name: "title", About: "round.option_title"}
	return []play.Command{
		{Path: "class open", About: "class.about_open", Run: open, Options: []play.Option{name}},
		{Path: "class join", About: "class.about_join", Private: true, Run: here(invite)},
		{Path: "class roster", About: "class.about_roster", Private: true, Run: here(forTeacher(firstPage))},
		{Path: "class gradebook", About: "class.about_gradebook", Private: true, Run: here(h.gradebook)},
		{
			Path: "class mark", About: "class.about_mark", Private: true,
			Run: here(forTeacher(h.markTyped)), Options: []play.Option{pupil, assignment, mark},
		},
		{
			Path: "class link", About: "class.about_link", Private: true,
			Run: here(forTeacher(linkTyped)), Options: []play.Option{pupil, account},
		},
		{
			Path: "class import", About: "class.about_import", Private: true,
			Run: here(forTeacher(h.importFile)), Options: []play.Option{file, title},
		},
		{
			Path: "round drop", About: "class.about_drop", Private: true,
			Run: here(forTeacher(h.askToDrop)), Options: []play.Option{assignment},
		},
	}
}

func (h Handlers) controls() []play.ControlRoute {
	return []play.ControlRoute{
		roster.JoinControl.On(askName),
		enrolControl.On(enrol),
		rosterControl.On(turnPage),
		askRemoveControl.On(askToRemove),
		removeControl.On(remove),
		linkControl.On(linkAgreed),
		gradebookControl.On(named(h.gradebook)),
		askCloseControl.On(named(forTeacher(h.askToClose))),
		closeControl.On(named(forTeacher(closeClass))),

		askListControl.On(askList),
		listControl.On(named(forTeacher(receiveList))),
		idColumnControl.On(pickIDColumn),
		saveListControl.On(saveList),

		pickPupilControl.On(h.pupilPicked),
		pupilControl.On(h.pupilPage),
		pickCellControl.On(h.cellOfAssignment),
		roster.PickWorkControl.On(h.cellOfPupil),
		cellTaskControl.On(h.openCell),
		reviewControl.On(h.reviewCell),
		reviewTaskControl.On(h.reviewCell),
		askMarkControl.On(askMark),
		markControl.On(h.markSent),
		dropControl.On(drop),

		cellControl.On(h.openCell),
		downloadControl.On(named(forTeacher(h.download))),

		matchControl.On(h.answerWho),
		skipRowControl.On(h.answerWho),
	}
}
