package cards

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"pondbot/engine/internal/scan"
)

// The parts of labels, in English, Czech and Slovak.
const (
	edge      = `(?:^|[\s,;({"'|` + "`" + `])`
	mark      = `["']? *[:=]`
	count     = `(-?\d(?:,\d{3}\b|[^\s,;:)}"|` + "`" + `])*)`
	movesWord = `(?:moves?|turns?|rounds|steps|[tť]ah(?:ov|y|ů|u)?)`
	movesName = `(?:(?:number of|max|po[čc]et) )?(?:` + movesWord + `|n|limit)`
	// opening keeps the number in a title such as "Test n 3" from being a count.
	opening  = `(?:^|[\d,;\]]|\b[JQKA]|\.in)[ (]*(?:(?:play|for|after|po|na) +)*`
	holder   = `(?:(?:player|hand|deck|cards|of|hr[áa][čc][ea]?|karty|ruka) *)`
	openHand = `(?:[1-9]\d*|[JQKA])(?:[ ,]+(?:[1-9]\d*|[JQKA]))+`
	// handSize is the bot's own "A (3) 5 6 7".
	handSize = `(?: +\(\d+(?: \pL+)?\)[: ])?`
)

// The ways to name a hand: "Player A", "P1:" and "A's hand:". Each has the player as its group.
const (
	holderAndLetter = holder + `+([AB])\b(?:'s \pL+)?(?:` + mark + `)?`
	holderAndDigit  = `(?:` + holder + `+|p)([12])` + mark
	letterAndMark   = `([AB])(?:'s)?(?: (?:hand|cards))?(?:` + mark + `|\)|\. | has| holds| m[áa])`
)

// movesLabels are tried in order. Each has the label as its first group and the number as its second.
var movesLabels = []*regexp.Regexp{
	regexp.MustCompile(`(?im)^[ (]*(?:(?:play|for|after|po|na) +)*(` + count + ` *` + movesWord + `(?:[:.]|\b|\s|$))`),
	regexp.MustCompile(`(?im)` + edge + `(` + movesName + mark + `\s*` + count + `)`),
	regexp.MustCompile(`(?im)` + opening + `(` + movesName + `(?: +- +| +)` + count + `)`),
	regexp.MustCompile(`(?im)[\d,;\]JQKA][ (]+((?:(?:for|after) +)?` + count + ` *` + movesWord + `)[ ).]*$`),
	regexp.MustCompile(`(?im)^ *(\S+\.in:? +(\d+)) *$`),
}

// handLabels are tried in order. Each has the label as its first group and the player in a later one.
var handLabels = []*regexp.Regexp{
	regexp.MustCompile(`(?i)` + edge + `((?:` + holderAndLetter + `|` + holderAndDigit + `|` + letterAndMark + `)` +
		handSize + `)`),
	// A alone is an ace, unless it starts a line and B follows.
	regexp.MustCompile(`(?im)((?:^ *(?:\d+[ ,;]+)?(A)|\b(B))\b` + handSize + `)`),
	regexp.MustCompile(`(?m)^ *(([12]): )`),
}

// namedHands matches two last lines such as "Alice: 5 6 7" and "Bob: 8 9 5".
var namedHands = regexp.MustCompile(`(?:^|\n) *(\pL[\pL' ]+[:=])[^\n:=]+\n\s*(\pL[\pL' ]+[:=])[^\n:=]+\s*$`)

// foldedLines matches a whole deal with a mark for each line break, and no closing zeros: "2; 5 6 7; 8 9 5".
var foldedLines = regexp.MustCompile(`(?i)^\s*(?:\d+ *[;|/\n]\s*)?(` + openHand + `) *([;|/]) *` + openHand + `\s*$`)

// divider matches what people put between two hands on one line.
var divider = regexp.MustCompile(`(?i)[\dJQKA](?: +(\||/|vs\.?) +|(\] *,? *\[))[\dJQKA]`)

// span is where a label is in a text.
type span struct{ start, end int }

func group(match []int, i int) span { return span{match[2*i], match[2*i+1]} }

