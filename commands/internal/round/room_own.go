package round

import (
	"slices"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
)

// This file draws what the caller alone sees under a room's stage.

func (t table) ownLine(c *play.Call) show.Part {
	for _, row := range t.rows {
		if row.Member.ID == c.Member.ID {
			points := text.Str("points", pointsOf(c.Say, row))
			return show.Text(c.Say.Text("stage.your_place", text.Int("place", row.Place), points))
		}
	}
	return nil
}

func (h Handlers) ownOutcome(say text.Language, r Round, own Result) show.Part {
	switch {
	case !r.Closed && own.Done:
		return show.Text(say.Text("round.wait_for_results"))
	case !r.Closed || r.Skipped:
		return nil
	case r.isHomework():
		effort := text.Facts(r.tasksSolved(say, own), h.game(r).Info().Tries(say, own.Tries))
		return show.Text(r.stateMark(own) + " " + effort)
	case !own.Solved:
		return show.Text(say.Text("stage.you_missed"))
	}
	tries := text.Str("tries", h.game(r).Info().Tries(say, own.Tries))
	return show.Text(say.Text("stage.you_solved", tries, text.Int("points", own.Points)))
}

func (h Handlers) playersButtons(c *play.Call, r Round, own Result, played bool) show.Part {
	say := c.Say
	switch r.phase() {
	case chat.Briefing:
		return show.If(!mayHost(c, r.Host) && !r.Night.Auto, show.Small(say.Text("stage.get_ready")))
	case chat.Playing:
		enter := PlayButton(say, r.ID)
		if played {
			enter.Label = say.Text("stage.button_my_board")
		}
		if own.Done || mayHost(c, r.Host) {
			enter.Style = chat.Plain
		}
		return show.Buttons(enter, h.game(r).Info().RulesButton(say))
	case chat.Results, chat.Podium:
	}
	afterwards := slices.DeleteFunc(afterwardsButtons(say, r.ID), func(b chat.Button) bool {
		return !played && play.ControlName(b.ID) == reviewControl.Name
	})
	return show.Buttons(append(afterwards, show.Only(r.showsTable(), tableButton(say, r)))...)
}

func hostsButtons(say text.Language, r Round) show.Part {
	begun := !r.inBriefing()
	return show.Buttons(
		show.Only(begun, progressControl.Button(say.Text("round.button_progress"), r.ID)),
		show.Only(begun, exportControl.Button(say.Text("round.button_export"), r.ID)),
		show.Only(!r.Closed && r.nextStep() == "", closeButton(say, r)),
		show.Only(r.Current && !r.Closed, stepButton(say, r, skip)),
		show.Only(r.Current, stepButton(say, r, end)),
	)
}
