// Package source finds the one program among a pupil's files. It goes by patterns and parses nothing, so where they
// leave a choice it refuses to guess.
package source

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"pondbot/bot/judge/internal/handout"
	"pondbot/bot/judge/internal/words"
)

// Program is what a pupil has written.
type Program struct {
	// Entry is where it starts.
	Entry *File
	// Parts are the other sources that are built with it.
	Parts []*File
	// Files is all that was handed in.
	Files []*File
	// Silent are programs that were not taken for the solution, as they read no input.
	Silent []*File
}

// Find returns a words.Error if there is not exactly one program.
func Find(files []*File) (Program, error) {
	sources := distinctSources(files)
	switch {
	case len(files) == 0:
		return Program{}, words.Cause("class.empty")
	case len(sources) == 0:
		return Program{}, words.Cause("class.no_source", Names(files))
	}
	f := finder{sources, NewIndex(sources)}
	entries := only(sources, (*File).Starts)
	isBlank := strings.TrimSpace(sources[0].code) == ""
	if len(entries) == 0 && len(sources) == 1 && !sources[0].IsLibrary() && !isBlank {
		entries = sources // its compiler will say what it lacks
	}
	if len(entries) == 0 {
		return Program{}, words.Cause("class.no_entry", Names(sources))
	}
	entries = prefer(entries, func(entry *File) bool { return !isStarter(entry) })
	entries = prefer(entries, func(entry *File) bool { return !f.isTest(entry) })
	entries = f.outermost(entries)
	readers := prefer(entries, f.reads)
	silent := only(entries, func(entry *File) bool { return !slices.Contains(readers, entry) })

	entry := readers[0]
	_, canBuild := syntaxes[entry.Language]
	// The files of a language that cannot be built are not told apart, so they count as one program.
	isAnother := func(other *File) bool { return canBuild || other.Language != entry.Language }
	if slices.ContainsFunc(readers[1:], isAnother) {
		return Program{}, words.Cause("class.several", Names(readers))
	}
	return Program{Entry: entry, Parts: f.parts(entry), Files: files, Silent: silent}, nil
}

// Names lists files for a message.
func Names(files []*File) words.Text {
	var names []string
	for _, file := range files {
		names = append(names, file.Name)
	}
	return words.List(names)
}

func only(files []*File, wanted func(*File) bool) []*File {
	return slices.DeleteFunc(slices.Clone(files), func(file *File) bool { return !wanted(file) })
}

// prefer narrows a choice, unless that would leave nothing.
func prefer(files []*File, better func(*File) bool) []*File {
	if best := only(files, better); len(best) > 0 {
		return best
	}
	return files
}

// distinctSources leaves out copies, as of a folder that was handed in with its own zip, or of "kuru (1).py".
func distinctSources(files []*File) []*File {
	type identity struct{ name, code string }
	seen := map[identity]bool{}
	return only(files, func(file *File) bool {
		id := identity{path.Base(file.Name), file.code}
		if file.Starts() {
			id.name = extension(file.Name)
		}
		isCopy := seen[id]
		seen[id] = true
		return file.Language != "" && !isCopy
	})
}

var unitHeading = regexp.MustCompile(`(?i)^\s*(unit|library)\b`)

func isUnit(file *File) bool { return file.Language == Pascal && unitHeading.MatchString(file.code) }

// IsLibrary reports whether a file is one that nobody hands in as a program.
func (f *File) IsLibrary() bool { return f.IsHeader() || isUnit(f) }

// isStarter recognises a program of the handout that has not been worked on, whatever its comments' language.
func isStarter(file *File) bool {
	for name, content := range handout.Starters() {
		if extension(name) != extension(file.Name) {
			continue
		}
		if slices.Equal(strings.Fields(NewFile(name, "", content).code), strings.Fields(file.code)) {
			return true
		}
	}
	return false
}

type finder struct {
	sources []*File
	index   Index
}

var (
	testName = regexp.MustCompile(`(?i)(^|/)(tests/|test_[^/]*$|(setup|conftest)\.py$)|_tests?\.\w+$`)
	testKit  = regexp.MustCompile(`(?m)^(import|from)\s+(unittest|pytest|org\.junit)\b`)
)

// isTest takes "test.py" for a test only if it uses another program, since pupils give that name to anything.
func (f finder) isTest(file *File) bool {
	if strings.HasPrefix(strings.ToLower(file.Stem()), "test") && slices.ContainsFunc(f.index.Used(file), isWhole) {
		return true
	}
	return testName.MatchString(file.Name) || testKit.MatchString(file.code)
}

// isWhole reports whether a source that others may use is also meant to be run by itself on some input.
func isWhole(file *File) bool {
	return file.Starts() && file.reads() && (file.Language != Python || strings.Contains(file.code, "__main__"))
}

// outermost drops the entries that another uses. One that is whole stays, unless its user is called main.
func (f finder) outermost(entries []*File) []*File {
	inner := map[*File]bool{}
	for _, user := range entries {
		for _, used := range f.index.Used(user) {
			inner[used] = inner[used] || !isMain(used) && (isMain(user) || !isWhole(used))
		}
	}
	return prefer(entries, func(entry *File) bool { return !inner[entry] })
}

func isMain(file *File) bool { return strings.EqualFold(strings.Trim(file.Stem(), "_"), "main") }

// reads is false of a generator of tests, and of the greeting that an editor puts in a new project.
func (f finder) reads(entry *File) bool {
	return entry.reads() || slices.ContainsFunc(slices.Concat(f.parts(entry), f.index.Used(entry)), (*File).reads)
}

func (f finder) parts(entry *File) []*File {
	switch entry.Language {
	case C, CPP:
		return f.linked(entry)
	case Go:
		return only(f.sources, func(file *File) bool {
			isNeighbour := file.Language == Go && path.Dir(file.Name) == path.Dir(entry.Name)
			return isNeighbour && !file.Starts() && !f.isTest(file)
		})
	default:
		return f.index.Used(entry)
	}
}

// linked lists the sources that a C or C++ program is linked with: those with no main that nothing includes.
func (f finder) linked(entry *File) []*File {
	candidates := only(f.sources, func(file *File) bool {
		isLinkable := (file.Language == C || file.Language == entry.Language) && !file.IsHeader()
		return isLinkable && file != entry && !file.Starts()
	})
	included := f.index.Used(entry)
	for _, file := range candidates {
		included = append(included, f.index.Used(file)...)
	}
	return only(candidates, func(file *File) bool { return !slices.Contains(included, file) && !f.isTest(file) })
}
