package program

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// folder is where one run finds its input file and leaves its output. A nil folder has no files.
type folder struct {
	path  string
	files Files
}

// newFolder writes the input in both letter cases, since programs written on Windows use either.
func newFolder(files Files) (*folder, error) {
	path, err := os.MkdirTemp("", "pondbot-run-")
	if err != nil {
		return nil, err
	}
	f := &folder{path, files}
	for _, name := range []string{files.InputName, strings.ToLower(files.InputName), strings.ToUpper(files.InputName)} {
		if err := os.WriteFile(filepath.Join(path, name), []byte(files.Input), 0o600); err != nil {
			f.remove()
			return nil, err
		}
	}
	return f, nil
}

// outputs lists the output files that exist. A pipe or a link in their place is none.
func (f *folder) outputs() []os.FileInfo {
	if f == nil {
		return nil
	}
	entries, _ := os.ReadDir(f.path) // a program that removed its folder has left no output
	var found []os.FileInfo
	for _, name := range f.files.OutputNames {
		for _, entry := range entries {
			if !strings.EqualFold(entry.Name(), name) {
				continue
			}
			if info, err := os.Lstat(filepath.Join(f.path, entry.Name())); err == nil && info.Mode().IsRegular() {
				found = append(found, info)
			}
		}
	}
	return found
}

func (f *folder) flooded() bool {
	return slices.ContainsFunc(f.outputs(), func(file os.FileInfo) bool { return file.Size() > MaxOutput })
}

func (f *folder) output() []byte {
	outputs := f.outputs()
	if len(outputs) == 0 {
		return nil
	}
	file, err := os.Open(filepath.Join(f.path, outputs[0].Name()))
	if err != nil {
		return nil
	}
	defer file.Close()                                     //nolint:errcheck // it was only read
	text, _ := io.ReadAll(io.LimitReader(file, MaxOutput)) // what could be read is judged
	return text
}

func (f *folder) remove() {
	if f != nil {
		_ = os.RemoveAll(f.path) // a folder that stays is in the system's temporary one
	}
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
