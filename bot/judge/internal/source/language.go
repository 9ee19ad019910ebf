package source

import (
	"path"
	"regexp"
	"strings"
)

// Language is a programming language, by the name that the CSV has for it.
type Language string

// The languages that can be built.
const (
	Python Language = "Python"
	C      Language = "C"
	CPP    Language = "C++"
	Pascal Language = "Pascal"
	Java   Language = "Java"
	Go     Language = "Go"
)

// languages also has those that cannot be built, so that a program in one is named rather than overlooked.
var languages = map[string]Language{
	".py": Python, ".pyw": Python,
	".c": C, ".h": C,
	".cpp": CPP, ".cc": CPP, ".cxx": CPP, ".c++": CPP, ".hpp": CPP, ".hh": CPP,
	".pas": Pascal, ".pp": Pascal, ".lpr": Pascal, ".dpr": Pascal,
	".java": Java,
	".go":   Go,

	".cs": "C#", ".fs": "F#", ".vb": "Visual Basic", ".bas": "Basic", ".js": "JavaScript", ".mjs": "JavaScript",
	".ts": "TypeScript", ".rs": "Rust", ".kt": "Kotlin", ".scala": "Scala", ".swift": "Swift", ".rb": "Ruby",
	".php": "PHP", ".pl": "Perl", ".lua": "Lua", ".hs": "Haskell", ".jl": "Julia", ".r": "R", ".dart": "Dart",
	".zig": "Zig", ".ipynb": "Jupyter", ".sb3": "Scratch",
}

// LanguageOf goes by a file's extension. It is empty for a file that is no source.
func LanguageOf(name string) Language { return languages[extension(name)] }

func extension(name string) string { return strings.ToLower(path.Ext(name)) }

// syntax is as much of a language as it takes to find a program's parts.
type syntax struct {
	// noise matches comments and, in its first group, the strings that may look like them.
	noise *regexp.Regexp
	// starts matches code that can be run as a program.
	starts *regexp.Regexp
}

const quotes = `("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')`

var (
	slashComments = regexp.MustCompile(quotes + `|//.*|/\*(?s:.*?)\*/`)
	cSyntax       = syntax{slashComments, regexp.MustCompile(`\b(_t|w)?main\s*\([^;{]*\{`)}
)

var syntaxes = map[Language]syntax{
	C:    cSyntax,
	CPP:  cSyntax,
	Java: {slashComments, regexp.MustCompile(`\bvoid\s+main\s*\(`)},
	Go:   {slashComments, regexp.MustCompile(`\bfunc\s+main\s*\(`)},
	Python: {
		regexp.MustCompile(`"""(?s:.*?)"""|'''(?s:.*?)'''|` + quotes + `|#.*`),
		// A line that is not indented, and does more than define something.
		regexp.MustCompile(`(?m)^((if|for|while|with|try)\b|[\pL_][\pL\w.]*\(|raise |\S.*=.*\binput\()`),
	},
	Pascal: {
		regexp.MustCompile(`('[^'\n]*')|//.*|\{[^}]*\}|\(\*(?s:.*?)\*\)`),
		regexp.MustCompile(`(?i)^\s*(program|uses|var|const|type|label|procedure|function|begin)\b`),
	},
}

// reading matches what a program reads its input with, in any language, and the stones library.
var reading = regexp.MustCompile(`(?i)input\s*\(|stdin|scan|getc|gets|\bcin\b|fstream|\bread|open\s*\(|System\.in|` +
	`fileinput|inicializuj`)
