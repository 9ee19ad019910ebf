package submission

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"pondbot/bot/judge/internal/words"
)

// entry is a file or a folder, on disk or in a zip. No zip is ever unpacked to disk.
type entry struct {
	// name is its path from the folder that is being looked at, and path from the class's. A zip counts as a folder.
	name, path string
	isFolder   bool
	size       int64
	open       func() (io.ReadCloser, error)
	// flaw, unless nil, keeps the entry's owner from being judged.
	flaw error
}

func (e entry) isZip() bool { return !e.isFolder && strings.EqualFold(path.Ext(e.name), ".zip") }

// read stops at the size that the entry claims.
func (e entry) read() ([]byte, error) {
	if e.flaw != nil {
		return nil, e.flaw
	}
	file, err := e.open()
	if err != nil {
		return nil, unreadable(e.name, err)
	}
	defer file.Close() //nolint:errcheck // it was only read
	content, err := io.ReadAll(io.LimitReader(file, e.size+1))
	if err != nil {
		return nil, unreadable(e.name, err)
	}
	return content, nil
}

func unreadable(name string, err error) error {
	if onPath, found := errors.AsType[*fs.PathError](err); found {
		err = onPath.Err
	}
	return words.Cause("class.unreadable", name, err)
}

// clutter is what editors, build tools and operating systems leave among a pupil's files.
var clutter = regexp.MustCompile(`(?i)^(\..*|.*~|#.*#|~\$.*|__MACOSX|Thumbs\.db|desktop\.ini|` +
	`__pycache__|venv|site-packages|.*\.egg-info|htmlcov|node_modules|javadoc|apidocs|` +
	`cmake-build-.*|CMakeFiles|backup|__history|__recovery|tempCodeRunnerFile\..*)$`)

// environmentMarks lie in a Python environment, whatever its name.
var environmentMarks = []string{"pyvenv.cfg", "conda-meta"}

func withoutClutter(entries []entry) []entry {
	environments := map[string]bool{}
	for _, e := range entries {
		parts := strings.Split(e.name, "/")
		// An environment at the top was made in the project's own folder.
		if at := slices.IndexFunc(parts, isEnvironmentMark); at > 0 {
			environments[path.Join(parts[:at]...)] = true
		}
	}
	return slices.DeleteFunc(entries, func(e entry) bool {
		for name := e.name; name != "." && name != "/"; name = path.Dir(name) {
			if environments[name] || clutter.MatchString(path.Base(name)) {
				return e.flaw == nil
			}
		}
		return false
	})
}

func isEnvironmentMark(name string) bool { return slices.Contains(environmentMarks, name) }

// listFolder follows the links that the teacher has put at the top, but none of a pupil's, which could lead to a
// classmate's work.
func listFolder(folder string, skipped []os.FileInfo) ([]entry, error) {
	tops, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	var entries []entry
	for _, top := range tops {
		start, err := filepath.EvalSymlinks(filepath.Join(folder, top.Name()))
		if err != nil {
			continue // a link that leads nowhere
		}
		err = filepath.WalkDir(start, func(file string, found fs.DirEntry, err error) error {
			name := norm.NFC.String(top.Name() + filepath.ToSlash(strings.TrimPrefix(file, start)))
			e, keep := diskEntry(file, name, found, err, skipped)
			if keep {
				entries = append(entries, e)
			}
			if len(entries) > mostInClass {
				return fmt.Errorf("%s holds more than %d files", folder, mostInClass)
			}
			if !keep && found != nil && found.IsDir() {
				return fs.SkipDir
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return entries, nil
}

func diskEntry(file, name string, found fs.DirEntry, err error, skipped []os.FileInfo) (e entry, keep bool) {
	e = entry{name: name, path: name, open: func() (io.ReadCloser, error) { return os.Open(file) }}
	var info os.FileInfo
	if err == nil {
		info, err = found.Info()
	}
	if err != nil {
		e.isFolder = true
		e.flaw = unreadable(name, err)
		return e, true
	}
	e.isFolder = info.IsDir()
	e.size = info.Size()
	isSkipped := slices.ContainsFunc(skipped, func(other os.FileInfo) bool { return os.SameFile(info, other) })
	// A pipe would never be read to its end.
	isPlain := info.IsDir() || info.Mode().IsRegular()
	return e, isPlain && !isSkipped && !clutter.MatchString(path.Base(name))
}

// listZip gives paths that start with the archive's own. They come in the order that listFolder would give,
// so that nothing depends on how the zip was packed.
func listZip(archive io.ReaderAt, size int64, own entry) ([]entry, error) {
	reader, err := zip.NewReader(archive, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, unreadable(own.name, err)
	}
	if len(reader.File) > mostInClass {
		return nil, words.Cause("class.too_many", mostInClass)
	}
	var entries []entry
	for _, file := range reader.File {
		if e := zipEntry(file, own); e.name != "" && file.Mode()&fs.ModeSymlink == 0 {
			entries = append(entries, e)
		}
	}
	slices.SortStableFunc(entries, func(a, b entry) int {
		return slices.Compare(strings.Split(a.name, "/"), strings.Split(b.name, "/"))
	})
	return entries, nil
}

func zipEntry(file *zip.File, archive entry) entry {
	name := file.Name
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage852.NewDecoder().String(name) // as a Czech or Slovak Windows writes; it cannot fail
	}
	name = norm.NFC.String(strings.ReplaceAll(name, `\`, "/"))
	e := entry{
		isFolder: strings.HasSuffix(name, "/"),
		size:     int64(min(file.UncompressedSize64, 1<<40)),
		open:     file.Open,
	}
	parts := strings.Split(name, "/")
	const encrypted = 1
	switch {
	case slices.Contains(parts, "..") || path.IsAbs(name) && !e.isFolder:
		e.flaw = words.Cause("class.escapes", archive.name, name)
	case file.Flags&encrypted != 0:
		e.flaw = words.Cause("class.encrypted", archive.name)
	}
	e.name = path.Join(slices.DeleteFunc(parts, func(part string) bool { return part == ".." || part == "." })...)
	e.path = path.Join(archive.path, e.name)
	return e
}

// unzip lists a zip that lies in a folder or in another zip.
func (e entry) unzip() ([]entry, error) {
	if e.size > mostInZips {
		return nil, words.Cause("class.too_large", e.name, mostInZips>>20)
	}
	content, err := e.read()
	if err != nil {
		return nil, err
	}
	return listZip(bytes.NewReader(content), int64(len(content)), e)
}
