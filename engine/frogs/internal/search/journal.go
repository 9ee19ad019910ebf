package search

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"os"
	"sync"
)

// minJournalled is the smallest set that is dearer to solve again than to write down.
const minJournalled = 128

// A Journal appends verdicts to a file as they are reached, so that a search which was killed goes
// on from there. It also keeps them when a memo forgets. The nil Journal keeps nothing.
type Journal struct {
	lock     sync.Mutex
	file     *os.File
	verdicts map[string]verdict
	err      error // of the first write that failed
}

// A record is a header, the set's key, and a checksum of both.
type header struct {
	KeyBytes uint32
	Total    int32
	Guess    uint16
	Merit    uint8
	Exact    bool
}

// OpenJournal reads the file, or creates it. It cuts off a record that was left half written.
func OpenJournal(path string) (*Journal, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return nil, err
	}
	j := &Journal{file: file, verdicts: map[string]verdict{}}
	data, err := io.ReadAll(file)
	if err == nil {
		err = file.Truncate(int64(j.load(data)))
	}
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return j, nil
}

// load returns how many bytes of the data are sound records.
func (j *Journal) load(data []byte) (sound int) {
	for {
		var h header
		rest := data[sound:]
		start, err := binary.Decode(rest, binary.LittleEndian, &h)
		if err != nil || int64(h.KeyBytes) > int64(len(rest)-start-crc32.Size) {
			return sound
		}
		end := start + int(h.KeyBytes)
		if crc32.ChecksumIEEE(rest[:end]) != binary.LittleEndian.Uint32(rest[end:]) {
			return sound
		}
		j.verdicts[string(rest[start:end])] = verdict{h.Total, h.Guess, h.Merit, h.Exact}
		sound += end + crc32.Size
	}
}

// Sets is the number of sets with a verdict. Do not call it during a search.
func (j *Journal) Sets() int { return len(j.verdicts) }

// Close also reports a write that failed, after which the search went on without the journal.
func (j *Journal) Close() error { return errors.Join(j.err, j.file.Close()) }

func (j *Journal) get(set Set, left allowance) (v verdict, found bool) {
	if j != nil && len(set) >= minJournalled {
		j.lock.Lock()
		defer j.lock.Unlock()
		v, found = j.verdicts[string(appendKey(nil, set, left))]
	}
	return v, found
}

func (j *Journal) put(set Set, left allowance, v verdict) {
	if j == nil || len(set) < minJournalled {
		return
	}
	key := appendKey(nil, set, left)
	record, _ := binary.Append(nil, binary.LittleEndian, header{uint32(len(key)), v.total, v.guess, v.merit, v.exact})
	record = append(record, key...)
	record = binary.LittleEndian.AppendUint32(record, crc32.ChecksumIEEE(record))
	j.lock.Lock()
	defer j.lock.Unlock()
	j.verdicts[string(key)] = v
	if j.err == nil {
		_, j.err = j.file.Write(record)
	}
}
