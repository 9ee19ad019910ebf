// Package build turns a pupil's source file into a command, with the compilers that this machine has.
package build

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"pondbot/bot/judge/internal/handout"
	"pondbot/bot/judge/internal/program"
)

// Language is one that can be built.
type Language struct {
	Name string
	// extensions starts with the one that the tools expect.
	extensions []string
	// tools are tried in order.
	tools []string
	// arguments gives the tool's arguments. It is nil for an interpreter.
	arguments func(source, binary, home string) []string
}

var languages = []Language{
	{"Python", []string{".py"}, []string{"python3", "python", "py"}, nil},
	{"C", []string{".c"}, []string{"gcc", "clang", "cc"}, cArguments},
	{"C++", []string{".cpp", ".cc", ".cxx", ".c++"}, []string{"g++", "clang++", "c++"}, func(source, binary, home string) []string {
		return append([]string{"-std=gnu++2a"}, cArguments(source, binary, home)...)
	}},
	{"Pascal", []string{".pas", ".pp"}, []string{"fpc"}, func(source, binary, home string) []string {
		return []string{"-O2", "-Sgic", "-v0ew", "-l-", "-Fu" + home, "-FU.", "-o" + binary, source}
	}},
	{"Go", []string{".go"}, []string{"go"}, func(source, binary, _ string) []string { return []string{"build", "-o", binary, source} }},
}

func cArguments(source, binary, home string) []string {
	return []string{"-O2", "-I.", "-iquote", home, "-o", binary, source, "-lm"}
}

// LanguageOf goes by a file's extension.
func LanguageOf(path string) (language Language, known bool) {
	for _, language := range languages {
		if slices.Contains(language.extensions, strings.ToLower(filepath.Ext(path))) {
			return language, true
		}
	}
	return Language{}, false
}

// CompileError is the pupil's fault.
type CompileError struct {
	// Messages is what the compiler said. It is untrusted.
	Messages string
}

func (*CompileError) Error() string { return "the program does not compile" }

// MissingError means that this machine cannot build a language.
type MissingError struct{ Tools []string }

func (e *MissingError) Error() string { return "found no " + strings.Join(e.Tools, " or ") }

// Build makes a program in an empty folder, and returns the command that runs it.
// It works on a copy with a plain name, since a file called "random.py" or "my task.pas" trips its tools.
func (l Language) Build(ctx context.Context, source, folder string) ([]string, error) {
	tool, err := l.findTool(ctx)
	if err != nil {
		return nil, err
	}
	home, err := filepath.Abs(filepath.Dir(source))
	if err != nil {
		return nil, err
	}
	name, binary := "solution"+l.extensions[0], "solution"
	if err := copySource(source, filepath.Join(folder, name)); err != nil {
		return nil, err
	}
	if l.arguments == nil {
		return []string{tool, filepath.Join(folder, name)}, nil
	}
	if err := handout.WriteLibrary(folder); err != nil {
		return nil, err
	}
	if runtime.GOOS == "windows" {
		binary += ".exe"
	}
	if _, err := call(ctx, folder, append([]string{tool}, l.arguments(name, binary, home)...)); err != nil {
		return nil, err
	}
	if _, err := exec.LookPath(filepath.Join(folder, binary)); err != nil {
		return nil, &CompileError{"The file is a unit or a library, not a program."}
	}
	return []string{filepath.Join(folder, binary)}, nil
}

// findTool asks Python where it really is: a launcher or a shim would cost more than most runs, and Windows has a "python3" that is none.
func (l Language) findTool(ctx context.Context) (string, error) {
	for _, name := range l.tools {
		path, err := exec.LookPath(name)
		if err == nil && l.arguments == nil {
			path, err = call(ctx, "", []string{path, "-I", "-X", "utf8", "-c", "import sys; print(sys.executable)"})
		}
		if err == nil || ctx.Err() != nil {
			return strings.TrimSpace(path), ctx.Err()
		}
	}
	return "", &MissingError{l.tools}
}

// copySource saves as UTF-8 what Notepad saved with a byte order mark.
func copySource(from, to string) error {
	text, err := os.ReadFile(from)
	if err == nil {
		text, _, err = transform.Bytes(encoding.BOMOverride(transform.Nop), text)
	}
	if err != nil {
		return err
	}
	return os.WriteFile(to, text, 0o600)
}

// call runs a tool, and gives a *CompileError if that ends badly.
func call(ctx context.Context, folder string, args []string) (string, error) {
	const limit = 2 * time.Minute // Go's first build compiles its library
	run, err := program.Command{Args: args, Dir: folder, Limit: limit}.Start(ctx, nil)
	if err != nil {
		return "", err
	}
	run.CloseInput()
	said, _ := io.ReadAll(run) // the ending says what went wrong
	switch ending := run.Stop(); {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case ending.TimedOut:
		return "", &CompileError{fmt.Sprintf("The compiler had not finished after %v.", limit)}
	case ending.Crash != "" || ending.Flooded:
		return "", &CompileError{string(said) + ending.Stderr}
	}
	return string(said), nil
}
