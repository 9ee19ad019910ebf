package terminal

import (
	"io"

	"pondbot/commands/chat"
)

// watcher is an output that also wants each message as the bot made it, to draw it another way.
type watcher interface {
	Watch(message chat.Message, private bool)
}

func watcherOf(out io.Writer) func(message chat.Message, private bool) {
	if w, watches := out.(watcher); watches {
		return w.Watch
	}
	return func(chat.Message, bool) {}
}
