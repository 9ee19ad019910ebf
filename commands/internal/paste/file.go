package paste

import (
	"io"
	"path"
	"slices"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
)

// FileOption names the option that carries an upload.
const FileOption = "file"

// chooseFile returns the upload or a message's text file, or nil if the input is not in a file.
func (f Format[T]) chooseFile(c *play.Request) (*chat.Attachment, error) {
	if upload, given := c.Option(FileOption); given {
		if c.Has(f.Option) || strings.TrimSpace(c.Value(0)) != "" {
			return nil, c.Refuse("paste.text_and_file")
		}
		return &upload.File, nil
	}
	files := slices.DeleteFunc(slices.Clone(c.Target.Files), isNotText)
	switch {
	case len(files) == 1:
		return &files[0], nil
	case len(files) > 1:
		return nil, c.Refuse("paste.several_files")
	case len(c.Target.Files) > 0 && c.Target.Text == "":
		return nil, c.Refuse("paste.no_text_file")
	}
	return nil, nil
}

// WithRaw hands on a form's file as it was saved, or else its field.
// A file that says it is over the limit is not fetched.
func WithRaw(c *play.Request, limit int64, use func([]byte) error) error {
	upload, uploaded := c.Option(FileOption)
	tooBig := c.Refuse("paste.too_big", text.Int("limit", limit>>10))
	switch {
	case !uploaded:
		return use([]byte(c.Value(0)))
	case strings.TrimSpace(c.Value(0)) != "":
		return c.Refuse("paste.text_and_file")
	case upload.File.Size > limit:
		return tooBig
	}
	return c.WithUpload(limit, func() error {
		data, err := download(c, upload.File, limit)
		if err != nil {
			return err
		} else if int64(len(data)) > limit {
			return tooBig
		}
		return use([]byte(data))
	})
}

// isNotText tells a message's photo, or its expected output, from its input.
func isNotText(file chat.Attachment) bool {
	extension := strings.ToLower(path.Ext(file.Name))
	return !slices.Contains([]string{"", ".txt", ".in", ".csv", ".tsv", ".dat"}, extension)
}

// download takes one byte more than the limit, so that the caller sees when it is passed.
func download(c *play.Request, file chat.Attachment, limit int64) (string, error) {
	unreadable := c.Refuse("paste.unreadable", text.Str("name", text.Quote(file.Name)))
	body, err := file.Open(c.Context)
	if err != nil {
		return "", unreadable
	}
	defer func() { _ = body.Close() }()
	var data strings.Builder
	data.Grow(int(file.Size))
	if _, err := io.Copy(&data, io.LimitReader(body, limit+1)); err != nil {
		return "", unreadable
	}
	return data.String(), nil
}
