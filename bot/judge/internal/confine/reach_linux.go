package confine

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/landlock-lsm/go-landlock/landlock"
	kernel "github.com/landlock-lsm/go-landlock/landlock/syscall"
)

// systemPatterns are what compilers and runtimes need. /etc and /usr are not readable as a whole, as they may hold a
// server's secrets or somebody's project. Nor is /proc, which shows the judge's own command line.
var systemPatterns = []string{
	"/bin", "/sbin", "/lib*", "/usr/bin", "/usr/sbin", "/usr/lib*", "/usr/include", "/usr/share", "/usr/*-linux*",
	"/usr/local/bin", "/usr/local/lib*", "/usr/local/include", "/usr/local/share", "/nix/store", "/gnu/store",
	"/etc/ld.so.*", "/etc/ld-musl-*", "/etc/localtime", "/etc/timezone", "/etc/locale.alias", "/etc/ssl/openssl.cnf",
	"/etc/fpc*", "/etc/java*", "/etc/crypto-policies", "/etc/python*", "/etc/perl", "/etc/php",
	"/etc/mono", "/etc/clang",
	"/proc/cpuinfo", "/proc/meminfo", "/sys/devices/system/cpu", "/dev/zero", "/dev/random", "/dev/urandom",
}

var systemPaths = sync.OnceValue(func() (paths []string) {
	for _, pattern := range systemPatterns {
		matches, _ := filepath.Glob(pattern) // the patterns are well formed
		paths = append(paths, matches...)
	}
	return paths
})

// landlockVersion is 0 if the kernel has no Landlock. Tests lower it, to confine as an older kernel would.
var landlockVersion = sync.OnceValue(func() int {
	version, _ := kernel.LandlockGetABIVersion()
	return max(version, 0)
})

// scopesSignals reports whether Landlock can keep a program's signals among its own processes, as from Linux 6.12.
func scopesSignals() bool { return landlockVersion() >= 6 }

// reach is a View as Landlock takes it: real paths, with nothing hidden inside them.
type reach struct {
	folders, files []string
	// listed are the folders that hold something hidden. Their names can be listed.
	listed   []string
	writable []string
}

func (v View) resolve() reach {
	hidden := realPaths(slices.Concat(v.Hide, copiesOfPondbot(), []string{"/proc", "/sys", "/dev", os.TempDir()}))
	r := reach{writable: realPaths(v.Write)}
	for _, path := range realPaths(slices.Concat(systemPaths(), v.Read)) {
		if info, err := os.Stat(path); err == nil {
			r.allow(path, info.IsDir(), hidden)
		}
	}
	return r
}

// allow adds a path. Landlock cannot forbid, so a folder with something hidden in it is added entry by entry.
func (r *reach) allow(path string, isFolder bool, hidden []string) {
	if !isFolder {
		r.files = append(r.files, path)
		return
	}
	if !slices.ContainsFunc(hidden, func(secret string) bool { return secret != path && within(secret, path) }) {
		r.folders = append(r.folders, path)
		return
	}
	r.listed = append(r.listed, path)
	entries, _ := os.ReadDir(path) // what cannot be listed stays out of reach
	for _, entry := range entries {
		inner := filepath.Join(path, entry.Name())
		// A rule for a link would be one for its target.
		if entry.Type()&fs.ModeSymlink == 0 && !slices.Contains(hidden, inner) {
			r.allow(inner, entry.IsDir(), hidden)
		}
	}
}

// copiesOfPondbot lists this binary, and any other of its name that a program could find without being told where.
func copiesOfPondbot() []string {
	copies := []string{"/proc/self/exe"}
	for _, folder := range append(filepath.SplitList(os.Getenv("PATH")), ".", "/usr/bin", "/usr/local/bin") {
		path := filepath.Join(folder, "pondbot")
		if info, err := os.Stat(path); err == nil && !info.IsDir() {
			copies = append(copies, path)
		}
	}
	return copies
}

func (r reach) withScratch(scratch string) reach {
	r.writable = slices.Concat(r.writable, realPaths([]string{scratch}))
	return r
}

func (r reach) mayWrite(path string) bool { return path == os.DevNull || withinAny(path, r.writable) }

func (r reach) mayRead(path string) bool {
	return r.mayWrite(path) || withinAny(path, r.folders) || slices.Contains(r.files, path) ||
		slices.Contains(r.listed, path)
}

// The rights are those that every version of Landlock has. The seccomp filter covers what later ones added.
const (
	readRights  = kernel.AccessFSExecute | kernel.AccessFSReadFile | kernel.AccessFSReadDir
	writeRights = (kernel.AccessFSMakeSym<<1 - 1) &^ readRights
)

// ruleset lets a program read its files, and change the writable folders and all scratch folders.
func (r reach) ruleset(scratches string) (*os.File, error) {
	config := landlock.Config{HandledAccessFS: readRights | writeRights}
	if scopesSignals() {
		config.Scoped = kernel.ScopeSignal
	}
	return newRuleset(config,
		landlock.RODirs(r.folders...).IgnoreIfMissing(),
		landlock.ROFiles(r.files...).IgnoreIfMissing(),
		landlock.PathAccess(kernel.AccessFSReadDir, r.listed...).IgnoreIfMissing(),
		landlock.RWDirs(r.withScratch(scratches).writable...),
		landlock.RWFiles(os.DevNull),
	)
}

// writingRuleset goes on top of ruleset, and narrows it to one run's scratch folder.
func (r reach) writingRuleset() (*os.File, error) {
	config := landlock.Config{HandledAccessFS: writeRights}
	return newRuleset(config, landlock.RWDirs(r.writable...), landlock.RWFiles(os.DevNull))
}

func newRuleset(config landlock.Config, rules ...landlock.Rule) (*os.File, error) {
	descriptor, _, err := config.NewRulesetFD(rules...)
	if err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(descriptor), "ruleset"), nil
}

func withinAny(path string, folders []string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return within(path, folder) })
}
