// Package submission sorts a class's folder or zip by pupil, as Moodle gives it or as a teacher gathers it.
package submission

import (
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"pondbot/bot/judge/internal/source"
)

// The limits. Clutter counts only against the first two.
const (
	mostInClass = 200_000
	// mostInZips is the bytes of all the zips that one pupil has handed in.
	mostInZips = 256 << 20
	mostFiles  = 2000
	// mostBytes is for a pupil's sources and data, and mostData for one file that is no source.
	// A larger one is not read.
	mostBytes = 32 << 20
	mostData  = 4 << 20
	// deepestZip is how many of a pupil's zips may lie around another.
	deepestZip = 3
)

// Class is everybody who has handed something in, or has a folder for it.
type Class struct {
	// Pupils are in the order of their names, which all differ.
	Pupils []*Pupil
	// PassedOver are the files that belong to nobody.
	PassedOver []string
	archive    *os.File
}

// Open reads a folder or a zip, but for the judge's own outputs, which may lie in it. The caller must close the Class.
func Open(location string, outputs ...string) (*Class, error) {
	info, err := os.Stat(location)
	if err != nil {
		return nil, err
	}
	class := &Class{}
	var entries []entry
	switch {
	case info.IsDir():
		entries, err = listFolder(location, existing(outputs))
	case strings.EqualFold(filepath.Ext(location), ".zip"):
		class.archive, err = os.Open(location)
		if err == nil {
			entries, err = listZip(class.archive, info.Size(), entry{name: filepath.Base(location)})
		}
	default:
		err = fmt.Errorf("--each takes a folder or a zip, and %s is neither", location)
	}
	if err == nil {
		class.sort(entries)
	}
	if err == nil && len(class.Pupils) == 0 {
		err = fmt.Errorf("%s has no pupil's folder, zip or source file", location)
	}
	if err != nil {
		class.Close()
		return nil, err
	}
	return class, nil
}

// Close is for when no pupil's files are needed any more.
func (c *Class) Close() {
	if c.archive != nil {
		_ = c.archive.Close() // it was only read
	}
}

func existing(paths []string) (infos []os.FileInfo) {
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil {
			infos = append(infos, info)
		}
	}
	return infos
}

func (c *Class) sort(entries []entry) {
	items := itemsOf(entries)
	c.Pupils, c.PassedOver = pupilsOf(items)
	// A zip that was made from the class's folder has that folder in it.
	if c.archive != nil && len(items) == 1 && items[0].isFolder && !items[0].isMoodles() {
		if pupils, passedOver := pupilsOf(itemsOf(items[0].inside)); len(pupils) > 1 {
			c.Pupils, c.PassedOver = pupils, passedOver
		}
	}
	tellNamesakesApart(c.Pupils)
	order := collate.New(language.Czech, collate.Numeric)
	slices.SortStableFunc(c.Pupils, func(a, b *Pupil) int { return order.CompareString(a.Name, b.Name) })
}

// item is a file or a folder at the top of the class.
type item struct {
	entry
	inside []entry
}

// moodleName has a pupil's name, their number in the assignment and, in a download without folders, the file's name.
var moodleName = regexp.MustCompile(`^(.*?)_(\d+)_assignsubmission_[a-z]*_?(.*)$`)

func (it item) isMoodles() bool { return moodleName.MatchString(it.name) }

// itemsOf looks into a folder or a zip that is a download from Moodle.
func itemsOf(entries []entry) (items []item) {
	for _, it := range group(entries) {
		inside := it.inside
		if it.isZip() && !it.isMoodles() {
			inside, _ = it.unzip() // its pupil is told why it does not open
		}
		isDownload := slices.ContainsFunc(group(inside), item.isMoodles)
		if isDownload && !it.isMoodles() {
			items = append(items, group(inside)...)
		} else {
			items = append(items, it)
		}
	}
	return items
}

