// Package confine starts a program so that it reaches nothing but the files that it is given.
//
// On Linux, Landlock keeps it to those files, a seccomp filter from the network and from other processes, and
// resource limits from filling the machine. None of them needs root. Other systems have no confinement.
package confine

import "time"

// View is the files that a program can reach, besides the system's programs and libraries and its scratch folder.
type View struct {
	// Read is the files and folders that it may read and run, and Write the folders that it may also change.
	Read, Write []string
	// Hide stays out of reach even if it lies inside something readable. So does pondbot, unless Read names it.
	Hide []string
}

// Options are what is particular to one run.
type Options struct {
	// Scratch is the run's own folder, inside the one that its Cell was made with.
	Scratch string
	// Stack and FileSize are in bytes.
	Stack, FileSize int64
	// Processor ends a process that has outlived the judge.
	Processor time.Duration
	// Watch records what the program is refused. That slows it, so no verdict may rest on such a run.
	Watch bool
}

// Refusal is something that a program tried and was not allowed.
type Refusal struct {
	Act Act
	// Path is set for an act on a file. It is untrusted.
	Path string
}

// Act is a kind of Refusal. Its value is a stable name, fit for looking up a translation.
type Act string

// The acts.
const (
	Reading    Act = "read"
	Writing    Act = "write"
	Running    Act = "run"
	Networking Act = "network"
	Signalling Act = "signal"
)
