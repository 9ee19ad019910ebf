package loopback

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"
)

// The component types.
const (
	Row = iota + 1
	Button
	Menu
	Field
	Label  = 18
	Upload = 19
)

const (
	flagEphemeral = 64
	flagV2        = 1 << 15
	maxFileSize   = 10 << 20
)

var plainFileName = regexp.MustCompile(`^[\w.-]+$`)

// breaches gathers what is wrong with a body.
type breaches []error

func (b *breaches) require(ok bool, format string, args ...any) {
	if !ok {
		*b = append(*b, fmt.Errorf(format, args...))
	}
}

func (b *breaches) count(what string, got, least, most int) {
	if got < least || got > most {
		*b = append(*b, fmt.Errorf("%d %s, not %d to %d", got, what, least, most))
	}
}

func (b *breaches) length(what, text string, least, most int) {
	if got := utf8.RuneCountInString(text); got < least || got > most {
		*b = append(*b, fmt.Errorf("%s %.60q has %d characters, not %d to %d", what, text, got, least, most))
	}
}

func (b breaches) err() error { return errors.Join(b...) }

// decodeStrictly refuses unknown fields, which Discord would ignore and so hide a mistake.
func decodeStrictly(payload []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(payload))
	decoder.DisallowUnknownFields()
	return decoder.Decode(into)
}

// draft is a message as the bot sends it.
type draft struct {
	Content     string      `json:"content"`
	Components  []Component `json:"components"`
	Attachments []struct {
		ID          string `json:"id"`
		Filename    string `json:"filename"`
		Description string `json:"description"`
	} `json:"attachments"`
	Mentions struct {
		Parse []string `json:"parse"`
		Users []string `json:"users"`
	} `json:"allowed_mentions"`
	Flags        int    `json:"flags"`
	Nonce        string `json:"nonce"`
	EnforceNonce bool   `json:"enforce_nonce"`

	files []File
}

// readDraft decodes and checks a new or an edited message.
func (s *Server) readDraft(payload []byte, files []File, edit bool) (d draft, err error) {
	if s.options.Lenient {
		err = json.Unmarshal(payload, &d)
		return d, err
	}
	if err := decodeStrictly(payload, &d); err != nil {
		return d, err
	}
	var b breaches
	b.length("content", d.Content, 0, 2000)
	b.length("nonce", d.Nonce, 0, 25)
	b.require(strings.TrimSpace(d.Content) != "" || len(files) > 0 || len(d.Components) > 0, "an empty message")
	b.require(d.Mentions.Parse != nil && len(d.Mentions.Parse) == 0, "allowed_mentions.parse is not []")
	b.require(d.Flags == 0 || d.Flags == flagEphemeral && !edit, "flags %d", d.Flags)
	b.require(!edit || d.Components != nil && d.Attachments != nil, "an edit that would keep old controls or files")
	for _, user := range d.Mentions.Users {
		b.require(!edit && strings.Contains(d.Content, "<@"+user+">"), "%s is allowed a ping that cannot come", user)
	}
	b.rows(d.Components)
	b.count("files", len(files), 0, 10)
	b.count("attachments", len(d.Attachments), len(files), len(files))
	for i, described := range d.Attachments[:min(len(files), len(d.Attachments))] {
		file := files[i]
		b.require(described.ID == strconv.Itoa(i) && described.Filename == file.Name, "attachment %d does not describe its file", i)
		b.require(plainFileName.MatchString(file.Name), "file name %q", file.Name)
		b.count("bytes in a file", len(file.Data), 1, maxFileSize)
		b.length("alt text", described.Description, 0, 1024)
		b.require(described.Description != "" || !strings.HasSuffix(file.Name, ".png"), "%s has no alt text", file.Name)
		file.Alt = described.Description
		d.files = append(d.files, file)
	}
	return d, b.err()
}

func (b *breaches) rows(rows []Component) {
	b.count("rows", len(rows), 0, 5)
	ids := map[string]bool{}
	for _, row := range rows {
		b.require(row.Type == Row, "a component of type %d outside a row", row.Type)
		b.count("components in a row", len(row.Children), 1, 5)
		for _, child := range row.Children {
			b.length("custom_id", child.ID, 1, 100)
			b.require(!ids[child.ID], "custom_id %q twice", child.ID)
			ids[child.ID] = true
			b.require(child.Type == Button || len(row.Children) == 1, "a menu that shares its row")
			b.control(child)
		}
	}
}

func (b *breaches) control(c Component) {
	switch c.Type {
	case Button:
		b.length("label", strings.TrimSpace(c.Label), 1, 80)
		b.require(c.Style >= 1 && c.Style <= 4, "button style %d", c.Style)
	case Menu:
		b.length("placeholder", c.Placeholder, 0, 150)
		b.count("menu items", len(c.Items), 1, 25)
		values, selected := map[string]bool{}, 0
		for _, item := range c.Items {
			b.length("item label", item.Label, 1, 100)
			b.length("item value", item.Value, 1, 100)
			b.require(!values[item.Value], "item value %q twice", item.Value)
			values[item.Value] = true
			if item.Selected {
				selected++
			}
		}
		b.count("selected items", selected, 0, 1)
	default:
		b.require(false, "component type %d", c.Type)
	}
}
