package e2e

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

const root = "../../../../../"

func TestTheDockerfileNeedsNoBuildKit(t *testing.T) {
	dockerfile, err := os.ReadFile(root + "Dockerfile")
	if err != nil {
		t.Fatal(err)
	}
	buildKitOnly := regexp.MustCompile(`(?m)^[^#\n]*(\$\{?(BUILD|TARGET)(PLATFORM|OS|ARCH)|--mount|--link|--chmod|<<)`)
	if line := buildKitOnly.Find(dockerfile); line != nil {
		t.Errorf("only BuildKit knows %q", line)
	}
}

func TestNoPackageHasCCode(t *testing.T) {
	list := exec.Command("go", "list", "-f", "{{range .CgoFiles}}{{.}} {{end}}", "./...")
	list.Dir = root
	list.Env = append(os.Environ(), "CGO_ENABLED=1")
	if files, err := list.Output(); err != nil || strings.TrimSpace(string(files)) != "" {
		t.Errorf("got %v, and cgo in %q", err, strings.Fields(string(files)))
	}
}
