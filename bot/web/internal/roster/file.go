package roster

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/pbkdf2"
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// file keeps a list on disk. The state file's lock keeps a second process away from it.
type file struct {
	path, salt string
	// seal is nil without a key.
	seal cipher.AEAD
}

// contents has a List either in the clear or Sealed.
type contents struct {
	List   *List  `json:"list,omitempty"`
	Salt   string `json:"salt,omitempty"`
	Sealed []byte `json:"sealed,omitempty"`
}

var errKey = errors.New("STATE_KEY is not the key that they were saved with")

// load returns no list if none was saved.
func load(path, key string) (*file, *List, error) {
	if path == "" {
		return &file{}, nil, nil
	}
	f := &file{path: path, salt: rand.Text()}
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return f, nil, f.useKey(key)
	}
	var list *List
	if err == nil {
		list, err = f.decode(data, key)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("cannot read the seats in %s (without that file everybody joins anew): %w", path, err)
	}
	return f, list, nil
}

func (f *file) decode(data []byte, key string) (*List, error) {
	saved := contents{Salt: f.salt}
	if err := json.Unmarshal(data, &saved); err != nil {
		return nil, err
	}
	f.salt = saved.Salt
	if err := f.useKey(key); err != nil {
		return nil, err
	}
	if saved.Sealed != nil {
		if f.seal == nil {
			return nil, errKey
		}
		opened, err := f.seal.Open(nil, nil, saved.Sealed, nil)
		if err != nil {
			return nil, errKey
		}
		if err := json.Unmarshal(opened, &saved.List); err != nil {
			return nil, err
		}
	}
	if saved.List == nil || len(saved.List.Seats) == 0 || !saved.List.Host().Host {
		return nil, errors.New("it has no host")
	}
	return saved.List, nil
}

func (f *file) useKey(key string) error {
	const iterations, keyBytes = 100_000, 32
	if key == "" {
		return nil
	}
	derived, err := pbkdf2.Key(sha256.New, key, []byte(f.salt), iterations, keyBytes)
	if err != nil {
		return err
	}
	block, err := aes.NewCipher(derived)
	if err == nil {
		f.seal, err = cipher.NewGCMWithRandomNonce(block)
	}
	return err
}

func (f *file) save(list *List) error {
	if f.path == "" {
		return nil
	}
	saved := contents{List: list}
	if f.seal != nil {
		plain, _ := json.Marshal(list) // strings and booleans always encode
		saved = contents{Salt: f.salt, Sealed: f.seal.Seal(nil, nil, plain, nil)}
	}
	data, _ := json.Marshal(saved)
	if err := replace(f.path, data); err != nil {
		return fmt.Errorf("cannot save the seats: %w", err)
	}
	return nil
}

// replace leaves the old file or the new one, whenever the power goes.
func replace(path string, data []byte) error {
	draft := path + ".new"
	_ = os.Remove(draft) // one that was left behind might not be owner-only
	out, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = out.Write(data)
	if err = errors.Join(err, out.Sync(), out.Close()); err != nil {
		return err
	}
	return os.Rename(draft, path)
}
