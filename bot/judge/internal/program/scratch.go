package program

import (
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// scratch is one run's own folder. With Files, the run finds its input there and leaves its output.
type scratch struct {
	path        string
	outputNames []string
}

func newScratch(parent string, data map[string][]byte, files *Files) (*scratch, error) {
	path, err := os.MkdirTemp(parent, "")
	if err != nil {
		return nil, err
	}
	s := &scratch{path: path}
	contents := map[string][]byte{}
	maps.Copy(contents, data)
	if files != nil {
		s.outputNames = files.OutputNames
		// Programs written on Windows use either letter case.
		input := files.InputName
		for _, name := range []string{input, strings.ToLower(input), strings.ToUpper(input)} {
			contents[name] = []byte(files.Input)
		}
	}
	if err := WriteFiles(path, contents); err != nil {
		s.remove()
		return nil, err
	}
	return s, nil
}

// WriteFiles fills a folder with files, by their paths inside it. No path can lead out of it.
func WriteFiles(folder string, contents map[string][]byte) error {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return err
	}
	defer root.Close() //nolint:errcheck // each file has been closed
	for name, content := range contents {
		if err := root.MkdirAll(filepath.Dir(name), 0o700); err != nil {
			return err
		}
		if err := root.WriteFile(name, content, 0o600); err != nil {
			return err
		}
	}
	return nil
}

// outputs lists the output files that exist. A pipe or a link in their place is none.
func (s *scratch) outputs() []os.FileInfo {
	if len(s.outputNames) == 0 {
		return nil
	}
	entries, _ := os.ReadDir(s.path) // a program that removed its folder has left no output
	var found []os.FileInfo
	for _, name := range s.outputNames {
		for _, entry := range entries {
			if !strings.EqualFold(entry.Name(), name) {
				continue
			}
			if info, err := entry.Info(); err == nil && info.Mode().IsRegular() {
				found = append(found, info)
			}
		}
	}
	return found
}

func (s *scratch) flooded() bool {
	return slices.ContainsFunc(s.outputs(), func(file os.FileInfo) bool { return file.Size() > MaxOutput })
}

// holdsMoreThan is also true of more than MaxFiles, and of a folder that the program has made unreadable.
func (s *scratch) holdsMoreThan(bytes int64) (tooMuch bool) {
	files := -1 // for the folder itself
	_ = filepath.WalkDir(s.path, func(_ string, entry fs.DirEntry, err error) error {
		if err == nil {
			files++
			bytes -= sizeOf(entry)
		}
		tooMuch = bytes < 0 || files > MaxFiles || err != nil && !os.IsNotExist(err)
		if tooMuch {
			return fs.SkipAll
		}
		return nil
	})
	return tooMuch
}

func sizeOf(entry fs.DirEntry) int64 {
	info, err := entry.Info()
	if err != nil || info.IsDir() {
		return 0
	}
	return info.Size()
}

func (s *scratch) output() []byte {
	outputs := s.outputs()
	if len(outputs) == 0 {
		return nil
	}
	file, err := os.Open(filepath.Join(s.path, outputs[0].Name()))
	if err != nil {
		return nil
	}
	defer file.Close()                                     //nolint:errcheck // it was only read
	text, _ := io.ReadAll(io.LimitReader(file, MaxOutput)) // what could be read is judged
	return text
}

func (s *scratch) remove() { removeAll(s.path) }

// removeAll also removes folders that a program made unreadable. What still stays is in the system's temporary folder.
func removeAll(folder string) {
	if os.RemoveAll(folder) == nil {
		return
	}
	_ = filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			_ = os.Chmod(path, 0o700)
		}
		return nil
	})
	_ = os.RemoveAll(folder)
}

// absolute lets a command that names files here run in another folder.
func absolute(args []string) []string {
	args = slices.Clone(args)
	for i, arg := range args {
		info, err := os.Stat(arg)
		isPath := strings.ContainsRune(filepath.ToSlash(arg), '/') || arg == "."
		if err != nil || !isPath && (i == 0 || info.IsDir()) {
			continue
		}
		if whole, err := filepath.Abs(arg); err == nil {
			args[i] = whole
		}
	}
	return args
}
