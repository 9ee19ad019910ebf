package cards

import (
	"context"

	"pondbot/commands/chat"
	"pondbot/commands/internal/picture"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/cards"
)

func (t teller) tablePicture(p cards.Position, last cards.Move) chat.File {
	var hands [2]picture.Pile
	for player, hand := range p.Hands {
		hands[player] = picture.Pile{Label: cards.Player(player).String(), Cards: hand}
	}
	table := picture.Pile{Label: t.say.Text("cards.table"), Cards: p.Table}
	hands[last.Player].Fresh = len(last.Taken)
	if p.Moves > 0 && len(last.Taken) == 0 {
		table.Fresh = 1
	}
	drawn := picture.Cards{
		A: hands[cards.A], Table: table, B: hands[cards.B], Face: t.face,
	}
	return chat.File{Name: "table.png", Data: drawn.PNG(), Alt: t.plain(p)}
}

// chart shows both hands over time. Of a loop it shows the first laps, as the rest are the same.
func (t teller) chart(ctx context.Context, deal cards.Deal, result cards.Result) (chat.File, error) {
	const (
		points = 119
		laps   = 3
	)
	chart := picture.Chart{
		A: cards.A.String(), B: cards.B.String(), Moves: t.say.Text("cards.chart_moves"),
	}
	last := result.Moves
	if loop := result.Loop; loop != nil {
		chart.Loop = t.say.Text("cards.chart_loop")
		chart.LoopStart = loop.Start
		last = loop.Start + laps*loop.Length
		if deal.Moves != cards.ToTheEnd {
			last = min(last, deal.Moves)
		}
	}
	samples, err := deal.History(ctx, last, points)
	if err != nil {
		return chat.File{}, err
	}
	for _, sample := range samples {
		point := picture.Sample{Move: sample.Move, A: sample.Sizes[cards.A], B: sample.Sizes[cards.B]}
		chart.Samples = append(chart.Samples, point)
	}
	first, final := chart.Samples[0], chart.Samples[len(samples)-1]
	alt := t.say.Text("cards.alt_chart", text.Str("last", t.say.Number(last)),
		text.Int("a_first", first.A), text.Int("a_last", final.A),
		text.Int("b_first", first.B), text.Int("b_last", final.B))
	return chat.File{Name: "hands.png", Data: chart.PNG(), Alt: alt}, nil
}

func showChart(c *play.Call, id string) (chat.Reply, error) {
	if err := info.BarSolvers(c); err != nil {
		return chat.Reply{}, err
	}
	r, err := replays.Find(c, id)
	if err != nil {
		return chat.Reply{}, err
	}
	var chart chat.File
	err = simulate(c.Request, r.deal(), func(result cards.Result) (err error) {
		chart, err = tell(c.Say, r.deal()).chart(c.Context, r.deal(), result)
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(info.Message(info.Heading(c.Say.Text("cards.chart_title")), show.Files(chart)))
}
