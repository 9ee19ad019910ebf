package e2e

import (
	"pondbot/bot/discord/internal/testing/loopback"
	"pondbot/bot/discord/internal/testing/player"
)

// keepMarks pastes a list, does homework with two tasks, and goes through what a teacher can do with its mark.
func (m *monkey) keepMarks() {
	m.arrive()
	invitation := m.slash(m.who, "class open")
	const list = "1001\te@example.org\tEva\n1002\tj@example.org\tJan"
	m.follow(m.fill(m.slash(m.who, "class roster"), "class-ask-list", list), "class-list-ids", "class-list-save")
	m.fill(invitation, "class-join", "1001")

	card := m.inSight(m.slash(m.who, "round start", "game:kuru", "count:2"))[1]
	m.follow(card, "round-play", "ask-give-up", "give-up", "round-next-task", "ask-give-up", "give-up")
	result := m.inSight(m.slash(m.who, "round close"))[1]
	m.follow(result, "round-review", "round-review-task")
	m.follow(result, "round-solution", "round-solution-task")

	work := m.follow(m.slash(m.who, "class roster"), "class-pick-pupil", "class-pick-cell", "class-cell-task")
	m.follow(work, "class-review", "class-review-task")
	m.fill(work, "class-ask-mark", "50")
	m.follow(m.slash(m.who, "class roster"), "class-pick-pupil", "class-ask-remove", "class-remove")

	judged := loopback.File{Name: "marks.csv", Data: []byte("pupil,score\nnobody,1\nhonza,2\n")}
	question := m.await(m.discord.Slash(m.who, "class import", loopback.Option{Name: "file", File: judged}))
	m.follow(question, "class-import-skip", "class-import-match")
	m.follow(m.slash(m.who, "round drop", "round:1"), "class-drop")
	link := func(pupil string) loopback.Message {
		return m.await(m.discord.Slash(m.who, "class link",
			loopback.Option{Name: "pupil", Value: pupil}, loopback.Option{Name: "member", Member: player2}))
	}
	m.follow(link("Jan"), "class-pupil")
	m.follow(link("Eva"), "class-link")
}

// fill presses a control of some kind, and sends its form with one value.
func (m *monkey) fill(shown loopback.Message, kind, value string) loopback.Message {
	opener := m.discord.Use(m.who, shown, m.controlOfKind(shown, kind))
	answer, err := player.Await(opener)
	m.check(err)
	m.pressed[kind] = true
	m.pressed[m.kindOf(answer.Form.ID)] = true
	return m.await(opener.Submit(value))
}
