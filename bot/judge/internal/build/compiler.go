package build

import (
	"cmp"
	"errors"
	"io"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"time"

	"pondbot/bot/judge/internal/confine"
	"pondbot/bot/judge/internal/program"
	"pondbot/bot/judge/internal/words"
)

// compilerLimits leave room for Go's first build, which compiles its library.
var compilerLimits = program.Limits{Time: 2 * time.Minute, Memory: 2 << 30, Disk: 512 << 20}

// compiler is a tool, with what it needs besides its own installation and the job's folder.
type compiler struct {
	path  string
	env   []string
	cache []string
}

// findTool tries names in order.
func findTool(names ...string) (string, error) {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return filepath.Abs(path)
		}
	}
	return "", words.Cause("class.no_tool", names[0])
}

// binary is where a compiler is told to put the program.
func (j *job) binary() string {
	if runtime.GOOS == "windows" {
		return filepath.Join(j.folder, "solution.exe")
	}
	return filepath.Join(j.folder, "solution")
}

// link compiles a binary, with each list of arguments until one works. If none does, it reports on the first.
func (j *job) link(c compiler, attempts ...[]string) error {
	var first error
	for _, args := range attempts {
		err := j.compile(c, args)
		if err == nil {
			j.command.Args = []string{j.binary()}
			return os.Chmod(j.binary(), 0o700) // a confined linker may not
		}
		first = cmp.Or(first, err)
		if refusal, refused := errors.AsType[*CompileError](err); !refused || refusal.Messages == stopped() {
			break
		}
	}
	return first
}

func stopped() words.Text { return words.Say("class.compile_slow") }

// compile runs a compiler in the entry's folder.
func (j *job) compile(c compiler, args []string) error {
	runner, err := program.Command{
		Args:   append([]string{c.path}, args...),
		Dir:    j.own(path.Dir(j.Entry.Name)),
		Env:    append(c.env, "LC_MESSAGES=C", "LANGUAGE=en", "CCACHE_DISABLE=1"),
		View:   j.view(confine.View{Read: confine.Toolchain(c.path), Write: append(c.cache, j.folder)}),
		Limits: compilerLimits,
	}.Open()
	if err != nil {
		return err
	}
	defer runner.Close()
	run, err := runner.Start(j.ctx, nil)
	if err != nil {
		return err
	}
	run.CloseInput()
	said, _ := io.ReadAll(run) // the ending says what went wrong
	ending := run.Stop()
	switch {
	case j.ctx.Err() != nil || ending.Err != nil:
		return cmp.Or(j.ctx.Err(), ending.Err)
	case ending.Excess != 0 && ending.Excess != program.OverOutput:
		return &CompileError{stopped()}
	case ending.Crash != "" || ending.Excess != 0:
		return j.refusal(string(said) + ending.Stderr)
	}
	return nil
}

// missingLibrary matches a compiler's or Python's complaint about what the pupil's own machine may well have.
// A header in quotes is the pupil's own, so only one in angle brackets counts.
var missingLibrary = regexp.MustCompile(`No such file or directory\n.*#\s*include\s*<([^>]+)>|Can't find unit (\S+)|` +
	`package (\S+) does not exist|no required module provides package ([^\s:;]+)|No module named '([^']+)'`)

// Lacks is a words.Error if some messages say that a library is missing, and otherwise nil.
func Lacks(messages string) error {
	match := missingLibrary.FindStringSubmatch(messages)
	if match == nil {
		return nil
	}
	return words.Cause("class.no_library", strings.Join(match[1:], ""))
}

var foreignFile = regexp.MustCompile(`Permission denied|No such file|file not found|Cannot open include`)

// refusal gives the compiler's messages in terms of the pupil's own files.
func (j *job) refusal(messages string) error {
	if err := Lacks(messages); err != nil {
		return err
	}
	messages = strings.ReplaceAll(messages, OwnFiles(j.folder)+string(filepath.Separator), "")
	messages = regexp.MustCompile(entryStem+`\.\w+`).ReplaceAllLiteralString(messages, path.Base(j.Entry.Name))
	said := words.Plain(strings.TrimSpace(messages))
	if foreignFile.MatchString(messages) {
		said = words.Join("\n", said, words.Say("class.own_files_only"))
	}
	return &CompileError{said}
}

// FirstError is the line of the messages that says the most.
func (e *CompileError) FirstError() (first words.Text) {
	isError := regexp.MustCompile(`(?i)error|fatal|undefined`)
	for language, messages := range e.Messages {
		lines := strings.Split(messages, "\n")
		first[language] = lines[min(1, len(lines)-1)] // Go names the package first
		for _, line := range lines {
			if isError.MatchString(line) {
				first[language] = strings.TrimSpace(line)
				break
			}
		}
	}
	return first
}
