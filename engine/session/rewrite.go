package session

import "time"

const (
	rewriteEvery = 12 * time.Hour
	retryEvery   = 10 * time.Second
	// restFactor times a rewrite's length passes before the next, so that erasing cannot hog a core.
	restFactor = 4
)

// rewrite is the journal's state for writing the file afresh from memory. That drops
// what lingers in bbolt's free pages, and mends a gap. Commits go on meanwhile.
type rewrite struct {
	due       *time.Timer
	restUntil time.Time
	// waiting is for the next rewrite, and served for the one under way.
	waiting, served []chan struct{}

	// drafted is nil unless one is under way.
	drafted chan error
	began   time.Time
	// missed has the changes that the draft may lack. Writing one twice is harmless.
	missed []change
}

// note takes account of a batch that has been written, or could not be.
func (r *rewrite) note(b *batch, failing bool) {
	r.waiting = append(r.waiting, b.scrubs...)
	if r.drafted != nil {
		r.missed = append(r.missed, b.changes...)
	} else if failing || len(r.waiting) > 0 {
		r.due.Reset(time.Until(r.restUntil))
	}
}

func (j *journal) beginRewrite() {
	r, drafted := &j.rewrite, make(chan error, 1)
	r.due.Stop()
	r.drafted, r.began = drafted, time.Now()
	r.served, r.waiting = r.waiting, nil
	go func() { drafted <- j.disk.draft(j.snapshot) }()
}

func (j *journal) finishRewrite(err error) {
	r, mending := &j.rewrite, j.err() != nil
	if err == nil {
		err = j.disk.adopt(r.missed)
		j.report(err)
	} else if !mending {
		// There may be room for moves though not for a second copy.
		j.log.Warn("cannot compact the state file, so erased records linger in it", "error", err)
	}
	for _, done := range r.served {
		close(done)
	}
	r.drafted, r.served, r.missed = nil, nil, nil

	rest := restFactor * time.Since(r.began)
	// On a nearly full disk a mended file soon fails again, and the health check should not flicker.
	if err != nil || mending {
		rest = max(rest, retryEvery)
	}
	r.restUntil = time.Now().Add(rest)
	if err == nil && len(r.waiting) == 0 {
		rest = rewriteEvery
	}
	r.due.Reset(rest)
}

func (j *journal) rewriteNow() {
	j.beginRewrite()
	j.finishRewrite(<-j.rewrite.drafted)
}

// settle leaves no rewrite half done or owed.
func (j *journal) settle() {
	if j.rewrite.drafted != nil {
		j.finishRewrite(<-j.rewrite.drafted)
	}
	if len(j.rewrite.waiting) > 0 || j.err() != nil {
		j.rewriteNow()
	}
}
