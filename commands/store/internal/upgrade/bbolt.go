package upgrade

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"runtime/debug"
	"strconv"
	"strings"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// Format 1 is a bbolt file with two buckets.
//
//	meta     "version" -> "1"
//	         "digest"  -> the XOR of all checksums, which shows a lost record
//	records  channel, NUL, key -> checksum(4) until(8) openGame(1) ownerLength(1) owner JSON
//
// Numbers are big-endian. The checksum is the CRC-32 of the key and the rest of the value.
type boltFile struct {
	db      *bbolt.DB
	raw     *os.File
	written time.Time
}

// openBolt holds bbolt's own lock, which keeps out the release that wrote the file.
func openBolt(path string) (f boltFile, err error) {
	f.raw, err = os.Open(path)
	if err != nil {
		return f, err
	}
	err = guard(func() (err error) {
		f.db, err = bbolt.Open(path, 0, &bbolt.Options{ReadOnly: true, Timeout: time.Second})
		return err
	})
	if info, statErr := f.raw.Stat(); err == nil && statErr == nil {
		f.written = info.ModTime()
		return f, nil
	}
	f.close()
	if _, denied := errors.AsType[*fs.PathError](err); denied {
		return f, err
	} else if errors.Is(err, bolterrors.ErrTimeout) {
		return f, ErrLocked
	}
	// An encrypted file cannot be told from rubbish.
	return f, fmt.Errorf("%w; otherwise %w", ErrKey, ErrDamaged)
}

func (f boltFile) close() {
	_ = f.raw.Close() // both were only read
	if f.db != nil {
		_ = f.db.Close()
	}
}

// guard is needed because bbolt trusts its pages: a broken one is a panic, and a cut-off one a memory fault.
func guard(work func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	return work()
}

// records hands over every record. Only its result says whether they were all there.
func (f boltFile) records(each func(record)) error {
	err := guard(func() error { return f.db.View(func(tx *bbolt.Tx) error { return f.read(tx, each) }) })
	if err != nil && !errors.Is(err, ErrNewer) {
		return fmt.Errorf("%w (%w)", ErrDamaged, err)
	}
	return err
}

func (f boltFile) read(tx *bbolt.Tx, each func(record)) error {
	const lastIDOfNewFile = 1
	if tx.ID() <= lastIDOfNewFile {
		return nil
	}
	seen := map[uint64]bool{}
	if err := f.checkTree(uint64(tx.Cursor().Bucket().Root()), seen); err != nil {
		return err
	}
	meta, records := tx.Bucket([]byte("meta")), tx.Bucket([]byte("records"))
	if meta == nil || records == nil {
		return errors.New("unknown layout")
	}
	for _, bucket := range []*bbolt.Bucket{meta, records} {
		if err := f.checkTree(uint64(bucket.Root()), seen); err != nil {
			return err
		}
	}
	if version, _ := strconv.Atoi(string(meta.Get([]byte("version")))); version > 1 {
		return ErrNewer
	} else if version < 1 {
		return errors.New("no format version")
	}

	digest := binary.BigEndian.Uint32(meta.Get([]byte("digest")))
	err := records.ForEach(func(key, value []byte) error {
		const headerSize, longest = 14, 64 << 20
		if len(key) > bbolt.MaxKeySize || len(value) < headerSize || len(value) > longest ||
			binary.BigEndian.Uint32(value) != crc32.Update(crc32.ChecksumIEEE(key), crc32.IEEETable, value[4:]) {
			return errors.New("a record fails its checksum")
		}
		digest ^= binary.BigEndian.Uint32(value)
		channel, name, _ := strings.Cut(string(key), "\x00")
		ownerEnd := headerSize + int(value[13])
		each(record{
			channel: channel, key: name, owner: string(value[headerSize:ownerEnd]),
			until: int64(binary.BigEndian.Uint64(value[4:])), data: value[ownerEnd:],
		})
		return nil
	})
	if err == nil && digest != 0 {
		return errors.New("records are missing")
	}
	return err
}

// checkTree refuses a page that leads back to itself, round which bbolt would go for ever.
// Page 0 stands for a bucket that is stored inside its parent.
func (f boltFile) checkTree(page uint64, seen map[uint64]bool) error {
	const headerSize, elementSize, leaf = 16, 16, 2
	if page == 0 {
		return nil
	}
	if seen[page] {
		return errors.New("a page is used twice")
	}
	seen[page] = true
	start := int64(page) * int64(f.db.Info().PageSize)
	header := make([]byte, headerSize)
	if _, err := f.raw.ReadAt(header, start); err != nil || binary.NativeEndian.Uint16(header[8:]) == leaf {
		return err
	}
	children := make([]byte, elementSize*int(binary.NativeEndian.Uint16(header[10:])))
	_, err := f.raw.ReadAt(children, start+headerSize)
	for ; err == nil && len(children) > 0; children = children[elementSize:] {
		err = f.checkTree(binary.NativeEndian.Uint64(children[8:]), seen)
	}
	return err
}
