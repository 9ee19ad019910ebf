package paste

import (
	"io"
	"path"
	"slices"
	"strings"
	"sync"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/input"
)

// FileOption names the option that carries an upload.
const FileOption = "file"

// chooseFile returns the upload or a message's text file, or nil if the input is not in a file.
func (f Format[T]) chooseFile(c *play.Call) (*chat.Attachment, error) {
	if upload, given := c.Option(FileOption); given {
		if c.Has(f.Option) {
			return nil, c.Refuse("paste.text_and_file")
		}
		return &upload.File, nil
	}
	switch files := slices.DeleteFunc(slices.Clone(c.Target.Files), isNotText); {
	case len(files) == 1:
		return &files[0], nil
	case len(files) > 1:
		return nil, c.Refuse("paste.several_files")
	case len(c.Target.Files) > 0 && c.Target.Text == "":
		return nil, c.Refuse("paste.no_text_file")
	}
	return nil, nil
}

// isNotText tells a message's photo, or its expected output, from its input.
func isNotText(file chat.Attachment) bool {
	extension := strings.ToLower(path.Ext(file.Name))
	return !slices.Contains([]string{"", ".txt", ".in", ".csv", ".tsv", ".dat"}, extension)
}

// download takes one byte more than the limit, so that the parser sees when it is passed.
func download(c *play.Call, file chat.Attachment) ([]byte, error) {
	if file.Size > input.MaxBytes {
		return nil, input.NewTooLong()
	}
	unreadable := c.Refuse("paste.unreadable", text.Str("name", text.Quote(file.Name)))
	body, err := file.Open(c.Context)
	if err != nil {
		return nil, unreadable
	}
	defer func() { _ = body.Close() }()
	data, err := io.ReadAll(io.LimitReader(body, input.MaxBytes+1))
	if err != nil {
		return nil, unreadable
	}
	return data, nil
}

// The most files that are held in memory before they are parsed.
const (
	mostFiles    = 32
	mostOwnFiles = 2
)

// downloads belongs to the process, like the memory that it guards.
var downloads inFlight

type inFlight struct {
	mu    sync.Mutex
	calls []*play.Call
}

func (f *inFlight) enter(c *play.Call) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	own := 0
	for _, other := range f.calls {
		if other.World == c.World && other.Member.ID == c.Member.ID {
			own++
		}
	}
	switch {
	case own >= mostOwnFiles:
		return c.Limit("general.busy_for_you")
	case len(f.calls) >= mostFiles:
		return c.Limit("general.busy")
	}
	f.calls = append(f.calls, c)
	return nil
}

func (f *inFlight) leave(c *play.Call) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.calls = slices.DeleteFunc(f.calls, func(other *play.Call) bool { return other == c })
}
