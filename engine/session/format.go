package session

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"slices"
	"strings"
)

// The recovery copy is a bbolt file with two buckets.
//
//	meta     "version" -> formatVersion in decimal
//	         "digest"  -> the XOR of all checksums, which shows a lost record
//	records  channel, NUL, key -> checksum(4) until(8) openGame(1) ownerLength(1) owner JSON
//
// Numbers are big-endian. The checksum is the CRC-32 of the key and the rest of the value.
const (
	formatVersion = 1
	headerSize    = 4 + 8 + 1 + 1
)

var (
	metaBucket    = []byte("meta")
	recordsBucket = []byte("records")
	versionKey    = []byte("version")
	digestKey     = []byte("digest")
)

func encodeKey(channel, key string) []byte { return []byte(channel + "\x00" + key) }

func encodeValue(key []byte, r record) []byte {
	value := make([]byte, headerSize, headerSize+len(r.owner)+len(r.data))
	binary.BigEndian.PutUint64(value[4:], uint64(r.until))
	if r.openGame {
		value[12] = 1
	}
	value[13] = byte(len(r.owner))
	value = append(append(value, r.owner...), r.data...)
	binary.BigEndian.PutUint32(value, checksum(key, value))
	return value
}

func decodeRecord(key, value []byte) (channel string, r record, err error) {
	if len(value) < headerSize || storedChecksum(value) != checksum(key, value) {
		return "", record{}, errors.New("a record fails its checksum")
	}
	channel, r.key, _ = strings.Cut(string(key), "\x00")
	r.until = int64(binary.BigEndian.Uint64(value[4:]))
	r.openGame = value[12] == 1
	ownerEnd := headerSize + int(value[13])
	r.owner = string(value[headerSize:ownerEnd])
	r.data = slices.Clone(value[ownerEnd:])
	return channel, r, nil
}

func checksum(key, value []byte) uint32 {
	return crc32.Update(crc32.ChecksumIEEE(key), crc32.IEEETable, value[4:])
}

// storedChecksum is 0 for a value that is not there, which leaves a digest as it is.
func storedChecksum(value []byte) uint32 {
	if len(value) < 4 {
		return 0
	}
	return binary.BigEndian.Uint32(value)
}
