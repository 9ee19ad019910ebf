// Package player plays through the loopback Discord from what a person would see. It shares no code with the bot.
package player

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"pondbot/bot/discord/internal/testing/loopback"
)

var (
	numberSpan = regexp.MustCompile("`([0-9]+(?: [0-9]+)*)`")
	number     = regexp.MustCompile("[0-9]+")
)

// Answer is the first thing that a person sees of a reply: a message or a form.
type Answer struct {
	loopback.Message
	Form *loopback.Form
	Took time.Duration
}

// Await waits for the answer to an interaction, looking past a defer and its placeholder.
func Await(in *loopback.Interaction) (Answer, error) {
	var answer Answer
	view, answered := in.Await(time.Minute, func(view loopback.View) bool {
		if i := slices.IndexFunc(view.Messages, func(m loopback.Message) bool { return m.Text != "…" }); i >= 0 {
			answer.Message = view.Messages[i]
		}
		return answer.ID != "" || view.Form != nil
	})
	if !answered {
		return answer, fmt.Errorf("%s got no answer but %+v", in, view)
	}
	answer.Form = view.Form
	answer.Took = view.Finished
	return answer, nil
}

// Numbered returns the n-th member of a crowd.
func Numbered(n int, channel string) loopback.Member {
	return loopback.Member{
		ID:       strconv.Itoa(3e17 + n),
		Username: "player" + strconv.Itoa(n),
		Guild:    loopback.GuildOn(0),
		Channel:  channel,
	}
}

// Notation returns a board's guess or position: its last code span of numbers.
func Notation(board loopback.Message) []int {
	spans := numberSpan.FindAllStringSubmatch(board.Text, -1)
	if spans == nil {
		return nil
	}
	return Numbers(spans[len(spans)-1][1])
}

// Numbers returns the numbers in a text.
func Numbers(text string) []int {
	var numbers []int
	for _, digits := range number.FindAllString(text, -1) {
		value, _ := strconv.Atoi(digits)
		numbers = append(numbers, value)
	}
	return numbers
}

// Labelled returns the first control whose caption has this text in it.
func Labelled(message loopback.Message, text string) (loopback.Component, bool) {
	for _, control := range message.Controls() {
		if strings.Contains(control.Caption(), text) {
			return control, true
		}
	}
	return loopback.Component{}, false
}

// Score answers a guess at frogs.
func Score(code, guess []int) (frogs, snakes int) {
	var unmatched [11]int
	for i, colour := range code {
		unmatched[colour]++
		if colour == guess[i] {
			frogs++
		}
	}
	for _, colour := range guess {
		unmatched[colour]--
		if unmatched[colour] >= 0 {
			snakes++
		}
	}
	return frogs, snakes - frogs
}

// AsksForSnakes reports whether a frogs board has had the first half of its answer.
func AsksForSnakes(board loopback.Message) bool {
	_, asks := Labelled(board, "🐍")
	return asks
}

// TrueAnswer returns the next button that answers a frogs board's guess: the frogs, and then the snakes.
// A finished board has none.
func TrueAnswer(board loopback.Message, code []int) (loopback.Component, bool) {
	guess := Notation(board)
	if len(guess) != len(code) {
		return loopback.Component{}, false
	}
	switch frogs, snakes := Score(code, guess); {
	case AsksForSnakes(board):
		return Labelled(board, fmt.Sprint("🐍 ", snakes))
	case frogs == len(code):
		return Labelled(board, fmt.Sprint("All ", frogs))
	default:
		return Labelled(board, fmt.Sprint("🐸 ", frogs))
	}
}
