package roundcmd

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/classcmd"
	"pondbot/commands/internal/history"
	"pondbot/commands/internal/paging"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/rounds"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
)

// pupilMenu is one of the menus that a class's pupils are spread over.
type pupilMenu struct {
	Round  string
	Number int
}

// progress shows a moderator a class's pupils by the names that they joined with.
func (h Handlers) progress(c *play.Call, r rounds.Round) (chat.Reply, error) {
	const nameLength = 20 // so that thirty fit a phone
	results, err := h.results(c, r)
	var class classcmd.Roster
	if err == nil && c.Moderator {
		class, err = classcmd.Of(c, r)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	var pupils []history.Result
	var boards []chat.Item
	var absent []string
	for _, pupil := range class.Present() {
		i := slices.IndexFunc(results, func(result history.Result) bool { return result.Player.ID == pupil.ID })
		name := text.Clip(pupil.KnownAs, nameLength)
		if i < 0 {
			absent = append(absent, text.Verbatim(name))
			continue
		}
		result := results[i]
		result.Player.Name, result.Namesake = name, false
		pupils, results = append(pupils, result), slices.Delete(results, i, i+1)
		boards = append(boards, chat.Item{Value: pupil.ID, Label: rounds.StateMark(r, result) + " " + pupil.KnownAs})
	}
	say := c.Say
	var lines, groups []string
	if results = append(pupils, results...); len(results)+len(absent) > paging.Lines {
		groups = byState(say, r, results)
	} else {
		for _, result := range results {
			lines = append(lines, h.stateLine(say, r, result))
		}
	}
	if absent != nil {
		groups = append(groups, text.Bold(say.Text("class.not_begun", text.Int("count", len(absent)))), strings.Join(absent, ", "))
	}
	return c.Reply(h.game(r).Info().Message(h.title(say, r), show.Text(cmp.Or(headCount(say, r), say.Text("round.nobody_yet"))),
		show.Text(lines...), show.If(groups != nil, show.Divider(), show.OrFile("progress.txt", show.Small(groups...))), pupilMenus(say, r, boards)))
}

// byState fits a whole class on a phone: for each state a count, and then the names.
func byState(say text.Language, r rounds.Round, results []history.Result) (lines []string) {
	names := map[string][]string{}
	for _, result := range results {
		mark := rounds.StateMark(r, result)
		names[mark] = append(names[mark], playerName(say, result))
	}
	for _, mark := range slices.Sorted(maps.Keys(names)) {
		lines = append(lines, text.Bold(mark+" "+strconv.Itoa(len(names[mark]))), strings.Join(names[mark], ", "))
	}
	return lines
}

func pupilMenus(say text.Language, r rounds.Round, pupils []chat.Item) (menus show.Part) {
	const perMenu = 25
	for items := range slices.Chunk(pupils, perMenu) {
		placeholder := say.Text("class.pick_board")
		if first := len(menus)*perMenu + 1; len(pupils) > perMenu {
			placeholder += " " + strconv.Itoa(first) + "–" + strconv.Itoa(first+len(items)-1)
		}
		menus = append(menus, show.Menu(&chat.Menu{ID: pickPupilControl.ID(pupilMenu{r.ID, len(menus)}), Placeholder: placeholder, Items: items})...)
	}
	return menus
}

func (h Handlers) pupilBoard(c *play.Call, menu pupilMenu) (chat.Reply, error) {
	return h.showPupil(c, playerIn{menu.Round, c.Value(0)}, func(r rounds.Round, result history.Result) (chat.Message, error) {
		review := pupilReviewControl.Button(c.Say.Text("game.button_review"), playerIn{r.ID, result.Player.ID})
		return show.AboveSmallPrint(h.game(r).DrawResult(c, result), show.Buttons(review)), nil
	})
}

func (h Handlers) pupilReview(c *play.Call, wanted playerIn) (chat.Reply, error) {
	return h.showPupil(c, wanted, func(r rounds.Round, result history.Result) (chat.Message, error) {
		return h.game(r).ReviewResult(c, result)
	})
}

// showPupil shows a moderator the work of somebody who has joined the round's class, and so was told of that.
func (h Handlers) showPupil(c *play.Call, wanted playerIn, draw func(rounds.Round, history.Result) (chat.Message, error)) (chat.Reply, error) {
	if err := c.NeedModerator(); err != nil {
		return chat.Reply{}, err
	}
	return h.onNamed(func(c *play.Call, r rounds.Round) (chat.Reply, error) {
		class, err := classcmd.Of(c, r)
		if err != nil {
			return chat.Reply{}, err
		}
		pupil, joined := class.Pupil(wanted.Member)
		result, played, err := resultOf(c, r, wanted.Member)
		if err == nil && (!joined || !played) {
			err = c.Refuse("class.no_such_pupil")
		}
		if err != nil {
			return chat.Reply{}, err
		}
		message, err := draw(r, result)
		if err != nil {
			return chat.Reply{}, err
		}
		whose := text.Facts(rounds.StateMark(r, result)+" "+text.Bold(text.Verbatim(pupil.KnownAs)), text.Verbatim(h.label(c.Say, r)))
		return c.Reply(show.Above(show.Small(whose), message))
	})(c, wanted.Round)
}
