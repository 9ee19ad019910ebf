package confine

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
)

// Toolchain is what a tool needs to read: itself, and the folder that it is installed in, such as a Python in pyenv.
func Toolchain(tool string) []string {
	paths := []string{tool}
	for _, path := range append(realPaths(paths), tool) {
		paths = append(paths, installation(filepath.Dir(path))...)
	}
	return paths
}

// installation is the folder around a toolchain's bin or shims. A bin that stands among other things has none.
func installation(bin string) []string {
	root := filepath.Dir(bin)
	home, _ := os.UserHomeDir() // without one there is none to keep out
	isShared := within(home, root) || slices.Contains([]string{"/", "/usr", "/usr/local", "/opt"}, root)
	switch {
	case root == filepath.Join(home, ".local"):
		return []string{filepath.Join(root, "lib")}
	case isShared || !filepath.IsAbs(root):
		return nil
	case filepath.Base(bin) == "shims":
		return []string{root, filepath.Join(home, ".tool-versions")}
	case filepath.Base(bin) == "bin" && (exists(root, "lib") || exists(root, "libexec")):
		return []string{root}
	}
	return nil
}

func exists(path ...string) bool {
	_, err := os.Stat(filepath.Join(path...))
	return err == nil
}

// botsFiles are the secrets and the marks that pondbot keeps in the working folder.
var botsFiles = []string{".env", "pondbot.db*", "*-marks.csv"}

// ViewOfCommand is for a command that somebody typed. It may read the working folder, whatever it names, and the
// toolchains on the PATH, which a script may call.
func ViewOfCommand(args []string) View {
	view := View{Read: []string{"."}}
	for _, pattern := range botsFiles {
		matches, _ := filepath.Glob(pattern) // the patterns are well formed
		view.Hide = append(view.Hide, matches...)
	}
	for _, word := range wordsOf(args) {
		view.Read = append(view.Read, word)
		if tool, err := exec.LookPath(word); err == nil {
			view.Read = append(view.Read, Toolchain(tool)...)
		}
	}
	for _, bin := range filepath.SplitList(os.Getenv("PATH")) {
		view.Read = append(view.Read, installation(bin)...)
	}
	if home, err := os.UserHomeDir(); err == nil {
		view.Read = append(view.Read, filepath.Join(home, ".local", "lib")) // pip's packages for one user
	}
	return view
}

// wordsOf adds to the arguments the paths inside them, as in "python3 a.py | cat", "--data=x" or "a.jar:b.jar".
func wordsOf(args []string) []string {
	words := slices.Clone(args)
	for _, arg := range args {
		quoted := strings.FieldsFunc(arg, func(r rune) bool { return r == '"' || r == '\'' })
		bare := strings.FieldsFunc(arg, func(r rune) bool {
			return unicode.IsSpace(r) || strings.ContainsRune(`"'=:;|&<>()`, r)
		})
		words = slices.Concat(words, quoted, bare)
	}
	// A slash alone is division in a line of code.
	return slices.DeleteFunc(words, func(word string) bool { return strings.Trim(word, "/") == "" })
}

// realPaths makes paths absolute, follows their links, and drops those that do not exist.
func realPaths(paths []string) (found []string) {
	for _, path := range paths {
		whole, err := filepath.Abs(path)
		if err == nil {
			whole, err = filepath.EvalSymlinks(whole)
		}
		if err == nil && path != "" && !slices.Contains(found, whole) {
			found = append(found, whole)
		}
	}
	return found
}

// within reports whether a path is a folder or lies inside it.
func within(path, folder string) bool {
	return path == folder || strings.HasPrefix(path, strings.TrimSuffix(folder, "/")+"/")
}
