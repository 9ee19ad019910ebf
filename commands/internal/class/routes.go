// Package class has a channel's class: joining it, its roster and its gradebook.
package class

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/class/roster"
	"pondbot/commands/internal/paging"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/round"
)

// Each control names its class, so that an old one does nothing to the channel's next.
var (
	enrolControl     = play.Control[roster.Joining]{Name: "class-enrol", Placement: chat.Private}
	rosterControl    = play.Control[paging.Page]{Name: "class-roster", Placement: chat.Replace}
	gradebookControl = play.Control[string]{Name: "class-gradebook", Placement: chat.Private}
	askRemoveControl = play.Control[string]{Name: "class-ask-remove", Placement: chat.Replace}
	removeControl    = play.Control[rosterLine]{Name: "class-remove", Placement: chat.Replace}
	askCloseControl  = play.Control[string]{Name: "class-ask-close", Placement: chat.Private}
	closeControl     = play.Control[string]{Name: "class-close", Placement: chat.Private}
)

// Handlers are the commands and controls of every channel's class.
type Handlers struct {
	Rounds round.Handlers
}

// Routes returns the lines of the command table.
func (h Handlers) Routes() play.Routes {
	name := play.Option{Name: "name", About: "class.option_name"}
	return play.Routes{
		Groups: []play.Group{{Name: "class", About: "class.about"}},
		Commands: []play.Command{
			{Path: "class open", About: "class.about_open", Run: open, Options: []play.Option{name}},
			{Path: "class join", About: "class.about_join", Private: true, Run: here(invite)},
			{Path: "class roster", About: "class.about_roster", Private: true, Run: here(forTeacher(firstPage))},
			{Path: "class gradebook", About: "class.about_gradebook", Private: true, Run: here(forTeacher(h.gradebook))},
		},
		Controls: []play.ControlRoute{
			roster.JoinControl.On(askName),
			enrolControl.On(enrol),
			rosterControl.On(turnPage),
			askRemoveControl.On(named(forTeacher(askToRemove))),
			removeControl.On(remove),
			gradebookControl.On(named(forTeacher(h.gradebook))),
			askCloseControl.On(named(forTeacher(h.askToClose))),
			closeControl.On(named(forTeacher(closeClass))),
		},
	}
}
