package view

import (
	"slices"

	"pondbot/commands/chat"
)

// stage is a chat.Stage for the templates.
type stage struct {
	chat.Stage
	Words []span
	// Lesson has the rules, and then the example.
	Lesson                   [][]block
	Best, Leaders, BestTeams []standing
	// Steps are the podium's.
	Steps []standing
	Green button
}

type standing struct {
	chat.Standing
	Who []span
}

func (c Card) stage() *stage {
	const podiumSteps = 3
	if c.Stage == nil {
		return nil
	}
	s := &stage{
		Stage:     *c.Stage,
		Words:     c.spans(c.Stage.Headline),
		Best:      c.standings(c.Stage.Winners),
		Leaders:   c.standings(c.Stage.Table),
		BestTeams: c.standings(c.Stage.Teams),
		Green:     buttonOf(c.Stage.Next),
	}
	rules := c.blocks(c.Stage.Rules)
	if i := slices.IndexFunc(rules, func(b block) bool { return b.Is == "divider" }); i >= 0 {
		s.Lesson = [][]block{rules[:i], rules[i+1:]}
	} else if rules != nil {
		s.Lesson = [][]block{rules[:1], rules[1:]}
	}
	if s.Phase == chat.Podium {
		ranked := &s.Leaders
		if s.BestTeams != nil {
			ranked = &s.BestTeams
		}
		s.Steps = (*ranked)[:min(len(*ranked), podiumSteps)]
		*ranked = (*ranked)[len(s.Steps):]
	}
	return s
}

func (c Card) standings(all []chat.Standing) (standings []standing) {
	for _, each := range all {
		standings = append(standings, standing{each, c.spans(each.Name)})
	}
	return standings
}

// Projector is the whole shared screen. It names the members only while it has no stage:
// beside the winners, they would tell who failed.
func (l *Language) Projector(c Card, invitation Invitation) string {
	const mostNames = 60
	screen := struct {
		drawnCard
		Invitation  Invitation
		Names       []string
		Count, More int
	}{drawnCard: c.drawn(), Invitation: invitation}
	if c.Stage == nil {
		pupils := c.Seats.Pupils()
		screen.Count = len(pupils)
		screen.More = max(0, len(pupils)-mostNames)
		for _, seat := range pupils[screen.More:] {
			screen.Names = append(screen.Names, seat.Name)
		}
	}
	return draw(l, "projector", screen)
}
