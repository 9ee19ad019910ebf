package build

import (
	"errors"
	"path"
	"regexp"
	"slices"
	"strings"

	"pondbot/bot/judge/internal/source"
	"pondbot/bot/judge/internal/words"
)

var (
	// resources are a project's icon and version, which take a resource compiler.
	resources = regexp.MustCompile(`(?i)\{\$R\s+[^}]*\}`)
	// unitScope is how Delphi writes a unit's name, as in System.SysUtils.
	unitScope = regexp.MustCompile(`(?i)\bSystem\.(Generics\.\w+|Classes|Math|Types|\w+Utils)\b`)
	winCrt    = regexp.MustCompile(`(?i)\bWinCrt\b`)
)

// pascalModes are tried in order. A mode that a source sets for itself wins over them all.
var pascalModes = map[string][][]string{
	".dpr": {{"-Mdelphi"}},
	".lpr": {{"-Mobjfpc", "-Sh"}, {"-Mdelphi"}},
	".pas": {{"-Mfpc"}, {"-Mobjfpc", "-Sh"}, {"-Mdelphi"}, {"-Mtp"}},
}

func (j *job) compilePascal() error {
	tool, err := findTool("fpc")
	if err != nil {
		return err
	}
	isPascal := func(file *source.File) bool { return file.Language == source.Pascal }
	tree := j.tree()
	for _, file := range j.Files {
		if !isPascal(file) {
			continue
		}
		text := resources.ReplaceAll(file.Content, nil)
		text = unitScope.ReplaceAll(text, []byte("$1"))
		text = winCrt.ReplaceAll(text, []byte("Crt"))
		tree[file.Name] = text
		// The compiler finds a unit in lower case however it is spelt.
		if file.IsLibrary() {
			tree[path.Join(path.Dir(file.Name), strings.ToLower(path.Base(file.Name)))] = text
		}
	}
	entry := path.Base(j.renameEntry(tree, ".pas"))
	// What another compiler made must not be taken for the source's.
	for name := range tree {
		if extension := strings.ToLower(path.Ext(name)); extension == ".ppu" || extension == ".o" {
			delete(tree, name)
		}
	}
	if err := j.write(tree); err != nil {
		return err
	}

	flags := []string{"-O2", "-Sgic", "-v0e", "-l-", "-B", "-FU" + j.folder, "-o" + j.binary()}
	if j.marksTheJudge() {
		flags = append(flags, "-dONLINE_JUDGE")
	}
	for _, folder := range append(j.foldersOf(isPascal), j.supplied()) {
		flags = append(flags, "-Fu"+folder)
	}
	extension := strings.ToLower(path.Ext(j.Entry.Name))
	modes, known := pascalModes[extension]
	if !known {
		modes = pascalModes[".pas"]
	}
	var attempts [][]string
	for _, mode := range modes {
		attempts = append(attempts, slices.Concat(mode, flags, []string{entry}))
	}
	err = j.link(compiler{path: tool}, attempts...)
	// Delphi's language has moved on, so this may be no fault of the pupil's.
	if refusal, refused := errors.AsType[*CompileError](err); refused && extension == ".dpr" {
		return words.Cause("class.delphi", refusal.FirstError())
	}
	return err
}
