package web

import (
	"errors"
	"fmt"
	"net/http"
	"strconv"

	"pondbot/bot/internal/cmdline"
	"pondbot/bot/web/internal/seats"
	"pondbot/bot/web/internal/view"
	"pondbot/commands"
	"pondbot/commands/store"
)

var (
	errNoSeat       = errors.New("not seated")
	errHostOnly     = errors.New("not the host")
	errOldLink      = errors.New("not this run's host link")
	errGuessing     = errors.New("too many wrong codes")
	errCrowded      = errors.New("too many seats taken at once")
	errNotShown     = errors.New("not shown to this member")
	errMalformed    = errors.New("not what a page sends")
	errEmptyField   = errors.New("a field is empty")
	errLongText     = errors.New("a text is too long")
	errLargeFile    = errors.New("a file is too large")
	errTooManyRooms = errors.New("too many rooms")
	errUploadsBusy  = errors.New("too many uploads")
)

// refusal is the bot's answer to something typed, as HTML.
type refusal struct{ html string }

func (refusal) Error() string { return "refused by the bot" }

// passes reports whether the page is to ask again by itself in a moment.
func passes(err error) bool { return errors.Is(err, errCrowded) || errors.Is(err, errUploadsBusy) }

// unreadable classifies an error in reading a request's body.
func unreadable(err error) error {
	if _, tooLong := errors.AsType[*http.MaxBytesError](err); tooLong {
		return errLongText
	}
	if err != nil {
		return fmt.Errorf("%w: %w", errMalformed, err)
	}
	return nil
}

// explain words a route's error.
func (r *room) explain(locale string, err error) (status int, words string) {
	if mistake, typed := errors.AsType[cmdline.Mistake](err); typed {
		return http.StatusUnprocessableEntity, string(mistake)
	}
	is := func(target error) bool { return errors.Is(err, target) }
	switch {
	case is(errCrowded):
		return http.StatusTooManyRequests, commands.Phrase(locale, "web.crowded")
	case is(errNoSeat):
		return http.StatusUnauthorized, commands.Phrase(locale, "web.no_seat")
	case is(errHostOnly):
		return http.StatusForbidden, commands.Phrase(locale, "web.host_only")
	case is(errOldLink):
		return http.StatusForbidden, commands.Phrase(locale, "web.old_link")
	case is(seats.ErrWrongCode):
		return http.StatusForbidden, commands.Phrase(locale, "web.wrong_code")
	case is(errGuessing):
		return http.StatusTooManyRequests, commands.Phrase(locale, "web.guessing")
	case is(seats.ErrLocked):
		return http.StatusForbidden, commands.Phrase(locale, "web.locked_out")
	case is(seats.ErrFull):
		return http.StatusForbidden, commands.Phrase(locale, "web.full", limit(seats.MaxPupils))
	case is(seats.ErrBadName):
		return http.StatusUnprocessableEntity, commands.Phrase(locale, "web.bad_name", limit(seats.MaxName))
	case is(seats.ErrNeedsName):
		return http.StatusUnprocessableEntity, commands.Phrase(locale, "web.needs_name")
	case is(errTooManyRooms):
		return http.StatusConflict, commands.Phrase(locale, "web.too_many_rooms", limit(maxRooms))
	case is(commands.ErrHasClass):
		return http.StatusConflict, commands.Phrase(locale, "web.has_class")
	case is(seats.ErrNameTaken):
		return http.StatusConflict, commands.Phrase(locale, "web.name_taken")
	case is(seats.ErrNoSeat):
		return http.StatusNotFound, commands.Phrase(locale, "web.no_such_member")
	case is(store.ErrDiskFull):
		return http.StatusInsufficientStorage, commands.Phrase(locale, "general.disk_full")
	case is(store.ErrUnwritable):
		return http.StatusInsufficientStorage, commands.Phrase(locale, "general.not_saved")
	case is(errNotShown):
		return http.StatusNotFound, commands.Phrase(locale, "web.gone")
	case is(errMalformed):
		return http.StatusBadRequest, commands.Phrase(locale, "web.malformed")
	case is(errEmptyField):
		return http.StatusUnprocessableEntity, commands.Phrase(locale, "web.empty_field")
	case is(errLongText):
		return http.StatusRequestEntityTooLarge, commands.Phrase(locale, "web.long_text", limit(maxField))
	case is(errLargeFile):
		mebibytes := limit(view.MaxUpload >> 20)
		return http.StatusRequestEntityTooLarge, commands.Phrase(locale, "web.large_file", mebibytes)
	case is(errUploadsBusy):
		return http.StatusTooManyRequests, commands.Phrase(locale, "web.uploads_busy")
	}
	r.log.Error("a request failed", "error", err)
	return http.StatusInternalServerError, commands.Phrase(locale, "web.failed")
}

func limit(n int) commands.Blank { return commands.Blank{Name: "limit", Value: strconv.Itoa(n)} }
