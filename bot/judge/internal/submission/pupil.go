package submission

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"pondbot/bot/judge/internal/source"
	"pondbot/bot/judge/internal/words"
)

// Pupil is one row of the marks.
type Pupil struct {
	Name string
	// Path is their folder or file inside the class, with slashes.
	Path string

	moodleNumber string
	items        []item
	// shared are loose files that their program uses.
	shared []*source.File
}

// Files reads what a pupil has handed in, and the zips in it, without the clutter. Its error is a words.Error.
func (p *Pupil) Files() ([]*source.File, error) {
	r := reader{files: slices.Clone(p.shared)}
	for _, it := range p.items {
		if moodle := moodleName.FindStringSubmatch(it.name); moodle != nil {
			// What follows Moodle's part of a name may be no more than an extension.
			it.name = cmp.Or(strings.TrimSuffix(moodle[3], path.Ext(moodle[3])), "solution") + path.Ext(moodle[3])
		}
		entries := slices.Clone(it.inside)
		if !it.isFolder || it.flaw != nil {
			entries = append(entries, it.entry)
		}
		if err := r.read(entries, "", 0); err != nil {
			return nil, err
		}
	}
	hasSource := slices.ContainsFunc(r.files, func(file *source.File) bool { return file.Language != "" })
	for _, file := range r.files {
		if !hasSource && archive.MatchString(file.Name) {
			return nil, words.Cause("class.other_archive", file.Name)
		}
	}
	// Of two copies, the one nearer the top is judged.
	slices.SortStableFunc(r.files, func(a, b *source.File) int {
		return cmp.Or(strings.Count(a.Name, "/")-strings.Count(b.Name, "/"), len(a.Name)-len(b.Name))
	})
	return r.files, nil
}

// looseFiles is nil unless all that the pupil has is sources at the top of a folder that a teacher has gathered.
func (p *Pupil) looseFiles() []*source.File {
	isPacked := func(it item) bool { return it.isFolder || archive.MatchString(it.name) }
	if p.moodleNumber != "" || slices.ContainsFunc(p.items, isPacked) {
		return nil
	}
	files, _ := p.Files() // the pupil is told when their turn comes
	return files
}

// reader holds one pupil's files to the limits.
type reader struct {
	files         []*source.File
	count         int
	bytes, zipped int64
}

// read takes the entries of a folder among the pupil's files, which lies inside so many zips.
func (r *reader) read(entries []entry, folder string, depth int) error {
	for _, e := range withoutClutter(entries) {
		e.name = path.Join(folder, e.name)
		var err error
		switch {
		case e.flaw != nil:
			err = e.flaw
		case e.isFolder:
			continue
		case r.count == mostFiles:
			err = words.Cause("class.too_many", mostFiles)
		case e.isZip():
			err = r.readZip(e, depth)
		default:
			err = r.readFile(e)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) readZip(e entry, depth int) error {
	r.count++
	r.zipped += e.size
	switch {
	case depth > deepestZip:
		return words.Cause("class.too_deep", e.name, deepestZip)
	case r.zipped > mostInZips:
		return words.Cause("class.too_large", e.name, mostInZips>>20)
	}
	entries, err := e.unzip()
	if err != nil {
		return err
	}
	return r.read(entries, e.name, depth+1)
}

func (r *reader) readFile(e entry) error {
	r.count++
	if e.size > mostData && source.LanguageOf(e.name) == "" {
		r.files = append(r.files, source.NewFile(e.name, e.path, nil))
		return nil
	}
	r.bytes += e.size
	if r.bytes > mostBytes {
		return words.Cause("class.too_large", e.name, mostBytes>>20)
	}
	content, err := e.read()
	r.files = append(r.files, source.NewFile(e.name, e.path, content))
	return err
}
