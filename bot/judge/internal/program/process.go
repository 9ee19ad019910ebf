package program

import (
	"bytes"
	"errors"
	"io"
	"os"
	"os/exec"
	"slices"
	"sync"
	"time"
)

// mostSends is more lines than any game has, so that sending never blocks.
const mostSends = 1 << 11

// process is a started command with its streams, which goroutines serve so that no pipe can block the judge.
type process struct {
	cmd    *exec.Cmd
	family *family
	stdin  chan string
	// stdout is closed once the command has exited and all that it wrote has been taken.
	stdout chan []byte
	stderr clipped
	// abandoned is closed when nobody takes stdout any more.
	abandoned chan struct{}
	// pipes are the judge's ends of standard output and error.
	pipes []*os.File
}

// launch gives a command its streams and a family, and has start start it.
func launch(cmd *exec.Cmd, start func() error) (*process, error) {
	stdin, inErr := cmd.StdinPipe()
	stdout, childOut, outErr := os.Pipe()
	stderr, childErr, errErr := os.Pipe()
	defer closeAll(childOut, childErr)
	cmd.Stdout = childOut
	cmd.Stderr = childErr
	p := &process{
		cmd:       cmd,
		stdin:     make(chan string, mostSends),
		stdout:    make(chan []byte),
		abandoned: make(chan struct{}),
		pipes:     []*os.File{stdout, stderr},
	}
	err := errors.Join(inErr, outErr, errErr)
	if err == nil {
		p.family, err = startFamily(cmd, start)
	}
	if err != nil {
		closeAll(stdout, stderr)
		return nil, err
	}
	go p.feed(stdin)
	go p.serve(stdout, stderr)
	return p, nil
}

func closeAll(files ...*os.File) {
	for _, file := range files {
		_ = file.Close() // these are pipes, so nothing is lost
	}
}

// feed ignores errors: a program need not read its input.
func (p *process) feed(stdin io.WriteCloser) {
	for text := range p.stdin {
		_, _ = io.WriteString(stdin, text)
	}
	_ = stdin.Close()
}

func (p *process) serve(stdout, stderr *os.File) {
	var readers sync.WaitGroup
	readers.Go(func() { _, _ = io.Copy(p, stdout) })
	readers.Go(func() { _, _ = io.Copy(&p.stderr, stderr) })
	_ = p.cmd.Wait() // ProcessState has the outcome
	p.family.bury()

	// Only a child that left the family can still hold the pipes open.
	sweep := time.AfterFunc(20*time.Millisecond, Sweep)
	readers.Wait()
	sweep.Stop()
	closeAll(stdout, stderr)
	close(p.stdout)
}

// Write hands on a piece of standard output.
func (p *process) Write(piece []byte) (int, error) {
	select {
	case p.stdout <- bytes.Clone(piece):
	case <-p.abandoned:
	}
	return len(piece), nil
}

// end kills whatever still runs, and waits until it is gone.
func (p *process) end() {
	close(p.abandoned)
	p.family.kill()
	giveUp := time.AfterFunc(time.Second, func() { closeAll(p.pipes...) }) // on a child that cannot be found
	defer giveUp.Stop()
	for range p.stdout { // until serve is done
	}
}

// clipped keeps the start of a stream, where a compiler or Go explains, and the end, where Python does.
type clipped struct {
	head, tail []byte
	cut        bool
}

func (c *clipped) Write(piece []byte) (int, error) {
	const kept = 2048
	room := min(len(piece), kept-len(c.head))
	c.head = append(c.head, piece[:room]...)
	c.tail = append(c.tail, piece[room:]...)
	if extra := len(c.tail) - kept; extra > 0 {
		c.tail = slices.Delete(c.tail, 0, extra)
		c.cut = true
	}
	return len(piece), nil
}

func (c *clipped) String() string {
	if c.cut {
		return string(c.head) + "\n…\n" + string(c.tail)
	}
	return string(c.head) + string(c.tail)
}
