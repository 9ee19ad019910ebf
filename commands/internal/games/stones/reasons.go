package stones

import (
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"pondbot/commands/internal/text"
	"pondbot/engine/stones"
)

// This file words how a move is found, a thought to a page. It takes no knowledge of binary:
// numbers are split into parts, which are powers of two.

// reasons are the pages that lead to a step's move. Only the last one names it.
func reasons(say text.Language, t stones.Task, step stones.Step) []string {
	pairs := t.Rules.Pairs(step.Before)
	move := text.Str("move", arrow(step.Move))
	if isTooLongToTell(pairs) {
		return []string{say.Text("stones.reason_only_move", move)}
	}
	switch step.Idea {
	case stones.Follow:
		return []string{say.Text("stones.reason_follow", text.Int("steps", step.Move.Steps()), move)}
	case stones.MendPair, stones.NewPartner:
		return []string{mates(say, pairs), worths(say, pairs), oddParts(say, pairs), jump(say, step)}
	}
	var pages []string
	if _, needed := t.Pairing(); needed {
		pages = append(pages, gaps(say, pairs))
	}
	switch step.Idea {
	case stones.Close:
		return append(pages, say.Text("stones.idea_close", move))
	case stones.Equalise:
		return append(pages, say.Text("stones.idea_equal", move))
	}
	return append(pages, oddParts(say, pairs), slide(say, pairs, step))
}

// isTooLongToTell is for a host's task whose sums would not fit a phone.
func isTooLongToTell(pairs []stones.Pair) bool {
	const (
		mostPairs    = 5
		largestValue = 63
	)
	isLarge := func(pair stones.Pair) bool { return pair.Value > largestValue }
	return len(pairs) > mostPairs || slices.ContainsFunc(pairs, isLarge)
}

func isAlone(pair stones.Pair) bool { return pair.Left < 0 }

// pairName gives a pair's squares, or the one of a stone that is alone.
func pairName(pair stones.Pair) string {
	if isAlone(pair) {
		return text.Code(strconv.Itoa(pair.Right))
	}
	return text.Code(strconv.Itoa(pair.Left) + "\u00a0" + strconv.Itoa(pair.Right))
}

// valued lists pairs with their values.
func valued(pairs []stones.Pair) string {
	var items []string
	for _, pair := range pairs {
		items = append(items, pairName(pair)+":\u00a0"+text.Bold(strconv.Itoa(pair.Value)))
	}
	return text.Facts(items...)
}

func gaps(say text.Language, pairs []stones.Pair) string {
	var alone string
	if isAlone(pairs[0]) {
		alone = say.Text("stones.reason_lone_gap", text.Int("square", pairs[0].Right))
	}
	return text.Lines(text.Join(" ", say.Text("stones.reason_gaps"), alone), valued(pairs))
}

// mates names the pairs in the order in which they are found.
func mates(say text.Language, pairs []stones.Pair) string {
	halvings := func(pair stones.Pair) int { return bits.TrailingZeros(uint(pair.Right - pair.Left)) }
	couples := slices.DeleteFunc(slices.Clone(pairs), isAlone)
	slices.SortStableFunc(couples, func(a, b stones.Pair) int { return halvings(b) - halvings(a) })
	var items []string
	for _, pair := range couples {
		distance := text.Int("distance", pair.Right-pair.Left)
		items = append(items, say.Text("stones.reason_apart", text.Str("pair", pairName(pair)), distance))
	}
	if isAlone(pairs[0]) {
		items = append(items, say.Text("stones.reason_alone", text.Str("stone", pairName(pairs[0]))))
	}
	return text.Lines(say.Text("stones.reason_mates"), text.Facts(items...))
}

func worths(say text.Language, pairs []stones.Pair) string {
	lines := []string{say.Text("stones.reason_worths")}
	for _, pair := range pairs {
		value := text.Bold(strconv.Itoa(pair.Value))
		if isAlone(pair) {
			lines = append(lines, say.Text("stones.reason_lone_worth", text.Str("stone", pairName(pair)))+" "+value)
			continue
		}
		sum := "(" + xor(pair.Left, pair.Right) + ") − 1 = " + strconv.Itoa(pair.Value+1) + " − 1 = "
		lines = append(lines, sum+value)
	}
	return text.Lines(lines...)
}

func xor(a, b int) string { return strconv.Itoa(a) + " XOR " + strconv.Itoa(b) }

