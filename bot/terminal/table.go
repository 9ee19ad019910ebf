package terminal

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"

	"pondbot/bot/internal/cmdline"
	"pondbot/bot/internal/locale"
	"pondbot/commands/chat"
)

// table is the command table as the prompt reads it.
type table struct{ cmdline.Table }

func newTable(commands []chat.Command) table { return table{cmdline.NewTable(commands)} }

func (t table) parse(line string) (chat.Request, error) {
	anybody := func(name string) (chat.Member, error) { return member(name), nil }
	return t.Parse(line, cmdline.Typist{Locale: locale.System(), Member: anybody, File: localFile})
}

func localFile(path string) (chat.Attachment, error) {
	info, err := os.Stat(path)
	if err != nil {
		return chat.Attachment{}, mistake(phrase("prompt.unreadable", blank("cause", err.Error())))
	}
	open := func(context.Context) (io.ReadCloser, error) { return os.Open(path) }
	return chat.Attachment{Name: filepath.Base(path), Size: info.Size(), Open: open}, nil
}

// complete is a completer over commands, options and choices.
func (t table) complete(line string) (string, []string) {
	before, candidates := t.Candidates(line, ownCommands...)
	switch len(candidates) {
	case 0:
		return line, nil
	case 1:
		return before + candidates[0].Word, nil
	}
	var words []string
	common := candidates[0].Word
	for _, candidate := range candidates {
		words = append(words, candidate.Word)
		for !strings.HasPrefix(candidate.Word, common) {
			common = common[:len(common)-1]
		}
	}
	return before + common, words
}
