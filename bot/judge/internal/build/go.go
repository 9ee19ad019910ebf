package build

import (
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
)

// compileGo shares the user's own cache, or each pupil would wait for the library to be compiled.
// That is safe, as no code of the pupil's runs in a build without cgo.
func (j *job) compileGo() error {
	tool, err := findTool("go")
	if err != nil {
		return err
	}
	said, err := exec.CommandContext(j.ctx, tool, "env", "GOROOT", "GOCACHE").Output()
	if err != nil {
		return fmt.Errorf("go env: %w", err)
	}
	root, cache, _ := strings.Cut(strings.TrimSpace(string(said)), "\n")
	if !filepath.IsAbs(cache) {
		cache = filepath.Join(j.folder, "cache")
	}
	if err := os.MkdirAll(cache, 0o777); err != nil {
		return err
	}
	tree := j.tree()
	args := []string{"build", "-buildvcs=false", "-o", j.binary(), path.Base(j.renameEntry(tree, ".go"))}
	for _, part := range j.Parts {
		args = append(args, "./"+path.Base(part.Name))
	}
	if err := j.write(tree); err != nil {
		return err
	}
	return j.link(compiler{
		path:  filepath.Join(root, "bin", "go"),
		cache: []string{cache},
		env: []string{
			"GOCACHE=" + cache, "GOPATH=" + filepath.Join(j.folder, "gopath"), "GOFLAGS=", "GOENV=off", "GOWORK=off",
			"CGO_ENABLED=0", "GOTOOLCHAIN=local", "GOPROXY=off",
		},
	}, args)
}