// partsOf lists the powers of two that add up to a number, the largest first.
func partsOf(n int) (parts []string) {
	for n > 0 {
		parts = append(parts, strconv.Itoa(largestPart(n)))
		n -= largestPart(n)
	}
	return parts
}

func largestPart(n int) int { return 1 << (bits.Len(uint(n)) - 1) }

// split writes a number with its parts, as "13 = 8+4+1".
func split(n int) string {
	parts := partsOf(n)
	if len(parts) <= 1 {
		return strconv.Itoa(n)
	}
	return strconv.Itoa(n) + "\u00a0=\u00a0" + strings.Join(parts, "+")
}

func xorOf(pairs []stones.Pair) (xor int) {
	for _, pair := range pairs {
		xor ^= pair.Value
	}
	return xor
}

// xorSum writes xorOf out, as "8 XOR 15 = 7".
func xorSum(pairs []stones.Pair) string {
	if len(pairs) == 1 {
		return strconv.Itoa(pairs[0].Value)
	}
	var values []string
	for _, pair := range pairs {
		values = append(values, strconv.Itoa(pair.Value))
	}
	return strings.Join(values, " XOR ") + " = " + strconv.Itoa(xorOf(pairs))
}

func oddParts(say text.Language, pairs []stones.Pair) string {
	var splits []string
	for _, pair := range pairs {
		splits = append(splits, split(pair.Value))
	}
	return text.Lines(
		say.Text("stones.reason_split"),
		text.Facts(splits...),
		say.Text("stones.reason_odd_parts", text.Str("parts", say.List(partsOf(xorOf(pairs))))),
	)
}

// swap drops the odd parts that the moving pair has, and adds those that it lacks.
func swap(say text.Language, step stones.Step) string {
	before := step.From.Value
	after := step.To.Value
	var changes []string
	if dropped := partsOf(before &^ after); dropped != nil {
		changes = append(changes, say.Text("stones.reason_drop", text.Str("parts", strings.Join(dropped, "+"))))
	}
	if added := partsOf(after &^ before); added != nil {
		changes = append(changes, say.Text("stones.reason_add", text.Str("parts", strings.Join(added, "+"))))
	}
	return say.Text("stones.reason_swap",
		text.Str("pair", pairName(step.From)), text.Str("change", say.List(changes)),
		text.Int("before", before), text.Int("after", after))
}

func slide(say text.Language, pairs []stones.Pair, step stones.Step) string {
	move := text.Str("move", arrow(step.Move))
	steps := text.Int("steps", step.Move.Steps())
	if step.Idea == stones.Widen {
		return text.Join(" ",
			say.Text("stones.reason_pinned"), swap(say, step), say.Text("stones.reason_widen", steps, move))
	}
	pick := say.Text("stones.reason_pick", text.Int("part", largestPart(xorOf(pairs))))
	return text.Join(" ", pick, swap(say, step), say.Text("stones.reason_narrow", steps, move))
}

func jump(say text.Language, step stones.Step) string {
	if step.Idea == stones.MendPair {
		return text.Join(" ", say.Text("stones.reason_mend"), swap(say, step), landing(say, step))
	}
	lifted := text.Int("square", step.Move.From)
	trial := say.Text("stones.reason_try_alone", lifted)
	if !isAlone(step.To) {
		trial = say.Text("stones.reason_try_partner", lifted, text.Int("partner", partnerAfter(step)))
	}
	rest := say.Text("stones.reason_rest", text.Str("pairs", valued(step.Others)), text.Str("sum", xorSum(step.Others)))
	return text.Join(" ", say.Text("stones.reason_new_partner"), trial, rest, landing(say, step))
}

func partnerAfter(step stones.Step) int {
	if step.To.Left == step.Move.To {
		return step.To.Right
	}
	return step.To.Left
}

// landing finds the square on which a jumping stone makes its pair worth what it must be.
func landing(say text.Language, step stones.Step) string {
	move := text.Str("move", arrow(step.Move))
	if isAlone(step.To) {
		return say.Text("stones.reason_land_alone", move)
	}
	wanted := step.To.Value + 1
	sum := xor(partnerAfter(step), wanted) + " = " + strconv.Itoa(step.Move.To)
	return say.Text("stones.reason_land",
		text.Int("value", step.To.Value), text.Int("wanted", wanted), text.Str("sum", sum), move)
}
