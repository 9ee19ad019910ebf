package loopback

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"image/png"
	"net/http"
	"regexp"
	"slices"
	"strings"
)

// MaxEmojis is how many an application can have.
const MaxEmojis = 2000

// pictograph is near enough to one standard emoji: a keycap, a symbol that asks to be one, or one that always is.
const pictograph = `[0-9#*]\x{fe0f}\x{20e3}|[\x{a9}-\x{3299}]\x{fe0f}|` +
	`[\x{1f004}-\x{1faff}⌚⌛⏩-⏬⏰⏳◽◾☔☕♈-♓♿⚓⚡⚪⚫⚽⚾⛄⛅⛎⛔⛪⛲⛳⛵⛺⛽✅✊✋✨❌❎❓-❕❗➕-➗➰➿⬛⬜⭐⭕]\x{fe0f}?`

var (
	standardEmoji = regexp.MustCompile(`^(?:` + pictograph + `)(?:\x{200d}(?:` + pictograph + `))*$`)
	emojiName     = regexp.MustCompile(`^\w{2,32}$`)
	emojiTag      = regexp.MustCompile(`(\\?)<:(\w+):(\d+)>`)

	errEmojiGone = errors.New("BUTTON_COMPONENT_INVALID_EMOJI")
)

// Emoji is one of the application's, or with no ID a standard one.
type Emoji struct {
	ID   string `json:"id,omitempty"`
	Name string `json:"name"`
}

// Emojis returns the application's emojis, oldest first.
func (s *Server) Emojis() []Emoji {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.emojis)
}

// AddEmoji makes an emoji, as the developer portal would.
func (s *Server) AddEmoji(name string) Emoji {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.addEmoji(name)
}

// RemoveEmoji deletes an emoji, as the developer portal would.
func (s *Server) RemoveEmoji(id string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.removeEmoji(id)
}

func (s *Server) addEmoji(name string) Emoji {
	emoji := Emoji{s.newID(), name}
	s.emojis = append(s.emojis, emoji)
	s.everEmojis[emoji] = true
	return emoji
}

func (s *Server) removeEmoji(id string) (found bool) {
	before := len(s.emojis)
	s.emojis = slices.DeleteFunc(s.emojis, func(emoji Emoji) bool { return emoji.ID == id })
	return len(s.emojis) < before
}

func (s *Server) listEmojis(call) answer {
	return answer{http.StatusOK, object{"items": append([]Emoji{}, s.emojis...)}}
}

func (s *Server) uploadEmoji(c call) answer {
	var upload struct{ Name, Image string }
	if err := decodeStrictly(c.payload, &upload); err != nil {
		return s.invalid(c, err)
	}
	encoded, isURI := strings.CutPrefix(upload.Image, "data:image/png;base64,")
	data, err := base64.StdEncoding.DecodeString(encoded)
	size, _ := png.DecodeConfig(bytes.NewReader(data))
	var b breaches
	b.require(emojiName.MatchString(upload.Name), "emoji name %q", upload.Name)
	b.require(isURI && err == nil && size.Width == 128 && size.Height == 128,
		"not the data URI of a PNG of 128 pixels square")
	b.count("bytes in an emoji", len(data), 1, 256<<10)
	switch {
	case b.err() != nil:
		return s.invalid(c, b.err())
	case slices.ContainsFunc(s.emojis, func(emoji Emoji) bool { return emoji.Name == upload.Name }):
		return refusal(http.StatusBadRequest, 50035) // another process may have been quicker
	case len(s.emojis) >= MaxEmojis:
		return refusal(http.StatusBadRequest, 30008)
	}
	return answer{http.StatusCreated, s.addEmoji(upload.Name)}
}

func (s *Server) deleteEmoji(c call) answer {
	if !s.removeEmoji(c.PathValue("emoji")) {
		return refusal(http.StatusNotFound, 10014)
	}
	return answer{status: http.StatusNoContent}
}

// checkEmojis lets a deleted emoji pass in text, where it shows as its name, but not on a button.
func (s *Server) checkEmojis(text string, buttons []Component) error {
	for _, tag := range emojiTag.FindAllStringSubmatch(text, -1) {
		if escaped := tag[1] != ""; !escaped && !s.everEmojis[Emoji{tag[3], tag[2]}] {
			return fmt.Errorf("%s is no emoji of the application's", tag[0])
		}
	}
	for _, button := range buttons {
		switch emoji := button.Emoji; {
		case emoji == nil, emoji.ID == "" && standardEmoji.MatchString(emoji.Name), slices.Contains(s.emojis, *emoji):
		case s.everEmojis[*emoji]:
			return errEmojiGone
		default:
			return fmt.Errorf("a button with the unknown emoji %+q", *emoji)
		}
	}
	return nil
}
