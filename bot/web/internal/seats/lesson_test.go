package seats

import (
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"pondbot/commands/store"
)

// enrol gives the room a class with one line, and returns its code.
func (r *Registry) enrol(t *testing.T) string {
	t.Helper()
	err := r.store.Write(t.Context(), func(tx *store.Tx) error {
		tx.Exec(`INSERT INTO classes (id, channel, name, until) VALUES ('class', ?, '', 0)`, r.channel)
		tx.Exec(`INSERT INTO roster (class, known_as, joined) VALUES ('class', '1001', 0)`)
		return nil
	})
	slips, noSlips := r.Slips()
	if err != nil || noSlips != nil {
		t.Fatal(err, noSlips)
	}
	return slips[0].Code
}

func (r *Registry) wantSignedIn(t *testing.T, want bool, token string) {
	t.Helper()
	if err := r.SignOutIdle(); err != nil {
		t.Fatal(err)
	}
	if _, is := r.Now().Holding(token); is != want {
		t.Errorf("at %v, signed in: %v", time.Now(), is)
	}
}

func TestASharedDeviceIsSignedOutWhenItLiesIdle(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := filepath.Join(t.TempDir(), "state.db")
		r := open(t, path)
		code := r.enrol(t)
		phone, _ := r.Join(Arrival{Code: code, Name: "pupil", OwnDevice: true})
		lab, _ := r.Join(Arrival{Code: code})
		_, guest := r.seat(t, "guest")
		for range 3 {
			time.Sleep(pupilIdles - 2*time.Minute)
			r.wantSignedIn(t, true, lab)
			r.NoteUse(lab)
		}
		time.Sleep(sweepEvery)
		r.wantSignedIn(t, true, lab)

		// A restart in the lesson signs nobody out, and one after it does.
		restartAfter := func(pause time.Duration) {
			_ = r.store.Close()
			time.Sleep(pause)
			r = open(t, path)
		}
		restartAfter(time.Minute)
		r.wantSignedIn(t, true, lab)
		restartAfter(pupilIdles)
		r.wantSignedIn(t, false, lab)
		r.wantSignedIn(t, true, guest)
		restartAfter(guestIdles)
		r.wantSignedIn(t, false, guest)
		r.wantSignedIn(t, true, phone)
	})
}
