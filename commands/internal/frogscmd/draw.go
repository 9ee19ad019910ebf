package frogscmd

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/frogs"
)

// title is left to a round, which has its own.
func title(v view) string {
	if v.Scored {
		return ""
	}
	return "**" + v.Say.Text("frogs.name") + "** · " + v.Name(0)
}

func finishedRows(v view) []chat.Row {
	buttons := []chat.Button{startButton(v.Say.Text("frogs.button_again"), v.State.Size, v.State.Mode)}
	if len(v.State.Turns) > 0 {
		buttons = append(buttons, v.Review())
	}
	return play.Rows(2, buttons...)
}

// drawGuessing draws a game in which the bot guesses.
func drawGuessing(v view) chat.Message {
	say, g := v.Say, v.State
	var message chat.Message
	var intro, status string
	switch {
	case g.cracked():
		status = say.Count("frogs.i_cracked", int64(len(g.Turns)), text.Str("code", g.last().Guess.String()))
	case v.Stopped:
		status = say.Text("frogs.stopped")
	case v.Over:
		status = say.Text("frogs.easy_to_miscount")
	case g.stuck():
		status = say.Text("frogs.stuck")
		message.Rows = play.Rows(2, play.Primary(v.Undo()), v.Asking(say.Text("frogs.button_reveal"), move{Kind: revealing}))
	default:
		if len(g.Turns) == 0 {
			intro = say.Text("frogs.think_of_code", text.Int("pegs", g.Size.Pegs), text.Int("colours", g.Size.Colours))
		}
		status = question(say, g)
		message.Rows = append(answerRows(v), chat.Row{Buttons: []chat.Button{
			play.DisabledIf(len(g.Turns) == 0, v.Undo()),
			whyControl.Button(say.Text("frogs.button_why"), botsGuess{v.Ref(), len(g.Turns)}),
		}})
	}
	if v.Over {
		message.Rows = finishedRows(v)
	}
	message.Text = text.Paragraphs(text.Lines(title(v), intro, guessingRows(say, g)), corrections(say, g), status)
	return message
}

func guessingRows(say text.Language, g game) string {
	lines := make([]string, len(g.Turns))
	for i, t := range g.Turns {
		lines[i] = rowLine(i, t.Row, " → "+say.Number(int64(t.Left)))
	}
	return text.Lines(lines...)
}

func question(say text.Language, g game) string {
	fitting := g.Size.Codes()
	if len(g.Turns) > 0 {
		fitting = g.last().Left
	}
	return text.Lines(
		say.Count("frogs.codes_fit", int64(fitting)),
		say.Text("frogs.my_guess", text.Int("number", len(g.Turns)+1), text.Str("guess", g.Pending.Guess.String())),
		marks(g.Pending.Guess),
		say.Text("frogs.question"),
		say.Text("frogs.legend"),
	)
}

// corrections names every row that does not match the code that the player revealed.
func corrections(say text.Language, g game) string {
	if g.Code.IsZero() {
		return ""
	}
	lines := []string{say.Text("frogs.your_code", text.Str("code", marks(g.Code)))}
	for i, t := range g.Turns {
		if right := frogs.Score(g.Code, t.Guess); right != t.Answer {
			lines = append(lines, say.Text("frogs.wrong_row",
				text.Int("row", i+1), text.Str("right", answerMarks(right)), text.Str("given", answerMarks(t.Answer))))
		}
	}
	if len(lines) == 1 {
		lines = append(lines, say.Text("frogs.all_right"))
	}
	return text.Lines(lines...)
}

// answerRows offers every possible answer: as buttons where they fit, otherwise in menus.
func answerRows(v view) []chat.Row {
	size := v.State.Size
	if size.Pegs > frogs.Classic.Pegs {
		return answerMenus(v)
	}
	rows := make([]chat.Row, size.Pegs)
	for _, a := range size.Answers() {
		button := v.Move(answerMarks(a), move{Kind: answering, Answer: a})
		if a == size.Win() {
			button.Style = chat.Primary
		}
		row := &rows[min(a.Frogs, size.Pegs-1)]
		row.Buttons = append(row.Buttons, button)
	}
	return rows
}

func answerMenus(v view) []chat.Row {
	const mostItems, fewFrogs = 25, 2
	answers := v.State.Size.Answers()
	menus := []*chat.Menu{v.MoveMenu("few", v.Say.Text("frogs.menu_answer"))}
	if len(answers) > mostItems {
		menus[0].Placeholder = v.Say.Text("frogs.menu_few")
		menus = append(menus, v.MoveMenu("many", v.Say.Text("frogs.menu_many")))
	}
	for _, a := range answers {
		menu := menus[len(menus)-1]
		if a.Frogs <= fewFrogs {
			menu = menus[0]
		}
		menu.Items = append(menu.Items, v.Item(answerMarks(a), move{Kind: answering, Answer: a}))
	}
	var rows []chat.Row
	for _, menu := range menus {
		rows = append(rows, chat.Row{Menu: menu})
	}
	return rows
}
