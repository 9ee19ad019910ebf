// Package build turns a pupil's program into a command, with the compilers that this machine has.
package build

import (
	"bytes"
	"context"
	"embed"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"

	"pondbot/bot/judge/internal/confine"
	"pondbot/bot/judge/internal/handout"
	"pondbot/bot/judge/internal/program"
	"pondbot/bot/judge/internal/source"
	"pondbot/bot/judge/internal/words"
)

// Builder builds a class's programs, one at a time.
type Builder struct {
	// Trusted programs are built and run with the judge's own rights.
	Trusted bool
	// Hidden is the class's work and its marks, in case they lie inside a toolchain's folder.
	Hidden []string
	// UsesFiles is true if programs are to use the contest's files, and not the standard streams.
	UsesFiles bool
	// Limits are for a run.
	Limits program.Limits

	python *python
}

// recipes each build a job, and fill in how its program is run.
var recipes = map[source.Language]func(*job) error{
	source.Python: (*job).preparePython,
	source.C:      (*job).compileC,
	source.CPP:    (*job).compileC,
	source.Pascal: (*job).compilePascal,
	source.Java:   (*job).compileJava,
	source.Go:     (*job).compileGo,
}

// CompileError is the pupil's fault.
type CompileError struct {
	// Messages is what the compiler said. It is untrusted.
	Messages words.Text
}

func (*CompileError) Error() string { return "the program does not compile" }

// Build works in an empty folder, which the command needs for as long as it is run.
// Its error is a *CompileError, or a words.Error if this machine cannot build the program.
func (b *Builder) Build(ctx context.Context, p source.Program, folder string) (program.Command, error) {
	recipe, known := recipes[p.Entry.Language]
	if !known {
		return program.Command{}, words.Cause("class.language", p.Entry.Language, p.Entry.Name)
	}
	j := &job{Builder: b, Program: p, ctx: ctx, folder: folder}
	j.command = program.Command{Data: dataOf(p), Limits: b.Limits}
	if err := recipe(j); err != nil {
		return program.Command{}, err
	}
	j.command.View = j.view(confine.View{Read: append(j.runtime, folder)})
	return j.command, nil
}

// job is the build of one program.
type job struct {
	*Builder
	source.Program
	ctx    context.Context
	folder string

	command program.Command
	// runtime is what the command reads besides the folder.
	runtime []string
}

// The folders of a job.
const (
	ownFolder      = "own"
	suppliedFolder = "supplied"
)

// OwnFiles is where a build in a folder keeps the pupil's files.
func OwnFiles(folder string) string { return filepath.Join(folder, ownFolder) }

// own is the absolute path of one of the pupil's files or folders.
func (j *job) own(name string) string { return filepath.Join(OwnFiles(j.folder), name) }

func (j *job) supplied() string { return filepath.Join(j.folder, suppliedFolder) }

// view is nil for a program that is trusted.
func (j *job) view(view confine.View) *confine.View {
	if j.Trusted {
		return nil
	}
	view.Hide = j.Hidden
	return &view
}

// marksTheJudge reports whether ONLINE_JUDGE is defined. Pupils use it to turn their own files off, as other judges
// have taught them, so it must not be defined when the task is to use files.
func (j *job) marksTheJudge() bool { return !j.UsesFiles }

// shims stand in for libraries that need a screen. The underscore keeps the go command out of their folder.
//
//go:embed _shims
var shims embed.FS

// tree is the pupil's files by their names.
func (j *job) tree() map[string][]byte {
	tree := map[string][]byte{}
	for _, file := range j.Files {
		if _, taken := tree[file.Name]; !taken && file.Content != nil {
			tree[file.Name] = file.Content
		}
	}
	return tree
}

// write puts the pupil's files in the folder, and the judge's libraries beside them.
func (j *job) write(tree map[string][]byte) error {
	supplied := handout.Library()
	names, _ := fs.Glob(shims, "_shims/*") // the pattern is well formed
	for _, name := range names {
		supplied[path.Base(name)], _ = shims.ReadFile(name) // it is embedded
	}
	all := map[string][]byte{}
	for folder, files := range map[string]map[string][]byte{ownFolder: tree, suppliedFolder: supplied} {
		for name, content := range files {
			all[path.Join(folder, name)] = content
		}
	}
	return program.WriteFiles(j.folder, all)
}

// entryStem is what the entry is called in a build, since a name such as "my task.pas" or "a_test.go" trips its tools.
const entryStem = "pondbot_entry"

// renameEntry returns the entry's new name in the tree.
func (j *job) renameEntry(tree map[string][]byte, extension string) string {
	name := path.Join(path.Dir(j.Entry.Name), entryStem+extension)
	tree[name] = tree[j.Entry.Name]
	delete(tree, j.Entry.Name)
	return name
}

// foldersOf lists the absolute paths of the folders that hold some language's sources, the entry's first.
func (j *job) foldersOf(wanted func(*source.File) bool) []string {
	const most = 50
	folders := []string{j.own(path.Dir(j.Entry.Name))}
	seen := map[string]bool{path.Dir(j.Entry.Name): true}
	for _, file := range j.Files {
		if folder := path.Dir(file.Name); wanted(file) && !seen[folder] && len(folders) < most {
			seen[folder] = true
			folders = append(folders, j.own(folder))
		}
	}
	return folders
}

// ownTest matches the inputs and outputs that pupils try their programs on. A program may prefer such a file to the
// judge's input if it finds one.
var ownTest = regexp.MustCompile(`(?i)\.(in|out|ans)$|^(in|out|input|output|vstup|v[yý]stup|test|sample)[\d_.-]`)

// dataOf picks the files that a program names in its code, such as a table, to be put in the folder where it runs.
func dataOf(p source.Program) map[string][]byte {
	const mostBytes = 8 << 20
	code := bytes.Clone(p.Entry.Content)
	for _, part := range p.Parts {
		code = append(code, part.Content...)
	}
	data := map[string][]byte{}
	room := mostBytes
	for _, file := range p.Files {
		base := path.Base(file.Name)
		isData := file.Language == "" && path.Ext(base) != "" && !ownTest.MatchString(base)
		if !isData || file.Content == nil || len(file.Content) > room || !bytes.Contains(code, []byte(base)) {
			continue
		}
		data[nameFrom(path.Dir(p.Entry.Name), file.Name)] = file.Content
		room -= len(file.Content)
	}
	return data
}

// nameFrom is a file's path from a folder. One that lies elsewhere, as an editor's project has it, keeps only its name.
func nameFrom(folder, file string) string {
	name, err := filepath.Rel(folder, file)
	if err != nil || !filepath.IsLocal(name) {
		return path.Base(file)
	}
	return name
}
