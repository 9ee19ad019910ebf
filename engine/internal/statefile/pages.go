package statefile

import (
	"encoding/binary"
	"hash/crc32"

	"github.com/ncruces/go-sqlite3"
	"github.com/ncruces/go-sqlite3/util/vfsutil"
	"github.com/ncruces/go-sqlite3/vfs"
	_ "github.com/ncruces/go-sqlite3/vfs/adiantum" // registers the encrypting VFS
)

const (
	plainVFS, encryptedVFS = "pondbot", "pondbot-encrypted"
	pageSize, checksumSize = 4096, 4
	// pageLimit keeps the first byte of a page number below every page type, so that wipeGap can tell them apart.
	pageLimit = `PRAGMA max_page_count=33554431`
)

func init() {
	vfs.Register(plainVFS, pageVFS{vfs.Find("")})
	vfs.Register(encryptedVFS, pageVFS{vfs.Find("adiantum")})
}

// pageVFS sees each page on its way to and from the database file.
type pageVFS struct{ vfs.VFS }

func (v pageVFS) OpenFilename(name *vfs.Filename, flags vfs.OpenFlag) (vfs.File, vfs.OpenFlag, error) {
	file, flags, err := vfsutil.WrapOpenFilename(v.VFS, name, flags)
	if err == nil && flags&vfs.OPEN_MAIN_DB != 0 {
		file = &pageFile{File: file}
	}
	return file, flags, err
}

// pageFile wipes what a page does not use, and ends it with a checksum. SQLite's own
// checksums are made before a page gets here, so they would not allow the wiping.
type pageFile struct {
	vfs.File
	page [pageSize]byte
}

func (f *pageFile) Unwrap() vfs.File               { return f.File }
func (f *pageFile) SharedMemory() vfs.SharedMemory { return vfsutil.WrapSharedMemory(f.File) }

// DeviceCharacteristics makes SQLite read whole pages.
func (f *pageFile) DeviceCharacteristics() vfs.DeviceCharacteristic {
	return f.File.DeviceCharacteristics() &^ vfs.IOCAP_SUBPAGE_READ
}

func (f *pageFile) WriteAt(p []byte, offset int64) (int, error) {
	if len(p) != pageSize {
		return f.File.WriteAt(p, offset)
	}
	body := f.page[:copy(f.page[:], p)-checksumSize]
	wipeGap(body)
	return f.File.WriteAt(binary.BigEndian.AppendUint32(body, crc32.ChecksumIEEE(body)), offset)
}

func (f *pageFile) ReadAt(p []byte, offset int64) (int, error) {
	const end = pageSize - checksumSize
	n, err := f.File.ReadAt(p, offset)
	if n == pageSize && binary.BigEndian.Uint32(p[end:]) != crc32.ChecksumIEEE(p[:end]) {
		return 0, sqlite3.IOERR_DATA
	}
	return n, err
}

// wipeGap clears the room between a b-tree page's index and its rows. When SQLite moves rows
// between pages it leaves copies there, which secure_delete does not reach.
// The layout is in section 1.6 of https://sqlite.org/fileformat.html.
func wipeGap(page []byte) {
	var headerSize int
	switch page[0] {
	case 2, 5:
		headerSize = 12
	case 10, 13:
		headerSize = 8
	default:
		return
	}
	cells, rowsStart := int(binary.BigEndian.Uint16(page[3:])), int(binary.BigEndian.Uint16(page[5:]))
	if indexEnd := headerSize + 2*cells; indexEnd <= rowsStart && rowsStart <= len(page) {
		clear(page[indexEnd:rowsStart])
	}
}
