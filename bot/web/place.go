package web

import (
	"context"
	"errors"
	"net/url"
	"strings"

	"pondbot/bot/web/internal/posts"
	"pondbot/bot/web/internal/view"
	"pondbot/commands/chat"
)

// place is the path in a tab's address bar, unescaped. It says what the tab shows, also after a restart.
type place string

const (
	home      place = "/"
	projector place = "/projector"

	subjectPrefix = "/view/"
	postPrefix    = "/posts/"
)

func placeOf(subject chat.Subject) place { return place(subjectPrefix + subject) }

// readPlace is the reverse of link.
func readPlace(link string) place {
	path, err := url.PathUnescape(link)
	if err != nil || path == "" {
		return home
	}
	return place(path)
}

func (p place) link() string { return (&url.URL{Path: string(p)}).EscapedPath() }

// sight is what a member sees at a place.
type sight struct {
	place   place
	message chat.Message
	// post is nil unless the place is a post's.
	post *posts.Post
}

func sightOf(message chat.Message) sight {
	return sight{place: placeOf(message.Subject), message: message}
}

func sightOfPost(post *posts.Post) sight {
	return sight{place: place(postPrefix + post.ID), message: post.Message, post: post}
}

// origin is what the bot is told about the message that holds a control.
func (s sight) origin() chat.Origin {
	if s.post == nil {
		return chat.Origin{Private: true}
	}
	return chat.Origin{ID: s.post.ID, Private: s.post.Private}
}

// look returns what is at a place now, or chat.ErrNoView. A subject may have given way to another.
func (r *room) look(e exchange, at place) (sight, error) {
	if id, isPost := strings.CutPrefix(string(at), postPrefix); isPost {
		if post := r.posts.Find(e.seat.ID, id); post != nil {
			return sightOfPost(post), nil
		}
	}
	if subject, isSubject := strings.CutPrefix(string(at), subjectPrefix); isSubject {
		message, err := r.view(e, chat.Subject(subject))
		return sightOf(message), err
	}
	switch at {
	case home:
		return sight{place: home}, nil
	case projector:
		return r.lookAtProjector(e)
	}
	return sight{}, chat.ErrNoView
}

// view sees a read through even if its page goes away, so that no error is taken for a fault.
func (r *room) view(e exchange, subject chat.Subject) (chat.Message, error) {
	return r.bot.View(context.WithoutCancel(e.Context()), r.signed(e, chat.Request{}), subject)
}

// lookAtProjector leaves out all that is the member's own, but for the host's green button.
func (r *room) lookAtProjector(e exchange) (sight, error) {
	message, err := r.view(e, r.latest.Load().Spotlight)
	if errors.Is(err, chat.ErrNoView) {
		return sight{place: projector}, nil
	}
	message.Blocks = nil
	return sight{place: projector, message: message}, err
}

// lookAround is look that settles for the member's last board, the round that is on, or the home screen.
func (r *room) lookAround(e exchange, at place) sight {
	places := []place{at}
	if strings.HasPrefix(string(at), postPrefix) {
		places = append(places, placeOf(chat.LastBoard))
	}
	if s := r.latest.Load(); at == placeOf(chat.LastBoard) && s.bySubject[s.Spotlight].Version != "" {
		places = append(places, placeOf(s.Spotlight))
	}
	for _, candidate := range places {
		seen, err := r.look(e, candidate)
		if err == nil {
			return seen
		}
		if !errors.Is(err, chat.ErrNoView) {
			r.log.Error("cannot draw a view", "error", err)
		}
	}
	if at == projector {
		return sight{place: projector}
	}
	return sight{place: home}
}

// card is a sight as the member's page draws it.
func (r *room) card(e exchange, seen sight) view.Card {
	card := view.Card{
		Link:    seen.place.link(),
		Message: seen.message.For(r.signed(e, chat.Request{})),
		Viewer:  e.seat.ID,
		Seats:   r.seats.Now(),
	}
	if seen.post != nil && !seen.post.Private {
		card.Author = seen.post.Author
	}
	return card
}
