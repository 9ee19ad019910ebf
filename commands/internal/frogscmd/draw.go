package frogscmd

import (
	"strconv"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/frogs"
)

func draw(c *play.Call, b board) chat.Message {
	if b.State.Mode == botGuesses {
		return drawGuessing(c.Say, b)
	}
	return drawCracking(c.Say, b, padView{})
}

func title(say text.Language, b board) string {
	return "**" + say.Text("frogs.name") + "** · " + b.Name(say, 0)
}

func sizeArgs(size frogs.Size) []text.Arg {
	return []text.Arg{text.Int("pegs", size.Pegs), text.Int("colours", size.Colours)}
}

func finishedRows(say text.Language, b board) []chat.Row {
	buttons := []chat.Button{startButton(say.Text("frogs.button_again"), b.State.Size, b.State.Mode)}
	if len(b.State.Turns) > 0 {
		buttons = append(buttons, chat.Button{ID: b.Control(reviewControl), Label: say.Text("frogs.button_review")})
	}
	return play.Rows(2, buttons...)
}

// drawGuessing draws a game in which the bot guesses.
func drawGuessing(say text.Language, b board) chat.Message {
	g := b.State
	var message chat.Message
	var intro, status string
	switch {
	case g.cracked():
		status = say.Count("frogs.i_cracked", int64(len(g.Turns)), text.Str("code", g.last().Guess.String()))
	case b.Stopped:
		status = say.Text("frogs.stopped")
	case b.Over:
		status = say.Text("frogs.easy_to_miscount")
	case g.stuck():
		status = say.Text("frogs.stuck")
		message.Rows = play.Rows(2,
			chat.Button{ID: b.Control(undoControl), Label: say.Text("frogs.button_undo"), Style: chat.Primary},
			chat.Button{ID: b.Control(askCodeControl), Label: say.Text("frogs.button_reveal")})
	default:
		if len(g.Turns) == 0 {
			intro = say.Text("frogs.think_of_code", sizeArgs(g.Size)...)
		}
		status = question(say, g)
		message.Rows = append(answerRows(say, b), chat.Row{Buttons: []chat.Button{
			{ID: b.Control(undoControl), Label: say.Text("frogs.button_undo"), Disabled: len(g.Turns) == 0},
			{ID: b.Control(whyControl, strconv.Itoa(len(g.Turns))), Label: say.Text("frogs.button_why")},
		}})
	}
	if b.Over {
		message.Rows = finishedRows(say, b)
	}
	message.Text = text.Paragraphs(text.Lines(title(say, b), intro, guessingRows(say, g)), corrections(say, g), status)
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
func answerRows(say text.Language, b board) []chat.Row {
	size := b.State.Size
	if size.Pegs > frogs.Classic.Pegs {
		return answerMenus(say, b)
	}
	rows := make([]chat.Row, size.Pegs)
	for _, a := range size.Answers() {
		button := chat.Button{ID: b.Control(answerControl, answerDigits(a)), Label: answerMarks(a)}
		if a == size.Win() {
			button.Style = chat.Primary
		}
		row := &rows[min(a.Frogs, size.Pegs-1)]
		row.Buttons = append(row.Buttons, button)
	}
	return rows
}

func answerMenus(say text.Language, b board) []chat.Row {
	const mostItems, fewFrogs = 25, 2
	answers := b.State.Size.Answers()
	menus := []*chat.Menu{{ID: b.Control(answerControl, "few"), Placeholder: say.Text("frogs.menu_answer")}}
	if len(answers) > mostItems {
		menus[0].Placeholder = say.Text("frogs.menu_few")
		menus = append(menus, &chat.Menu{ID: b.Control(answerControl, "many"), Placeholder: say.Text("frogs.menu_many")})
	}
	for _, a := range answers {
		menu := menus[len(menus)-1]
		if a.Frogs <= fewFrogs {
			menu = menus[0]
		}
		menu.Items = append(menu.Items, chat.Item{Value: answerDigits(a), Label: answerMarks(a)})
	}
	var rows []chat.Row
	for _, menu := range menus {
		rows = append(rows, chat.Row{Menu: menu})
	}
	return rows
}
