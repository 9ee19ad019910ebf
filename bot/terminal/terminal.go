// Package terminal runs the bot's commands at a prompt, with no Discord and no token.
package terminal

import (
	"context"
	"errors"
	"io"
	"strconv"
	"strings"
	"sync"

	"pondbot/bot/internal/cmdline"
	"pondbot/bot/internal/locale"
	"pondbot/commands"
	"pondbot/commands/chat"
)

const (
	server      = "terminal"
	channel     = "terminal"
	firstPlayer = "player1"
)

// prompt is one run of the prompt: a single channel whose players take turns at the keyboard.
type prompt struct {
	bot     *commands.Bot
	table   table
	console console
	screen  *screen

	player     chat.Member
	moderators map[string]bool
}

// Run reads commands from in until it ends, the user quits, or ctx ends.
func Run(ctx context.Context, bot *commands.Bot, in io.Reader, out io.Writer) error {
	table := newTable(commands.Table())
	console, err := openConsole(in, out, table.complete)
	if err != nil {
		return err
	}
	defer console.close()
	p := &prompt{
		bot: bot, table: table, console: console, screen: &screen{console: console, watch: watcherOf(out)},
		player: member(firstPlayer), moderators: map[string]bool{member(firstPlayer).ID: true},
	}

	ctx, stop := context.WithCancel(ctx)
	var timers sync.WaitGroup
	timers.Go(func() { bot.Run(ctx, p.screen) })
	defer timers.Wait()
	defer stop()

	// A read cannot be interrupted, so on a signal it is left behind.
	ended := make(chan error, 1)
	go func() { ended <- p.loop(ctx) }()
	select {
	case err := <-ended:
		return err
	case <-ctx.Done():
		return nil
	}
}

func (p *prompt) loop(ctx context.Context) error {
	p.screen.say(phrase("prompt.welcome"))
	for {
		line, err := p.console.readLine(p.player.Name + "> ")
		if err == nil {
			err = p.obey(ctx, strings.TrimSpace(line))
		}
		if typo, ok := errors.AsType[mistake](err); ok {
			p.screen.say(string(typo))
		} else if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

// mistake is an error in what was typed. It is answered, and the prompt goes on.
type mistake = cmdline.Mistake

// ownCommands are those of the prompt itself.
var ownCommands = []string{"as", "back", "message", "quit"}

func (p *prompt) obey(ctx context.Context, line string) error {
	if number, err := strconv.Atoi(line); err == nil {
		// 02 is likelier to be 0 frogs and 2 snakes than button 2.
		if line != strconv.Itoa(number) {
			return noSuchButton(line)
		}
		return p.press(ctx, line)
	} else if strings.HasPrefix(line, "[") {
		return p.press(ctx, line)
	}
	word, rest := cmdline.CutWord(strings.TrimPrefix(line, "/"))
	switch strings.ToLower(word) {
	case "":
		return nil
	case "?":
		p.screen.say(phrase("prompt.guide"))
		return nil
	case "quit", "exit":
		return io.EOF
	case "as":
		return p.actAs(rest)
	case "back":
		return p.screen.back(p.player)
	case "message":
		return p.useMessageMenu(ctx)
	}
	request, err := p.table.parse(line)
	if err != nil {
		return err
	}
	return p.send(ctx, request)
}

func (p *prompt) actAs(words string) error {
	name, moderator := strings.CutSuffix(words, " moderator")
	if name == "" {
		return mistake(phrase("prompt.who"))
	}
	p.player = member(name)
	p.moderators[p.player.ID] = p.moderators[p.player.ID] || moderator
	p.screen.remind(p.player)
	return nil
}

func (p *prompt) press(ctx context.Context, typed string) error {
	request, err := p.screen.press(p.player, typed)
	if err != nil {
		return err
	}
	return p.send(ctx, request)
}

func (p *prompt) send(ctx context.Context, request chat.Request) error {
	request.UserLocale = locale.System()
	request.Member = p.player
	request.Moderator = p.moderators[p.player.ID]
	request.Channel = channel
	request.Server = server
	request.Manager = request.Moderator
	reply := p.bot.Handle(ctx, request)
	if reply.Form == nil {
		p.screen.show(request, reply)
		return nil
	}
	filled, err := p.fillIn(*reply.Form)
	if err != nil {
		return err
	}
	filled.Control = reply.Form.ID
	filled.Origin = request.Origin
	return p.send(ctx, filled)
}
