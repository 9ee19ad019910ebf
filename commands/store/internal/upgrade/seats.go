package upgrade

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/pbkdf2"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"pondbot/commands/store/internal/sqlite"
)

// In format 2, a browser's room kept its seats in a file of JSON beside the database.
const seatsSuffix = ".seats"

// seatsFile has a room either in the clear or Sealed.
type seatsFile struct {
	List   *room
	Salt   string
	Sealed []byte
}

type room struct {
	Room, Code string
	Locked     bool
	Seats      []struct {
		member
		Host bool
		// Keys are the digests of cookies.
		Keys []string
	}
}

// readSeats returns nil if there is no such file.
func readSeats(path, key string) (*room, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var saved seatsFile
	if err == nil {
		err = json.Unmarshal(data, &saved)
	}
	if err == nil && saved.Sealed != nil {
		err = saved.unseal(key)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the seats in %s (without that file everybody joins anew): %w", path, err)
	}
	return saved.List, nil
}

func (f *seatsFile) unseal(key string) error {
	const iterations, keyBytes = 100_000, 32
	derived, err := pbkdf2.Key(sha256.New, key, []byte(f.Salt), iterations, keyBytes)
	if err != nil {
		return err
	}
	block, err := aes.NewCipher(derived)
	if err != nil {
		return err
	}
	seal, err := cipher.NewGCMWithRandomNonce(block)
	if err != nil {
		return err
	}
	opened, err := seal.Open(nil, nil, f.Sealed, nil)
	if err != nil {
		return errors.New("STATE_KEY is not the key that they were saved with")
	}
	return json.Unmarshal(opened, &f.List)
}

// insert gives each member their seat's nickname, which a rename may have made newer than any in the records.
func (r *room) insert(tx *sqlite.Tx) {
	if r == nil {
		return
	}
	tx.Exec(`INSERT OR IGNORE INTO channels (id, server) VALUES ('pond', 'pond')`)
	tx.Exec(`INSERT INTO rooms (channel, cookie, code, locked) VALUES ('pond', ?, ?, ?)`, r.Room, r.Code, r.Locked)
	for number, seat := range r.Seats {
		tx.Exec(`INSERT OR IGNORE INTO members VALUES (?)`, seat.ID)
		tx.Exec(`INSERT OR REPLACE INTO names VALUES ('server/pond', ?, ?)`, seat.ID, seat.Name)
		tx.Exec(`INSERT INTO seats VALUES (?, 'pond', ?, ?)`, number, seat.ID, seat.Host)
		if seat.Host {
			continue // a restart signs the host out
		}
		for _, digest := range seat.Keys {
			tx.Exec(`INSERT INTO browsers (seat, digest) VALUES (?, ?)`, number, digest)
		}
	}
}
