package build

import (
	"path"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"pondbot/bot/judge/internal/source"
)

func (j *job) compileC() error {
	tools := []string{"gcc", "clang", "cc"}
	extension := ".c"
	flags := []string{"-O2", "-w", "-o", j.binary()}
	if j.Entry.Language == source.CPP {
		tools = []string{"g++", "clang++", "c++"}
		extension = ".cpp"
		flags = append(flags, "-std=gnu++2a")
	} else {
		// Newer compilers refuse what the older ones in schools only warn of.
		flags = append(flags, "-Wno-error=implicit-function-declaration", "-Wno-error=implicit-int")
	}
	tool, err := findTool(tools...)
	if err != nil {
		return err
	}
	tree := j.tree()
	j.matchIncludes(tree)
	if voidMain.MatchString(j.Entry.Code()) {
		tree[j.Entry.Name] = withIntMain(j.Entry.Content)
	}
	entry := path.Base(j.renameEntry(tree, extension))
	if err := j.write(tree); err != nil {
		return err
	}

	if j.marksTheJudge() {
		flags = append(flags, "-DONLINE_JUDGE")
	}
	if runtime.GOOS != "windows" {
		flags = append(flags, "-Dscanf_s=scanf") // Visual Studio insists on it, and for numbers the two are the same
	}
	// The pupil's folders come last, so that their own "string.h" does not take the place of the system's.
	for _, folder := range append(j.foldersOf((*source.File).IsHeader), j.supplied()) {
		flags = append(flags, "-iquote", folder, "-idirafter", folder)
	}
	alone := slices.Concat(flags, []string{entry, "-lm"})
	if len(j.Parts) == 0 {
		return j.link(compiler{path: tool}, alone)
	}
	for _, part := range j.Parts {
		flags = append(flags, j.own(part.Name))
	}
	// A file that is left from an earlier try may clash with the program.
	return j.link(compiler{path: tool}, append(flags, entry, "-lm"), alone)
}

var voidMain = regexp.MustCompile(`\bvoid(\s+)main(\s*\()`)

// withIntMain mends Visual Studio's "void main", which would exit with whatever status it happened to leave.
func withIntMain(code []byte) []byte {
	const caller = `
int main(int count, char **args) { ((void (*)(int, char **))void_main)(count, args); return 0; }
`
	return append(voidMain.ReplaceAll(code, []byte("void${1}void_main${2}")), caller...)
}

// matchIncludes copies a file to each spelling that Windows would have taken for it, such as "Logic.h" for "logic.h".
func (j *job) matchIncludes(tree map[string][]byte) {
	const most = 100
	byLowerName := map[string][]byte{}
	for name, content := range tree {
		byLowerName[strings.ToLower(name)] = content
	}
	copies := 0
	for _, file := range j.Files {
		for _, included := range file.Includes() {
			name := path.Join(path.Dir(file.Name), included)
			content, found := byLowerName[strings.ToLower(strings.ReplaceAll(name, `\`, "/"))]
			if _, exact := tree[name]; found && !exact && copies < most {
				tree[name] = content
				copies++
			}
		}
	}
}
