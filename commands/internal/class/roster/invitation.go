package roster

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
)

// Chalk is the colour of a class's messages.
const Chalk chat.Colour = 0x4f9fd9

// Joining has the round that the pupil was on their way to, if any.
type Joining struct{ Class, Round string }

// JoinControl opens the form for a pupil's name.
var JoinControl = play.Control[Joining]{Name: "class-join", Placement: chat.Private, OpensForm: true}

// Invitation has the only Join button, so nobody joins without having been told what that means.
func (class Class) Invitation(c *play.Call, roundID string) chat.Message {
	lead := c.Say.Text("class.invitation")
	if roundID != "" {
		lead = c.Say.Text("class.join_first")
	}
	join := JoinControl.Button(c.Say.Text("class.button_join"), Joining{class.ID, roundID})
	return show.Message(Chalk, class.Heading(c.Say), show.Text(lead), WhatIsKept(c), show.Buttons(show.Primary(join)))
}

// WhatIsKept tells a pupil what their teacher will see, and for how long.
func WhatIsKept(c *play.Call) show.Part {
	return append(show.Divider(), show.Text(c.Say.Text("class.terms", text.Int("months", play.KeptMonths)))...)
}

// Heading is the class's name.
func (class Class) Heading(say text.Language) show.Part {
	if class.Name == "" {
		return show.Heading("🎓 " + say.Text("class.title"))
	}
	return show.Heading("🎓 " + text.Verbatim(class.Name))
}

// LastDay fills {when} with the time at which the class expires.
func (class Class) LastDay(c *play.Call) text.Arg {
	return text.Str("when", text.Date(class.Until.In(c.Settings.Zone())))
}
