package judge

import (
	"errors"
	"testing"
)

// Confinement says why programs cannot be confined here, or is nil.
func Confinement() error { return confinement() }

// LackConfinement makes this system seem to have none, until the end of a test that does not run in parallel.
func LackConfinement(t *testing.T) {
	actual := confinement
	confinement = func() error { return errors.New("that takes Linux") }
	t.Cleanup(func() { confinement = actual })
}
