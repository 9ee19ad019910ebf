package source

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"pondbot/engine/input"
)

// File is one that a pupil has handed in.
type File struct {
	// Name is its path among the pupil's files, and Path where the teacher finds it. Both have slashes.
	Name, Path string
	Language   Language
	// Content is nil for a file that is too large to be of use.
	Content []byte
	// code is a source's text without its comments.
	code string
}

// NewFile takes a source that Notepad saved with a byte order mark, or with ".txt" after its name, as it was meant.
func NewFile(name, where string, content []byte) *File {
	f := &File{Name: PlainName(name), Path: where, Content: content}
	f.Language = LanguageOf(f.Name)
	if f.Language == "" {
		return f
	}
	f.code = input.Decode(string(content))
	f.Content = []byte(f.code)
	if syntax, known := syntaxes[f.Language]; known {
		f.code = syntax.noise.ReplaceAllString(f.code, "$1")
	}
	return f
}

// PlainName gives "kuru.py" for "kuru.py.txt".
func PlainName(name string) string {
	bare := strings.TrimSuffix(name, path.Ext(name))
	if extension(name) == ".txt" && LanguageOf(bare) != "" {
		return bare
	}
	return name
}

// Stem is the file's name with no folder or extension.
func (f *File) Stem() string { return strings.TrimSuffix(path.Base(f.Name), path.Ext(f.Name)) }

// Code is the file's text without its comments.
func (f *File) Code() string { return f.code }

// IsHeader reports whether the file is one of C's or C++'s that are only ever included.
func (f *File) IsHeader() bool {
	return slices.Contains([]string{".h", ".hpp", ".hh"}, extension(f.Name))
}

// Starts reports whether a program can start in this file. That is assumed of a language that cannot be built.
func (f *File) Starts() bool {
	syntax, known := syntaxes[f.Language]
	if !known {
		return f.Language != ""
	}
	return !f.IsHeader() && syntax.starts.MatchString(f.code)
}

func (f *File) reads() bool { return reading.MatchString(f.code) }

// IsPart reports whether a source is of no use without another.
func (f *File) IsPart() bool { return !f.Starts() || f.Language == Python && !f.reads() }

var (
	include     = regexp.MustCompile(`#\s*include\s*["<]([^">\n]+)`)
	pythonUse   = regexp.MustCompile(`(?m)(?:^|[;:])\s*(?:from|import)\s(?:[^\n(]*\([^)]*\)|.*)`)
	pascalUse   = regexp.MustCompile(`(?i)\buses\s[^;]*`)
	declaration = regexp.MustCompile(`\b(?:class|interface|enum|record)\s+([\pL\w$]+)`)
	identifier  = regexp.MustCompile(`[\pL\w$]+`)
)

// Includes lists the files that a C or C++ source includes, as it spells them.
func (f *File) Includes() []string { return firstGroups(include, f.code) }

func firstGroups(pattern *regexp.Regexp, text string) (found []string) {
	for _, match := range pattern.FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}

func (f *File) isC() bool { return f.Language == C || f.Language == CPP }

// offers lists the names by which another source can ask for this one, in lower case.
func (f *File) offers() []string {
	names := []string{f.Stem()}
	switch {
	case f.isC():
		names = []string{path.Base(f.Name)}
	case f.Language == Java:
		names = firstGroups(declaration, f.code)
	case f.Stem() == "__init__":
		names = []string{path.Base(path.Dir(f.Name))}
	}
	return lowered(names)
}

// wants lists names that may be those of other sources, in lower case. Too many do no harm.
func (f *File) wants() []string {
	var names []string
	switch f.Language {
	case C, CPP:
		for _, included := range f.Includes() {
			names = append(names, path.Base(strings.ReplaceAll(included, `\`, "/")))
		}
	case Python:
		names = identifier.FindAllString(strings.Join(pythonUse.FindAllString(f.code, -1), " "), -1)
	case Pascal:
		names = identifier.FindAllString(strings.Join(pascalUse.FindAllString(f.code, -1), " "), -1)
	case Java:
		own := firstGroups(declaration, f.code)
		names = slices.DeleteFunc(identifier.FindAllString(f.code, -1), func(name string) bool {
			return slices.Contains(own, name) || name == "main"
		})
	}
	return slices.Compact(slices.Sorted(slices.Values(lowered(names))))
}

func lowered(names []string) []string {
	for i, name := range names {
		names[i] = strings.ToLower(name)
	}
	return names
}

// Index finds the sources that a source uses.
type Index struct {
	offered map[string][]*File
	wanted  map[*File][]string
}

// NewIndex takes the files that may be used.
func NewIndex(files []*File) Index {
	index := Index{offered: map[string][]*File{}, wanted: map[*File][]string{}}
	for _, file := range files {
		for _, name := range file.offers() {
			index.offered[name] = append(index.offered[name], file)
		}
	}
	return index
}

// Used lists the files that a source names, and those that they name in turn.
func (x Index) Used(user *File) []*File {
	found := []*File{user}
	seen := map[*File]bool{user: true}
	for i := 0; i < len(found); i++ {
		for _, file := range x.namedBy(found[i]) {
			if !seen[file] && (file.Language == user.Language || file.isC() && user.isC()) {
				seen[file] = true
				found = append(found, file)
			}
		}
	}
	return found[1:]
}

func (x Index) namedBy(user *File) (files []*File) {
	if _, known := x.wanted[user]; !known {
		x.wanted[user] = user.wants()
	}
	for _, name := range x.wanted[user] {
		files = append(files, x.offered[name]...)
	}
	return files
}
