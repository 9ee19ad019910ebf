package loopback

import (
	"bytes"
	"cmp"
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
	RoleMenu    = 6
	ChannelMenu = 8
	Text        = 10
	Gallery     = 12
	Download    = 13
	Separator   = 14
	Container   = 17
	Label       = 18
	Upload      = 19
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
	Content     content     `json:"content"`
	Embeds      []struct{}  `json:"embeds"`
	Components  []Component `json:"components"`
	Attachments []struct {
		ID          string `json:"id"`
		Filename    string `json:"filename"`
		Description string `json:"description"`
	} `json:"attachments"`
	Mentions struct {
		Parse []string `json:"parse"`
		Users []string `json:"users"`
		Roles []string `json:"roles"`
	} `json:"allowed_mentions"`
	Flags        int    `json:"flags"`
	Nonce        string `json:"nonce"`
	EnforceNonce bool   `json:"enforce_nonce"`

	files []File
}

// content tells null, which empties a message's text, from no word of it, which keeps it.
type content struct {
	text  string
	given bool
}

func (c *content) UnmarshalJSON(data []byte) error {
	c.given = true
	return json.Unmarshal(data, &c.text)
}

func (d draft) private() bool { return d.Flags&flagEphemeral != 0 }
func (d draft) laidOut() bool { return d.Flags&flagV2 != 0 }

func (d draft) text() string {
	if !d.laidOut() {
		return d.Content.text
	}
	var texts []string
	for _, display := range ofType(Text, d.Components) {
		texts = append(texts, display.Content)
	}
	return strings.Join(texts, "\n")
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
	if err := s.weigh(d.Components); err != nil {
		return d, err
	}
	var b breaches
	text := d.text()
	b.length("nonce", d.Nonce, 0, 25)
	b.require(strings.TrimSpace(text) != "" || len(files) > 0 || len(d.Components) > 0, "an empty message")
	b.require(d.Mentions.Parse != nil && len(d.Mentions.Parse) == 0, "allowed_mentions.parse is not []")
	b.require(d.Flags&^(flagV2|flagEphemeral) == 0 && (!edit || !d.private()), "flags %d", d.Flags)
	b.require(!edit || d.Components != nil && d.Attachments != nil, "an edit that would keep old controls or files")
	for _, user := range d.Mentions.Users {
		b.require(!edit && strings.Contains(text, "<@"+user+">"), "%s is allowed a ping that cannot come", user)
	}
	for _, role := range d.Mentions.Roles {
		b.require(!edit && strings.Contains(text, "<@&"+role+">"), "role %s is allowed a ping that cannot come", role)
	}
	if d.laidOut() {
		b.layout(d, files)
	} else {
		b.length("content", text, 0, 2000)
		b.count("rows", len(d.Components), 0, 5)
		b.holds("a message without the Components V2 flag", d.Components, Row)
	}
	b.rows(ofType(Row, d.Components))
	b.count("files", len(files), 0, 10)
	b.count("attachments", len(d.Attachments), len(files), len(files))
	for i, described := range d.Attachments[:min(len(files), len(d.Attachments))] {
		file := files[i]
		b.require(described.ID == strconv.Itoa(i) && described.Filename == file.Name,
			"attachment %d does not describe its file", i)
		b.require(plainFileName.MatchString(file.Name), "file name %q", file.Name)
		b.count("bytes in a file", len(file.Data), 1, maxFileSize)
		b.length("alt text", described.Description, 0, 1024)
		b.require(described.Description != "" || !strings.HasSuffix(file.Name, ".png"), "%s has no alt text", file.Name)
		file.Alt = described.Description
		d.files = append(d.files, file)
	}
	return d, cmp.Or(b.err(), s.checkEmojis(text, ofType(Button, d.Components)))
}

// maxComponentData is near where Discord fails with a 500, though it documents no such limit.
const maxComponentData = 10_000

var (
	errTooMuchData = errors.New("too much component data")
	errLowerLimit  = errors.New("more component data than this Discord takes")
)

// weigh takes the strictest view of what counts: all the JSON of the components.
func (s *Server) weigh(components []Component) error {
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false)
	switch err := encoder.Encode(components); {
	case err != nil:
		return err
	case data.Len() > maxComponentData:
		return fmt.Errorf("%w: %d bytes", errTooMuchData, data.Len())
	case data.Len() > cmp.Or(s.options.ComponentData, maxComponentData):
		return errLowerLimit
	}
	return nil
}

func (b *breaches) rows(rows []Component) {
	ids := map[string]bool{}
	for _, row := range rows {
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
		b.length("label", c.Label, 0, 80)
		b.require(strings.TrimSpace(c.Label) != "" || c.Emoji != nil, "a button with neither label nor emoji")
		b.require(c.Style >= 1 && c.Style <= 4, "button style %d", c.Style)
	case Menu:
		b.length("placeholder", c.Placeholder, 0, 150)
		b.count("menu items", len(c.Items), 1, 25)
		values := map[string]bool{}
		selected := 0
		for _, item := range c.Items {
			b.length("item label", item.Label, 1, 100)
			b.length("item value", item.Value, 1, 100)
			b.require(!values[item.Value], "item value %q twice", item.Value)
			values[item.Value] = true
			if item.Selected {
				selected++
			}
		}
		b.count("selected items", selected, 0, max(c.Most, 1))
		b.count("as max_values", c.Most, 0, len(c.Items))
	case RoleMenu, ChannelMenu:
		b.length("placeholder", c.Placeholder, 0, 150)
		b.require(c.Items == nil, "options in a menu that Discord fills")
		b.count("default values", len(c.Chosen), 0, max(c.Most, 1))
	default:
		b.require(false, "component type %d", c.Type)
	}
}
