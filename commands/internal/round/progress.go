package round

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/class/roster"
	"pondbot/commands/internal/paging"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
)

// classOf is empty for a round outside a class, and for anybody but a moderator.
func classOf(c *play.Call, r Round) (roster.Roster, error) {
	if r.Class == "" || !c.Moderator {
		return roster.Roster{}, nil
	}
	return roster.Load(c)
}

// progress shows a moderator a class's pupils by the names that they joined with.
func (h Handlers) progress(c *play.Call, r Round) (chat.Reply, error) {
	const nameLength = 20 // so that thirty fit a phone
	others, err := play.Read(c, r.allResults)
	if err != nil {
		return chat.Reply{}, err
	}
	class, err := classOf(c, r)
	if err != nil {
		return chat.Reply{}, err
	}
	var results []Result
	var boards []chat.Item
	var absent []string
	for _, pupil := range class.Present() {
		name := pupil.ShortLabel(nameLength)
		i := slices.IndexFunc(others, func(result Result) bool { return result.Line == pupil.Number })
		if i < 0 {
			absent = append(absent, text.Verbatim(name))
			continue
		}
		result := others[i]
		others = slices.Delete(others, i, i+1)
		result.Player = chat.Member{Name: name} // with an ID, a front end would show the nickname
		result.Namesake = false
		results = append(results, result)
		boards = append(boards, chat.Item{Value: pupil.Value(), Label: r.stateMark(result) + " " + pupil.Label()})
	}
	say := c.Say
	return c.Reply(h.game(r).Info().Message(
		h.title(say, r),
		show.Text(cmp.Or(headCount(say, r), say.Text("round.nobody_yet"))),
		h.states(say, r, append(results, others...), absent),
		pupilMenus(say, r, boards),
	))
}

// states has a line for each player or, to fit a whole class on a phone, for each state.
func (h Handlers) states(say text.Language, r Round, results []Result, absent []string) show.Part {
	var lines, groups []string
	if len(results)+len(absent) > paging.Lines {
		groups = byState(say, r, results)
	} else {
		for _, result := range results {
			lines = append(lines, h.stateLine(say, r, result))
		}
	}
	if absent != nil {
		notBegun := say.Text("class.not_begun", text.Int("count", len(absent)))
		groups = append(groups, text.Bold(notBegun), strings.Join(absent, ", "))
	}
	grouped := show.OrFile("progress.txt", show.Small(groups...))
	return append(show.Text(lines...), show.If(groups != nil, show.Divider(), grouped)...)
}

func byState(say text.Language, r Round, results []Result) (lines []string) {
	names := map[string][]string{}
	for _, result := range results {
		mark := r.stateMark(result)
		names[mark] = append(names[mark], playerName(say, result))
	}
	for _, mark := range slices.Sorted(maps.Keys(names)) {
		lines = append(lines, text.Bold(mark+" "+strconv.Itoa(len(names[mark]))), strings.Join(names[mark], ", "))
	}
	return lines
}

func pupilMenus(say text.Language, r Round, pupils []chat.Item) (menus show.Part) {
	const perMenu = 25
	for items := range slices.Chunk(pupils, perMenu) {
		id := roster.PickWorkControl.ID(roster.MenuOf{Assignment: r.ID, Number: len(menus)})
		menu := &chat.Menu{ID: id, Items: items, Placeholder: say.Text("class.pick_board")}
		if first := len(menus)*perMenu + 1; len(pupils) > perMenu {
			menu.Placeholder += " " + strconv.Itoa(first) + "–" + strconv.Itoa(first+len(items)-1)
		}
		menus = append(menus, show.Menu(menu)...)
	}
	return menus
}
