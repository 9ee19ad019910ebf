package build

import (
	"bytes"
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"pondbot/bot/judge/internal/confine"
	"pondbot/bot/judge/internal/source"
)

func (j *job) compileJava() error {
	javac, err := findTool("javac")
	if err != nil {
		return err
	}
	// The java on the PATH may be older than the compiler.
	installed, _ := filepath.EvalSymlinks(javac) // without it, the PATH's is taken
	java, err := findTool(filepath.Join(filepath.Dir(installed), "java"), "java")
	if err != nil {
		return err
	}

	classes := filepath.Join(j.folder, "classes")
	args := []string{
		"-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-proc:none", "-nowarn", "-cp", classes, "-d", classes,
	}
	tree := j.tree()
	for _, file := range append([]*source.File{j.Entry}, j.Parts...) {
		// A browser or a teacher may have renamed the file, and Java wants it named after its public class.
		name := path.Join(path.Dir(file.Name), publicClass(file)+".java")
		// Comments in an older encoding would be an error.
		tree[name] = bytes.ToValidUTF8(file.Content, []byte("_"))
		args = append(args, j.own(name))
	}
	if err := j.write(tree); err != nil {
		return err
	}
	if err := j.compile(compiler{path: javac}, args); err != nil {
		return err
	}

	stack := fmt.Sprintf("-Xss%dm", min(j.Limits.Memory/2>>20, 1024))
	j.command.Args = []string{java, stack, "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"}
	if j.marksTheJudge() {
		j.command.Args = append(j.command.Args, "-DONLINE_JUDGE=true")
	}
	j.command.Args = append(j.command.Args, "-cp", classes, mainClass(j.Entry))
	j.runtime = confine.Toolchain(java)
	return nil
}

var (
	javaPackage = regexp.MustCompile(`\bpackage\s+([\pL\w.]+)\s*;`)
	// javaToken matches a string, a brace, the start of a class, or the start of main.
	javaToken = regexp.MustCompile(`"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[{}]|` +
		`(\bpublic\s+(?:\w+\s+)?)?\b(?:class|interface|enum|record)\s+([\pL\w$]+)|\bvoid\s+main\s*\(`)
)

type javaClass struct {
	name            string
	public, hasMain bool
}

// classesOf lists the classes at the top of a file.
func classesOf(file *source.File) (classes []javaClass) {
	depth := 0
	for _, token := range javaToken.FindAllStringSubmatch(file.Code(), -1) {
		whole, public, name := token[0], token[1], token[2]
		switch {
		case whole == "{":
			depth++
		case whole == "}":
			depth--
		case name != "" && depth == 0:
			classes = append(classes, javaClass{name: name, public: public != ""})
		case strings.HasPrefix(whole, "void") && depth == 1 && len(classes) > 0:
			classes[len(classes)-1].hasMain = true
		}
	}
	return classes
}

// publicClass is the file's own name if it has none.
func publicClass(file *source.File) string {
	for _, class := range classesOf(file) {
		if class.public {
			return class.name
		}
	}
	return file.Stem()
}

func mainClass(file *source.File) string {
	name := publicClass(file)
	for _, class := range classesOf(file) {
		if class.hasMain {
			name = class.name
		}
		if class.hasMain && class.public {
			break
		}
	}
	if inPackage := javaPackage.FindStringSubmatch(file.Code()); inPackage != nil {
		return inPackage[1] + "." + name
	}
	return name
}
