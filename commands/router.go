package commands

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
)

// route is where a request leads.
type route struct {
	chat.Plan
	options []play.Option
	// privateWith names an option that makes the reply private.
	privateWith string
	run         play.Handler
}

func (r route) suggest(c *play.Call) []chat.Item {
	for _, option := range r.options {
		if option.Name == c.Completing && option.Suggest != nil {
			return option.Suggest(c, c.Text(option.Name, ""))
		}
	}
	return nil
}

type router struct {
	commands, controls map[string]route
}

// unknownRoute takes what a newer release, or an edited script, may send.
var unknownRoute = route{
	Plan: chat.Plan{Name: "unknown", Placement: chat.Private},
	run:  func(c *play.Call) (chat.Reply, error) { return chat.Reply{}, c.Malformed() },
}

func newRouter(all []play.Routes) router {
	r := router{commands: map[string]route{}, controls: map[string]route{}}
	for _, routes := range all {
		for _, command := range routes.Commands {
			plan := chat.Plan{Name: command.Path, MayOpenForm: command.OpensForm}
			if command.Private {
				plan.Placement = chat.Private
			}
			r.commands[command.Path] = route{plan, command.Options, command.PrivateWith, command.Run}
		}
		for _, control := range routes.Controls {
			plan := chat.Plan{Name: control.Name, Placement: control.Placement, MayOpenForm: control.OpensForm}
			r.controls[control.Name] = route{Plan: plan, run: control.Run}
		}
	}
	return r
}

func (r router) find(request chat.Request) route {
	found, known := r.commands[request.Command]
	if request.Control != "" {
		found, known = r.controls[play.ControlName(request.Control)]
	}
	if !known {
		return unknownRoute
	}
	for _, option := range request.Options {
		found.MayOpenForm = false
		if option.Name == found.privateWith {
			found.Placement = chat.Private
		}
	}
	// The bot's own posts are puzzles for everybody, which a public solution would spoil.
	if len(request.Target.Controls) > 0 {
		found.Placement = chat.Private
	}
	return found
}