// blank puts spaces for a span, so that every other keeps its place and its line.
func blank(text string, at span) string {
	spaces := []byte(text[at.start:at.end])
	for i, b := range spaces {
		if b != '\n' {
			spaces[i] = ' '
		}
	}
	return text[:at.start] + string(spaces) + text[at.end:]
}

// withoutLabels is the game's vocabulary. Unlike findLabels, it takes a label that has no partner.
func withoutLabels(text string) string {
	for _, label := range append(slices.Clip(movesLabels), handLabels[0]) {
		text = label.ReplaceAllString(text, " ")
	}
	return text
}

// form is a deal that says what its parts are.
type form struct {
	// text has the labels blanked out, and the number of moves with its label.
	text  scan.Text
	moves *scan.Scanner
	// hands are the stretches of A and B, if they are marked.
	hands []span
}

func mayBeInLabel(r rune) bool { return unicode.IsLetter(r) || strings.ContainsRune(":;|/]", r) }

func findLabels(text scan.Text) (f form, found bool) {
	body := text.Body
	if len(body) > scan.LongestLabelled || !strings.ContainsFunc(body, mayBeInLabel) {
		return f, false
	}
	body = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\t", " ").Replace(body)
	for _, label := range movesLabels {
		if match := label.FindStringSubmatchIndex(body); match != nil {
			moves := wordsIn(body, group(match, 2))
			f.moves = &moves
			body = blank(body, group(match, 1))
			break
		}
	}
	f.text = text
	f.text.Body, f.hands = findHands(body)
	return f, f.moves != nil || f.hands != nil
}

// findHands returns the text without the hands' labels, and where each hand is.
func findHands(text string) (string, []span) {
	for _, label := range handLabels {
		matches := label.FindAllStringSubmatchIndex(text, 3)
		if len(matches) != 2 {
			continue
		}
		first, firstLabel := labelled(text, matches[0])
		second, secondLabel := labelled(text, matches[1])
		if first != second {
			text, hands := between(text, firstLabel, secondLabel)
			return text, []span{hands[first], hands[second]}
		}
	}
	if match := namedHands.FindStringSubmatchIndex(text); match != nil {
		// Only even hands, since "Rounds: 2" above one hand looks the same.
		bare, hands := between(text, group(match, 1), group(match, 2))
		a, b := wordsIn(bare, hands[A]), wordsIn(bare, hands[B])
		if a.WordsOnLine(MaxHand) == b.WordsOnLine(MaxHand) {
			return bare, hands
		}
	}
	if match := foldedLines.FindStringSubmatchIndex(text); match != nil {
		start := group(match, 1).start
		return between(text, span{start, start}, group(match, 2))
	}
	if matches := divider.FindAllStringSubmatchIndex(text, 2); len(matches) == 1 {
		at := group(matches[0], 1)
		if at.start < 0 {
			at = group(matches[0], 2)
		}
		line := strings.LastIndexByte(text[:at.start], '\n') + 1
		start := max(line, strings.LastIndexByte(text[:at.start], '['))
		if !strings.Contains(strings.TrimSpace(text[at.end:]), "\n") && strings.Count(text[:line], " 0") == 0 {
			return between(text, span{start, start}, at)
		}
	}
	return text, nil
}

// labelled says whose label a match is, and where that is.
func labelled(text string, match []int) (Player, span) {
	at := group(match, 1)
	who := group(match, 2)
	for i := 3; who.start < 0; i++ {
		who = group(match, i)
	}
	if strings.Trim(text[at.start:who.start], " ,;0123456789") == "" {
		at.start = who.start // the number of moves comes first on its line
	}
	if strings.ContainsAny(text[who.start:who.end], "Aa1") {
		return A, at
	}
	return B, at
}

func between(text string, first, second span) (string, []span) {
	return blank(blank(text, first), second), []span{{first.end, second.start}, {second.end, len(text)}}
}

// wordsIn scans a stretch of text, with the line numbers of the whole.
func wordsIn(text string, at span) scan.Scanner {
	return scan.New(blank(text[:at.end], span{0, at.start}))
}