// group goes by the first part of each entry's name. A zip need not list its folders.
func group(entries []entry) (items []item) {
	byName := map[string]*item{}
	for _, e := range entries {
		top, rest, isInside := strings.Cut(e.name, "/")
		it := byName[top]
		if it == nil {
			it = &item{entry: entry{name: top, path: strings.TrimSuffix(e.path, "/"+rest), isFolder: true}}
			byName[top] = it
		}
		if isInside {
			e.name = rest
			it.inside = append(it.inside, e)
		} else {
			it.entry = e
		}
	}
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		it := byName[name]
		isEnvironment := slices.ContainsFunc(it.inside, func(e entry) bool { return isEnvironmentMark(e.name) })
		if !clutter.MatchString(name) && !isEnvironment {
			items = append(items, *it)
		}
	}
	return items
}

var (
	// byProducts lie beside programs, and are not worth a word.
	byProducts = []string{".in", ".ans", ".out", ".o", ".ppu", ".class", ".md", ".csv"}
	// archive matches the ending of any archive's name.
	archive = regexp.MustCompile(`(?i)\.(zip|rar|7z|tgz|tar|tar\.\w+)$`)
)

// owner names the pupil whom an item belongs to. It is empty for a file such as a note.
func (it item) owner() (name, moodleNumber string) {
	plain := source.PlainName(it.name)
	switch moodle := moodleName.FindStringSubmatch(it.name); {
	case moodle != nil:
		return moodle[1], moodle[2]
	case it.isFolder:
		return it.name, ""
	case archive.MatchString(it.name):
		return archive.ReplaceAllString(it.name, ""), ""
	case source.LanguageOf(plain) != "":
		return strings.TrimSuffix(plain, path.Ext(plain)), ""
	default:
		return "", ""
	}
}

func pupilsOf(items []item) (pupils []*Pupil, passedOver []string) {
	for _, it := range items {
		name, number := it.owner()
		if name == "" && number == "" {
			if !slices.Contains(byProducts, strings.ToLower(path.Ext(it.name))) {
				passedOver = append(passedOver, it.path)
			}
			continue
		}
		at := slices.IndexFunc(pupils, func(p *Pupil) bool { return p.Name == name && p.moodleNumber == number })
		if at < 0 {
			at = len(pupils)
			pupils = append(pupils, &Pupil{Name: name, Path: it.path, moodleNumber: number})
		}
		pupils[at].items = append(pupils[at].items, it)
	}
	pupils, unused := shareLooseParts(pupils)
	return pupils, append(passedOver, unused...)
}

// shareLooseParts gives a loose file that is no program, such as a header, to the loose programs that use it.
// A classmate's program is never given to anybody.
func shareLooseParts(everybody []*Pupil) (pupils []*Pupil, unused []string) {
	loose := map[*Pupil][]*source.File{}
	owners := map[*source.File]*Pupil{}
	var offered []*source.File
	for _, pupil := range everybody {
		loose[pupil] = pupil.looseFiles()
		if !slices.ContainsFunc(loose[pupil], isProgram) {
			for _, file := range loose[pupil] {
				owners[file] = pupil
				offered = append(offered, file)
			}
		}
	}
	parts := source.NewIndex(offered)
	shared := map[*Pupil]bool{}
	for _, pupil := range everybody {
		for _, file := range loose[pupil] {
			for _, part := range parts.Used(file) {
				if owner := owners[part]; owner != pupil {
					pupil.shared = append(pupil.shared, loose[owner]...)
					shared[owner] = true
				}
			}
		}
	}
	for _, pupil := range everybody {
		switch files := loose[pupil]; {
		case shared[pupil]:
		case len(files) == 1 && files[0].IsLibrary():
			unused = append(unused, pupil.Path)
		default:
			pupils = append(pupils, pupil)
		}
	}
	return pupils, unused
}

func isProgram(file *source.File) bool { return !file.IsPart() }

// tellNamesakesApart adds Moodle's number to a name that occurs twice.
func tellNamesakesApart(pupils []*Pupil) {
	bearers := map[string]int{}
	for _, pupil := range pupils {
		bearers[strings.ToLower(pupil.Name)]++
	}
	for _, pupil := range pupils {
		if bearers[strings.ToLower(pupil.Name)] > 1 && pupil.moodleNumber != "" {
			pupil.Name += " (" + pupil.moodleNumber + ")"
		}
	}
}
