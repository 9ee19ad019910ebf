package build

import (
	"context"
	"encoding/json"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"pondbot/bot/judge/internal/confine"
	"pondbot/bot/judge/internal/words"
)

// python is what an interpreter says of itself.
type python struct {
	Executable string
	// Base is the interpreter that a virtual environment was made from.
	Base         string
	UserPackages string
	// Modules are those of its standard library.
	Modules []string
}

const askPython = `
import json, os, pkgutil, site, sys
print(json.dumps({
    "Executable": sys.executable,
    "Base": os.path.join(sys.base_prefix, "bin", "python3"),
    "UserPackages": site.getusersitepackages(),
    "Modules": [module[1] for module in pkgutil.iter_modules([os.path.dirname(os.__file__)])] + ["math"],
}))`

// findPython asks Python where it really is. A launcher or a shim would cost more than most runs, and Windows has a
// "python3" that is none.
func findPython(ctx context.Context) (*python, error) {
	for _, name := range []string{"python3", "python", "py"} {
		var found python
		said, err := exec.CommandContext(ctx, name, "-I", "-c", askPython).Output()
		if err == nil && json.Unmarshal(said, &found) == nil {
			return &found, nil
		}
	}
	return nil, words.Cause("class.no_tool", "python3")
}

var relativeImport = regexp.MustCompile(`(?m)^\s*from\s+\.`)

func (j *job) preparePython() (err error) {
	if j.python == nil {
		j.python, err = findPython(j.ctx)
	}
	if err != nil {
		return err
	}
	tree := j.tree()
	entry := j.Entry.Name
	// A program called "random.py" would import itself.
	if slices.Contains(j.python.Modules, j.Entry.Stem()) {
		entry = j.renameEntry(tree, ".py")
	}
	if err := j.write(tree); err != nil {
		return err
	}

	folder := path.Dir(entry)
	j.command.Args = []string{j.python.Executable, j.own(entry)}
	if relativeImport.MatchString(j.Entry.Code()) && folder != "." {
		module := path.Base(folder) + "." + strings.TrimSuffix(path.Base(entry), ".py")
		j.command.Args = []string{j.python.Executable, "-m", module}
	}
	// An editor lets a program import from the top of its project, wherever that is.
	var above []string
	for folder != "." {
		folder = path.Dir(folder)
		above = append(above, j.own(folder))
	}
	j.command.Env = []string{"PYTHONUTF8=1", "PYTHONPATH=" + strings.Join(above, string(filepath.ListSeparator))}
	if j.marksTheJudge() {
		j.command.Env = append(j.command.Env, "ONLINE_JUDGE=1")
	}
	j.runtime = slices.Concat(
		confine.Toolchain(j.python.Executable), confine.Toolchain(j.python.Base), []string{j.python.UserPackages})
	return nil
}
