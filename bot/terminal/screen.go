package terminal

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"pondbot/commands/chat"
)

// keptMessages is how far /back and edits reach.
const keptMessages = 500

// screen prints messages and remembers them, so that a number can name a button.
// It is the bot's Courier, and so is shared with its timers.
type screen struct {
	console console
	watch   func(chat.Message, bool)

	mu sync.Mutex
	// messages ends with the newest. Numbers belong to the last one with controls that a player can see.
	messages []message
	posted   int
	// numbered is the message whose controls were printed last.
	numbered string
	folder   string
}

type message struct {
	chat.Message
	id string
	// only is the one member who sees a private message.
	only *chat.Member
}

func (m message) usableBy(player chat.Member) bool {
	return len(m.Plain().Rows) > 0 && (m.only == nil || m.only.ID == player.ID)
}

// show prints a reply and what follows it.
func (s *screen) show(request chat.Request, reply chat.Reply) {
	s.mu.Lock()
	defer s.mu.Unlock()
	m := message{Message: reply.Message}
	if reply.Placement == chat.Private || (reply.Placement == chat.Replace && request.Origin.Private) {
		m.only = &request.Member
	}
	if reply.Placement == chat.Replace {
		m.id = request.Origin.ID
	}
	s.add(m)
	for _, followUp := range reply.FollowUps {
		s.add(message{Message: followUp})
	}
}

// Post implements chat.Courier.
func (s *screen) Post(_ context.Context, _ string, posted chat.Message) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.add(message{Message: posted})
	return nil
}

// Edit implements chat.Courier. It is silent, since printing would renumber the buttons under a player's fingers.
func (s *screen) Edit(_ context.Context, _, id string, edited chat.Message) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if i := slices.IndexFunc(s.messages, func(m message) bool { return m.id == id }); i >= 0 {
		s.messages[i].Message = edited
		s.watch(edited, false)
	}
	return nil
}

// add prints a message and puts it last, in place of any with the same ID.
func (s *screen) add(m message) {
	if m.id == "" {
		s.posted++
		m.id = strconv.Itoa(s.posted)
	}
	s.watch(m.Message, m.only != nil)
	var out strings.Builder
	if m.only != nil {
		out.WriteString("(" + phrase("prompt.only_you") + ")\n")
	}
	rows, _ := layOut(m.Plain().Rows)
	for _, block := range chat.Fit(m.Blocks, fitsScreen) {
		switch block.Kind {
		case chat.Attached:
			out.WriteString(printable(s.save(m.id, block.File)) + "\n")
		case chat.Controls:
			out.WriteString(printable(rows[0]))
			rows = rows[1:]
		default:
			out.WriteString(render(block, s.console.bold))
		}
	}
	fmt.Fprintln(s.console, out.String())

	if len(m.Plain().Rows) > 0 {
		s.numbered = m.id
	}
	m.Blocks = slices.DeleteFunc(slices.Clone(m.Blocks), func(b chat.Block) bool { return b.Kind == chat.Attached })
	s.messages = append(slices.DeleteFunc(s.messages, func(old message) bool { return old.id == m.id }), m)
	s.messages = s.messages[max(0, len(s.messages)-keptMessages):]
}

func fitsScreen(blocks []chat.Block) bool {
	length := 0
	for _, block := range blocks {
		length += utf8.RuneCountInString(chat.Bare(block.Spans))
	}
	return length <= chat.MaxText
}

func (s *screen) save(messageID string, file chat.File) string {
	var err error
	if s.folder == "" {
		s.folder, err = os.MkdirTemp("", "pondbot-")
	}
	path := filepath.Join(s.folder, messageID+"-"+file.Name)
	if err == nil {
		err = os.WriteFile(path, file.Data, 0o600)
	}
	if err != nil {
		return phrase("prompt.unsaved", blank("name", file.Name), blank("cause", err.Error()))
	}
	return strings.TrimSpace(phrase("prompt.saved", blank("path", path)) + "\n" + file.Alt)
}

// usable finds the last message before end whose controls a player can use, or -1.
func (s *screen) usable(player chat.Member, end int) int {
	for i := end - 1; i >= 0; i-- {
		if s.messages[i].usableBy(player) {
			return i
		}
	}
	return -1
}

func (s *screen) press(player chat.Member, typed string) (chat.Request, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	var m message
	if i := s.usable(player, len(s.messages)); i >= 0 {
		m = s.messages[i]
	}
	_, choices := layOut(m.Plain().Rows)
	request, err := choose(choices, typed)
	request.Origin = chat.Origin{ID: m.id, Private: m.only != nil}
	return request, err
}

// back brings up the previous message with controls. Repeated, it goes through them all.
func (s *screen) back(player chat.Member) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	current := s.usable(player, len(s.messages))
	previous := s.usable(player, current)
	if previous < 0 {
		return mistake(phrase("prompt.nothing_before"))
	}
	wanted := s.messages[previous]
	left := s.messages[current]
	s.messages = slices.Insert(slices.Delete(s.messages, current, current+1), 0, left)
	s.add(wanted)
	return nil
}

// remind prints the controls that a player's numbers mean, unless they were printed last.
func (s *screen) remind(player chat.Member) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if i := s.usable(player, len(s.messages)); i >= 0 && s.messages[i].id != s.numbered {
		s.add(s.messages[i])
	}
}

// say prints a paragraph of the prompt's own.
func (s *screen) say(words string) { s.print(words + "\n\n") }

func (s *screen) print(words string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	fmt.Fprint(s.console, printable(words))
}
