// Package community is what brings a server back each day: /daily and its post, /setup and /profile.
package community

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/scheduler"
	"pondbot/commands/internal/show"
)

var (
	dailyControl = play.Control[play.None]{Name: "daily", Placement: chat.Private}
	// shareControl carries the ID of a board.
	shareControl   = play.Control[string]{Name: "daily-share"}
	setControl     = play.Control[setting]{Name: "setup-set", Placement: chat.Replace}
	pageControl    = play.Control[page]{Name: "setup-page", Placement: chat.Replace}
	askZoneControl = play.Control[play.None]{Name: "setup-ask-zone", Placement: chat.Replace, OpensForm: true}
	showOffControl = play.Control[play.None]{Name: "profile-share"}
)

const colour = show.PondGreen

// Handlers are the commands, controls and jobs of every community.
type Handlers struct{ Games puzzle.Games }

// Routes returns the lines of the command table.
func (h Handlers) Routes() play.Routes {
	whose := []play.Option{{Name: "member", About: "profile.option_member", Kind: chat.User}}
	return play.Routes{
		Commands: []play.Command{
			{Path: "daily", About: "daily.about", Private: true, Run: h.playDaily},
			{Path: "profile", About: "profile.about", Private: true, Run: h.profileTyped, Options: whose},
			{Path: "setup", About: "setup.about", Private: true, Run: h.setupTyped},
		},
		Controls: []play.ControlRoute{
			dailyControl.On(play.WithoutArguments(h.playDaily)),
			shareControl.On(h.share),
			showOffControl.On(play.WithoutArguments(h.showOff)),
			setControl.On(h.set),
			pageControl.On(h.panel),
			askZoneControl.On(play.WithoutArguments(askZone)),
		},
	}
}

// AddTasks adds what its jobs do.
func (h Handlers) AddTasks(tasks *scheduler.Tasks) {
	tasks.Posts[postJob] = h.dailyPost
	tasks.Bulk = postJob
}
