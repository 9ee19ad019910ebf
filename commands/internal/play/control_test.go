package play

import "testing"

type level string

func (l level) Valid() bool { return l == "easy" }

func TestAControlReadsOnlyWhatItCouldHaveWritten(t *testing.T) {
	type square struct{ Row, Column int8 }
	type args struct {
		Level level
		At    square
	}
	control, written := Control[args]{Name: "go"}, args{"easy", square{-3, 127}}
	if read, ok := control.Read(control.ID(written)); !ok || read != written {
		t.Errorf("%s is read as %v, %v", control.ID(written), read, ok)
	}
	for _, id := range []string{
		"", "go", "go:easy:1", "go:easy:1:2:3", "go:easy:1:2:", "go:easy::2", "go:easy:x:2", "go:easy:1:128",
		"go:hard:1:2", "stop:easy:1:2",
	} {
		if read, ok := control.Read(id); ok {
			t.Errorf("%q is read as %v", id, read)
		}
	}
}
