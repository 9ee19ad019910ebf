package judge

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"pondbot/bot/judge/internal/build"
	"pondbot/bot/judge/internal/handout"
)

// submission is one source file of one pupil.
type submission struct {
	// file is its path inside the class's folder, with slashes.
	pupil, file string
	language    build.Language
}

// moodleSuffix is what Moodle adds to a pupil's name in a download of all submissions.
var moodleSuffix = regexp.MustCompile(`_\d+_assignsubmission_.*`)

// byProducts lie beside programs, and are not worth a word.
var byProducts = []string{".in", ".ans", ".out", ".o", ".ppu", ".h", ".md", ".csv"}

// isFile follows a link, and refuses a pipe, which would never be read to its end.
func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// findSubmissions also lists the files that are no programs, so that nobody's is lost without a word.
// A pupil's name is that of their subfolder, or else of their file.
func findSubmissions(folder string) (found []submission, others []string, err error) {
	if info, err := os.Stat(folder); err != nil {
		return nil, nil, err
	} else if !info.IsDir() {
		return nil, nil, fmt.Errorf("--each takes a folder, and %s is a file", folder)
	}
	err = fs.WalkDir(os.DirFS(folder), ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || file == "." {
			return err
		}
		hidden := strings.HasPrefix(entry.Name(), ".") || entry.Name() == "__MACOSX" || entry.Name() == "__pycache__"
		switch language, known := build.LanguageOf(file); {
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden || entry.IsDir() || slices.Contains(byProducts, strings.ToLower(path.Ext(file))):
		case !known || !isFile(filepath.Join(folder, file)) || handout.IsLibrary(filepath.Join(folder, file)):
			others = append(others, file)
		default:
			pupil, _, _ := strings.Cut(strings.TrimSuffix(file, path.Ext(file)), "/")
			found = append(found, submission{moodleSuffix.ReplaceAllString(pupil, ""), file, language})
		}
		return nil
	})
	if err == nil && len(found) == 0 {
		err = fmt.Errorf("%s has no Python, C, C++, Pascal or Go file", folder)
	}
	return found, others, err
}
