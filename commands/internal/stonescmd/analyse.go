package stonescmd

import (
	"fmt"
	"math/bits"
	"strconv"
	"strings"
	"unicode/utf8"

	"pondbot/commands/chat"
	"pondbot/commands/internal/picture"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/stones"
)

func analyse(c *play.Call) (chat.Reply, error) {
	position, remark, err := readRemarkedPosition(c, c.Text("position", ""))
	if err != nil {
		return chat.Reply{}, err
	}
	const longestID, roomForNotices = 100, 150
	rules := chosenRules(c)
	message := analysis(c, rules, position, chat.MaxText-roomForNotices-len(remark))
	message.Text = text.Paragraphs(remark, message.Text)
	if button := playControl.Button(c.Say.Text("stones.button_play_this"), setup{rules, stones.Perfect, position.String()}); len(button.ID) <= longestID {
		message.Rows = play.Rows(1, button)
	}
	return c.Reply(message)
}

// analysis says who wins, how and why, in a text of at most so many characters.
// What it has no room for goes into a file.
func analysis(c *play.Call, rules stones.Rules, p stones.Position, room int) chat.Message {
	say, wins := c.Say, rules.WinningMoves(p)
	strip := pairedStrip(rules, p, nil)
	strip.Title, strip.Caption = say.Text("stones.mover_loses"), say.Text("stones.no_winning_move")
	moves, conclusion := strip.Caption, say.Text("stones.why_zero")
	if len(wins) > 0 {
		best := rules.BestMove(p)
		strip.Title, strip.Caption = say.Text("stones.mover_wins"), say.Text("stones.winning_move", text.Str("move", arrow(best)))
		strip.Move = (*picture.Move)(&best)
		moves, conclusion = winningMoves(say, wins), whyItWins(say, rules, p, best)
	}
	verdict := "**" + strip.Title + "** · " + rulesName(say, rules)
	why := text.Lines(say.Text(text.Variant("stones.pairing_", rules)), pairTable(rules, p), conclusion)

	message := chat.Message{Text: text.Lines(verdict, drawStrip(p, nil), text.Paragraphs(moves, why), positionLine(say, p))}
	if utf8.RuneCountInString(message.Text) > room {
		message.Files = []chat.File{{Name: "stones.txt", Data: []byte(strings.NewReplacer("```", "", "`", "", "**", "").Replace(message.Text) + "\n")}}
		message.Text = text.Lines(verdict, strip.Caption, say.Text("stones.rest_attached"), positionLine(say, p))
	}
	return attach(c, message, strip)
}

func pairedStrip(rules stones.Rules, p stones.Position, move *stones.Move) picture.Strip {
	strip := stripOf(p, move)
	strip.Gaps = rules == stones.Sliding
	for _, pair := range rules.Pairs(p) {
		strip.Pairs = append(strip.Pairs, picture.Pair(pair))
	}
	return strip
}

func winningMoves(say text.Language, wins []stones.Move) string {
	var moves []string
	for _, move := range wins {
		moves = append(moves, "**"+arrow(move)+"**")
	}
	return say.Count("stones.winning_moves", int64(len(wins)), text.Str("moves", strings.Join(moves, ", ")))
}

// whyItWins works one winning move through, where there are few enough pairs to follow.
func whyItWins(say text.Language, rules stones.Rules, p stones.Position, move stones.Move) string {
	const mostPairs = 6
	why := say.Text("stones.why_not_zero")
	pairs := rules.Pairs(p.After(move))
	if len(pairs) > mostPairs {
		return why
	}
	var values []string
	for _, pair := range pairs {
		values = append(values, strconv.Itoa(pair.Value))
	}
	return why + " " + say.Text("stones.why_after", text.Str("move", arrow(move)), text.Str("values", say.List(values)))
}

// pairTable lists the pairs with their values in binary columns, and the XOR below.
// Where a row is too wide for a phone, its binary gets a line to itself.
func pairTable(rules stones.Rules, p stones.Position) string {
	type row struct {
		label string
		value int
	}
	var rows []row
	labelWidth, all := len("XOR"), 1
	for i, pair := range rules.Pairs(p) {
		label := fmt.Sprintf("%c: %d, %d", 'A'+i, pair.Left, pair.Right)
		if pair.Left < 0 {
			label = fmt.Sprintf("%c: %d", 'A'+i, pair.Right)
		}
		rows = append(rows, row{label, pair.Value})
		labelWidth, all = max(labelWidth, len(label)), all|pair.Value
	}
	digits, columns := len(strconv.Itoa(all)), bits.Len(uint(all))
	width := labelWidth + 2 + digits + len(" = ") + columns
	format := func(r row) string {
		if width > phoneColumns {
			return fmt.Sprintf("%s (%d)\n%0*b", r.label, r.value, columns, r.value)
		}
		return fmt.Sprintf("%-*s  %*d = %0*b", labelWidth, r.label, digits, r.value, columns, r.value)
	}
	var lines []string
	for _, r := range rows {
		lines = append(lines, format(r))
	}
	lines = append(lines, strings.Repeat("-", min(width, phoneColumns)), format(row{"XOR", rules.Value(p)}))
	return codeBlock(text.Lines(lines...))
}
