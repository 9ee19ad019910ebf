package app

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"time"

	"pondbot/bot/discord/internal/encode"
	"pondbot/bot/discord/internal/rest"
	"pondbot/commands/chat"
)

// maxEmojis is how many an application can have.
const maxEmojis = 2000

var hashedName = regexp.MustCompile(`^[A-Za-z0-9]+_[0-9a-f]{8}$`)

// Art is a piece with the name of its emoji, which changes whenever its picture does.
type Art struct {
	chat.Piece
	EmojiName string
}

// NameArt draws every piece, to learn its name.
func NameArt(pieces []chat.Piece) []Art {
	art := make([]Art, len(pieces))
	for i, piece := range pieces {
		sum := sha256.Sum256(piece.Draw())
		art[i] = Art{piece, fmt.Sprintf("%s_%x", piece.Name, sum[:4])}
	}
	return art
}

// Emojis sets an application's emojis against the art that it should have.
type Emojis struct {
	// Present are by the name of their piece.
	Present map[string]encode.Emoji
	Missing []Art
	// stale are those of other releases, oldest first.
	stale []encode.Emoji
	room  int
	path  string
}

// ListEmojis asks Discord which of the art it has.
func ListEmojis(ctx context.Context, client *rest.Client, application string, art []Art) (Emojis, error) {
	emojis := Emojis{Present: map[string]encode.Emoji{}, path: "applications/" + application + "/emojis"}
	list, err := rest.Get[struct{ Items []encode.Emoji }](ctx, client, emojis.path)
	if err != nil {
		return emojis, err
	}
	others := list.Items
	slices.SortFunc(others, func(a, b encode.Emoji) int { return cmp.Or(len(a.ID)-len(b.ID), cmp.Compare(a.ID, b.ID)) })
	emojis.room = maxEmojis - len(others)
	for _, wanted := range art {
		isWanted := func(emoji encode.Emoji) bool { return emoji.Name == wanted.EmojiName }
		if i := slices.IndexFunc(others, isWanted); i >= 0 {
			emojis.Present[wanted.Name] = others[i]
			others = slices.Delete(others, i, i+1)
		} else {
			emojis.Missing = append(emojis.Missing, wanted)
		}
	}
	notOurs := func(emoji encode.Emoji) bool { return !hashedName.MatchString(emoji.Name) }
	emojis.stale = slices.DeleteFunc(others, notOurs)
	return emojis, nil
}

// Fits reports whether there is room for all that is missing, or can be made.
func (e *Emojis) Fits() bool { return len(e.Missing) <= e.room+len(e.stale) }

// UploadMissing moves art from Missing to Present, with a pause after each. It stops at the first failure.
// A name can be taken only once, so of two processes that start together, one stops and leaves the work to the other.
func (e *Emojis) UploadMissing(ctx context.Context, client *rest.Client, pause time.Duration) error {
	for bucket := new(rest.Bucket); len(e.Missing) > 0; e.Missing = e.Missing[1:] {
		if err := e.makeRoom(ctx, client); err != nil {
			return err
		}
		art := e.Missing[0]
		response, err := client.Do(ctx, rest.Call{
			Method: http.MethodPost, Path: e.path,
			Bucket: bucket, Paced: true, RetryUntil: rest.Briefly(), AtMostOnce: true,
			Body: rest.Encode(struct {
				Name  string `json:"name"`
				Image string `json:"image"`
			}{art.EmojiName, "data:image/png;base64," + base64.StdEncoding.EncodeToString(art.Draw())}),
		})
		var made encode.Emoji
		err = cmp.Or(err, json.Unmarshal(response, &made))
		if err != nil {
			return fmt.Errorf("%s: %w", art.EmojiName, err)
		}
		e.Present[art.Name] = made
		e.room--
		_ = rest.Sleep(ctx, pause) // the next call fails if the context has ended
	}
	return nil
}

// makeRoom deletes a stale emoji only when there is no other way, as old messages then show its name in its place.
func (e *Emojis) makeRoom(ctx context.Context, client *rest.Client) error {
	if e.room > 0 || len(e.stale) == 0 {
		return nil
	}
	_, err := client.Do(ctx, rest.Call{
		Method: http.MethodDelete, Path: e.path + "/" + e.stale[0].ID, Paced: true, RetryUntil: rest.Briefly(),
	})
	if err == nil {
		e.stale = e.stale[1:]
		e.room++
	}
	return err
}
