package browser_test

import (
	"testing"

	"github.com/chromedp/chromedp"

	"pondbot/bot/web"
)

func TestTrainingFromTheHomeScreen(t *testing.T) {
	pond := openPond(t, web.Flags{})
	pond.host(t)
	p := pond.pupil(t, "Eva")
	p.launch("Training")
	p.inspect("train-games")
	p.play("Kuru", "Got it")
	p.sees("#view h2", "New idea")
	p.inspect("train-lesson")
	p.play("To the puzzle")
	p.sees("#view", "Your first try counts")
	p.inspect("train-board")

	clues := p.text("#view")
	p.do(chromedp.Reload())
	p.sees("#view", clues)
	p.play("Give up", "Give up")
	p.sees("#view", "Not this time", "The first step")
	p.inspect("train-miss")

	p.play("Try again")
	p.hintsUntil("Open the vault")
	p.play("Open the vault")
	p.sees("#view", "Solved", "Unrated")
	p.play("Next puzzle")
	p.sees("#view", "Your first try counts")

	p.launch("My profile")
	p.sees("#view", "±")
	p.inspect("train-profile")
}
