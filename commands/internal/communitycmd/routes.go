// Package communitycmd is what brings a server back each day: /daily and its post, /setup and /profile.
package communitycmd

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/history"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/scheduler"
	"pondbot/commands/internal/show"
)

var (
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
	return play.Routes{
		Commands: []play.Command{
			{Path: "daily", About: "daily.about", Private: true, Run: h.playDaily},
			{Path: "profile", About: "profile.about", Private: true, Run: h.profileTyped, Options: []play.Option{
				{Name: "member", About: "profile.option_member", Kind: chat.User},
			}},
			{Path: "setup", About: "setup.about", Private: true, Run: func(c *play.Call) (chat.Reply, error) { return h.panel(c, postPage) }},
		},
		Controls: []play.ControlRoute{
			puzzle.DailyControl.On(play.WithoutArguments(h.playDaily)), showOffControl.On(play.WithoutArguments(h.showOff)),
			setControl.On(h.set), pageControl.On(h.panel), askZoneControl.On(play.WithoutArguments(askZone)),
		},
	}
}

// AddTasks adds what its jobs do.
func (h Handlers) AddTasks(tasks *scheduler.Tasks) {
	tasks.Posts[history.DailyPostJob], tasks.Bulk = h.dailyPost, history.DailyPostJob
}
