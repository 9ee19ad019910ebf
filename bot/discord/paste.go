package discord

import (
	"slices"
	"strings"

	"pondbot/commands/chat"
)

// paste is somebody's message. A forwarded one keeps what it holds in a snapshot, which has no author.
type paste struct {
	Author      user         `json:"author"`
	Application string       `json:"application_id"`
	Content     string       `json:"content"`
	Attachments []attachment `json:"attachments"`
	Parts       []part       `json:"components"`
	Snapshots   []struct {
		Message paste `json:"message"`
	} `json:"message_snapshots"`
}

// part is a component of a message. A Components V2 message has all of its text and files in these.
type part struct {
	Control string `json:"custom_id"`
	Text    string `json:"content"`
	// Name and Size describe the File.
	Name string `json:"name"`
	Size int64  `json:"size"`
	File struct {
		URL string `json:"url"`
	} `json:"file"`
	Children  []part `json:"components"`
	Accessory *part  `json:"accessory"`
}

// flatten lists the parts and all that they hold, in reading order.
func flatten(parts ...part) (all []part) {
	for _, p := range parts {
		all = append(append(all, p), flatten(p.Children...)...)
		if p.Accessory != nil {
			all = append(all, *p.Accessory)
		}
	}
	return all
}

func (p paste) decode(application string, downloads downloader) chat.Paste {
	if p.Content == "" && len(p.Attachments) == 0 && len(p.Snapshots) > 0 {
		p = p.Snapshots[0].Message
	}
	// Another bot could give its controls IDs that look like ours.
	own := application != "" && (p.Author.ID == application || p.Application == application)
	var decoded chat.Paste
	texts := []string{p.Content}
	files := p.Attachments
	for _, part := range flatten(p.Parts...) {
		texts = append(texts, part.Text)
		if own && part.Control != "" {
			decoded.Controls = append(decoded.Controls, part.Control)
		}
		listed := slices.ContainsFunc(p.Attachments, func(file attachment) bool { return file.Name == part.Name })
		if part.File.URL != "" && !listed {
			files = append(files, attachment{part.Name, part.Size, part.File.URL})
		}
	}
	decoded.Text = strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), "\n")
	for _, file := range files {
		decoded.Files = append(decoded.Files, downloads.lazily(file))
	}
	return decoded
}
